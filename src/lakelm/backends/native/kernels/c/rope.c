// Applies RoPE to each head of a row. The token's row of `other` has the cosines, then the sines.
#include "program.h"

void rope(const Op *op, int row) {
    const int half = op->turned / 2;
    const float *cos = row_of(op->other, row), *sin = cos + half;
    for (int start = 0; start < op->width; start += op->size) {
        const float *restrict from = row_of(op->in, row) + start;
        float *restrict to = row_of(op->out, row) + start;
#define TURN(first, second) for (int i = 0; i < half; i++) \
    to[i] = from[first] * cos[i] - from[second] * sin[i], to[half + i] = from[second] * cos[i] + from[first] * sin[i];
        // The output is always in two halves. Queries and keys share that order, so their product is unaffected.
        if (op->interleaved) TURN(2 * i, 2 * i + 1)
        else TURN(i, half + i)
        for (int i = op->turned; i < op->size; i++) to[i] = from[i];
    }
}
