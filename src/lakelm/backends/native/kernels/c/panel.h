// PANEL_ROWS rows of a matrix, unpacked into a thread's scratch memory some blocks at a time.
#pragma once
#include "tile.h"

typedef struct {
    const Matrix *matrix;
    const uint8_t *codes;
    // Of a whole row, and as many as fit.
    int blocks, depth;
    // [block][word][ROW_VECTORS] for the blocks that were last unpacked; [block][ROW_VECTORS] for all.
    Ints *words;
    Floats *scales, *offsets;
    // Weights that are needed later are fetched in address order, `pace` bytes for each block of LANES rows.
    uintptr_t ahead;
    int pace;
} Panel;

// Scales that lie apart are read here, and the others as their blocks are unpacked.
Panel open_panel(const Matrix *matrix, int row, uint8_t *scratch);
void fill_panel(Panel *panel, int first, int count);

INLINE Floats *after_panel(const Panel *panel) { return panel->offsets + parts(panel->blocks, 8) * 8 * ROW_VECTORS; }

// For one vector of the panel's rows, from a block on.
INLINE Sink sink_for(Format format, int tokens, const Panel *panel, int vector, int block) {
    const int at = block * ROW_VECTORS + vector;
    return (Sink){format, tokens, row_bytes(panel->matrix), panel->matrix->zeros ? 0 : (int32_t)0x88888888, panel->words + vector,
                  panel->scales + at, panel->offsets + at, .ahead = panel->ahead, .pace = panel->pace};
}
