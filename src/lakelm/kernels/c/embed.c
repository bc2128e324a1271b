// One row of a table, as floats.
#include "formats.h"

void embed(const Op *op, int index, int row) {
    typedef int8_t Bytes VECTOR(WIDE);
    const Matrix *table = &op->matrix;
    const float scale = table->format == INT8 ? widen((Halves)LOAD(uint16_t, table->scales + 2 * (size_t)index))[0] : 1;
    for (int column = 0; column < op->width; column += WIDE) {
        const size_t at = (size_t)index * table->columns + column;
        STORE(row_of(op->out, row) + column,
              table->format == INT8 ? CONVERT(Wide, LOAD(Bytes, table->codes + at)) * scale
              : table->format == FLOAT16 ? widen_wide(LOAD(WideHalves, table->codes + 2 * at))
              : LOAD(Wide, table->codes + 4 * at));
    }
}
