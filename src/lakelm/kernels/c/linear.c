// PANEL_ROWS rows of a matrix, times a step's tokens.
//
// A few tokens stream the weights through registers, which memory bounds. More tokens unpack them into the L1 cache
// once. Either way a lane sums one block exactly, then adds the blocks in order, so the bits are the same.
#include "formats.h"

enum { PANEL_BYTES = 16384, LINE = 64, LEAD = 2048 };

typedef struct {
    const uint8_t *codes, *records;
    size_t stride;
    int32_t flip;
    int blocks;
    // [block][ROW_VECTORS] and [token][ROW_VECTORS]
    const Floats *scales;
    Floats *totals;
    // Weights that are needed later are fetched in address order, `pace` bytes at a time.
    uintptr_t ahead;
    int pace;
} Tile;

INLINE Ints accumulate(Format format, Ints sum, Ints codes, int32_t word) {
    if (is_float(format)) return AS(Ints, FMA(AS(Floats, codes), (Floats)AS(float, word), AS(Floats, sum)));
    sum = is_int4(format) ? dot_nibbles(sum, codes, (Ints)word) : dot_bytes(sum, codes, (Ints)word);
    PIN(sum);
    return sum;
}

INLINE void multiply(int tokens, Format format, bool streaming, Tile *tile) {
    const int vectors = streaming ? 1 : ROW_VECTORS, words = block_words(format);
    const uint8_t *codes = tile->codes, *records = tile->records;
    const size_t stride = tile->stride;
    const int32_t flip = tile->flip, pace = streaming ? LINE : tile->pace;
    const Floats *scales = tile->scales, *end = scales + tile->blocks * ROW_VECTORS;
    Floats *totals = tile->totals;
    uintptr_t ahead = tile->ahead;
#define RECORD(token) ((const Record *)(records + (token) * record_bytes(format)))
    for (; scales < end; scales += ROW_VECTORS, records += tokens * record_bytes(format)) {
        UNROLL for (int i = 0; i < parts(LANES * block_bytes(format), LINE); i++, ahead += pace)
            __builtin_prefetch((const void *)ahead, 0, 2);
        Ints sums[STREAM_TOKENS][ROW_VECTORS], weights[8];
        UNROLL for (int t = 0; t < tokens; t++) UNROLL for (int v = 0; v < vectors; v++)
            sums[t][v] = is_float(format) ? 0 : RECORD(t)->start;
        UNROLL for (int word = 0; word < words; word++) {
            const int place = word % unpacked(format);
            if (streaming && place == 0) unpack(format, codes + word / unpacked(format) * 16, stride, flip, weights);
            UNROLL for (int t = 0; t < tokens; t++) UNROLL for (int v = 0; v < vectors; v++) {
                Ints these = streaming ? weights[place] : ((const Ints *)codes)[word * ROW_VECTORS + v];
                sums[t][v] = accumulate(format, sums[t][v], these, RECORD(t)->words[word]);
            }
        }
        UNROLL for (int t = 0; t < tokens; t++) UNROLL for (int v = 0; v < vectors; v++) {
            Floats *total = totals + t * ROW_VECTORS + v;
            if (is_float(format)) *total += AS(Floats, sums[t][v]);
            else {
                Floats sum = CONVERT(Floats, is_int4(format) ? nibble_total(sums[t][v]) : sums[t][v]);
                *total = FMA(sum, scales[v] * RECORD(t)->scale, *total);
            }
        }
        codes += streaming ? (size_t)block_bytes(format) : words * ROW_VECTORS * sizeof(Ints);
    }
    tile->ahead = ahead;
}

INLINE void multiply_any(Format format, bool streaming, int tokens, Tile *tile) {
    FOR_COUNT(tokens, (streaming ? 1 : TILE_TOKENS / 2 + 1), (streaming ? STREAM_TOKENS : TILE_TOKENS), multiply, format, streaming, tile)
}

__attribute__((noinline)) static void stream(Format format, int tokens, Tile *tile) {
    FOR_FORMAT(format, multiply_any, true, tokens, tile)
}

__attribute__((noinline)) static void reuse(Format format, int tokens, Tile *tile) {
    FOR_FORMAT(format, multiply_any, false, tokens, tile)
}

INLINE void fill_panel(Format format, const uint8_t *codes, size_t stride, int32_t flip, int blocks, Ints *panel) {
    const int words = block_words(format), count = MIN(words, unpacked(format));
    for (int v = 0; v < ROW_VECTORS; v++) for (int block = 0; block < blocks; block++)
        UNROLL for (int word = 0; word < words; word += count) {
            Ints weights[8];
            unpack(format, codes + v * LANES * stride + block * block_bytes(format) + word / count * 16, stride, flip, weights);
            UNROLL for (int i = 0; i < count; i++) panel[(block * words + word + i) * ROW_VECTORS + v] = weights[i];
        }
}

static void read_scales(const Matrix *matrix, int row, int blocks, Floats *scales) {
    const int groups = matrix->groups, repeats = blocks / groups;
    const uint8_t *from = matrix->scales + (size_t)2 * row * groups;
    for (int at = 0; at < 2 * PANEL_ROWS * groups; at += LINE)
        __builtin_prefetch((const void *)((uintptr_t)from + 4 * PANEL_ROWS * groups + at), 0, 2);
    for (int v = 0; v < ROW_VECTORS; v++) for (int group = 0; group < groups; group += 8) {
        Ints eight[8];
        unpack_float16(from + 2 * (v * LANES * groups + group), 2 * groups, eight);
        Floats *to = scales + group * repeats * ROW_VECTORS + v;
        if (repeats == 1) UNROLL for (int i = 0; i < 8; i++) to[i * ROW_VECTORS] = AS(Floats, eight[i]);
        else for (int i = 0; i < MIN(8, groups - group); i++) for (int n = 0; n < repeats; n++, to += ROW_VECTORS)
            *to = AS(Floats, eight[i]);
    }
}

// The integer sums take every zero point for 8. This adds the difference.
static void add_zero_points(const Op *op, int row, int tokens, int blocks, const Floats *scales, Floats *totals) {
    const Matrix *matrix = &op->matrix;
    const int repeats = blocks / matrix->groups, tiles = tile_count(tokens);
    const size_t size = record_bytes(matrix->format);
    for (int v = 0; v < ROW_VECTORS; v++) for (int group = 0; group < matrix->groups; group++) {
        Ints zeros;
        UNROLL for (int lane = 0; lane < LANES; lane++) {
            const size_t index = (size_t)(row + v * LANES + lane) * matrix->groups + group;
            zeros[lane] = matrix->zeros[index / 2] >> index % 2 * 4 & 15;
        }
        const Floats shift = CONVERT(Floats, 8 - zeros) * scales[group * repeats * ROW_VECTORS + v];
        for (int tile = 0, first = 0, end; tile < tiles; tile++, first = end) {
            end = tile_start(tile + 1, tokens);
            const uint8_t *record = (uint8_t *)op->in.data + ((size_t)first * blocks + group * repeats * (end - first)) * size;
            for (int n = 0; n < repeats; n++) for (int t = first; t < end; t++, record += size) {
                Floats *total = totals + t * ROW_VECTORS + v;
                *total = FMA(shift, (Floats)((const Record *)record)->sum, *total);
            }
        }
    }
}

void linear(const Op *op, int row, int tokens, uint8_t *scratch) {
    const Matrix *matrix = &op->matrix;
    const Format format = matrix->format;
    const int blocks = matrix->columns / block_inputs(format), tiles = tile_count(tokens);
    const size_t stride = (size_t)blocks * block_bytes(format);
    const uint8_t *codes = matrix->codes + row * stride, *records = (const uint8_t *)op->in.data;
    const int32_t flip = matrix->zeros ? 0 : (int32_t)0x88888888;
    Floats *totals = (Floats *)(scratch + PANEL_BYTES), *scales = totals + tokens * ROW_VECTORS;

    for (int i = 0; i < tokens * ROW_VECTORS; i++)
        totals[i] = op->other.data ? LOAD(Floats, op->other.data + row + i % ROW_VECTORS * LANES) : (Floats)0;
    if (!is_float(format)) read_scales(matrix, row, blocks, scales);
    if (matrix->zeros) add_zero_points(op, row, tokens, blocks, scales, totals);

    if (tiles == 1) for (int v = 0; v < ROW_VECTORS; v++, codes += LANES * stride) {
        const uintptr_t ahead = (uintptr_t)codes + LANES * stride + LEAD;
        stream(format, tokens, &(Tile){codes, records, stride, flip, blocks, scales + v, totals + v, ahead, LINE});
    } else {
        const int depth = PANEL_BYTES / (block_words(format) * ROW_VECTORS * sizeof(Ints));
        Tile tile = {.codes = scratch, .ahead = (uintptr_t)codes + PANEL_ROWS * stride, .pace = parts(LINE * ROW_VECTORS, tiles)};
        for (int block = 0; block < blocks; block += depth) {
            tile.blocks = MIN(depth, blocks - block), tile.scales = scales + block * ROW_VECTORS;
            FOR_FORMAT(format, fill_panel, codes + block * block_bytes(format), stride, flip, tile.blocks, (Ints *)scratch)
            for (int index = 0, first = 0, end; index < tiles; index++, first = end) {
                end = tile_start(index + 1, tokens);
                tile.records = records + ((size_t)first * blocks + block * (end - first)) * record_bytes(format);
                tile.totals = totals + first * ROW_VECTORS;
                reuse(format, end - first, &tile);
            }
        }
    }
    for (int t = 0; t < tokens; t++) __builtin_memcpy(row_of(op->out, t) + row, totals + t * ROW_VECTORS, 4 * PANEL_ROWS);
}
