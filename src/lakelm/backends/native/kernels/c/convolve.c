// A causal convolution of each channel. The state is the last `size - 1` rows of the input, and `other` has a row of
// weights for each tap. SEEN(n) is row n of the state followed by the input.
#include "program.h"

void convolve(const Op *op, const Run *run, int first) {
    const int kept = op->size - 1, stride = parts(op->width, WIDE) * WIDE, end = MIN(first + CONV_CHANNELS, stride);
    const float *before = (const float *)(run->source + op->recurrence.offset);
    float *after = (float *)(run->target + op->recurrence.offset);
#define SEEN(n) ((n) < kept ? before + (n) * stride : row_of(op->in, run->row + (n) - kept))
    for (int t = 0; t < run->count; t++) for (int n = 0; n <= kept; n++) {
        const float *from = SEEN(t + n), *weights = op->other.data + n * op->width;
        float *to = row_of(op->out, run->row + t);
        for (int i = first; i < end; i += WIDE)
            STORE(to + i, FMA(LOAD(Wide, from + i), LOAD(Wide, weights + i), n ? LOAD(Wide, to + i) : (Wide)0));
    }
    for (int n = 0; n < kept; n++) {
        const float *from = SEEN(run->count + n);
        for (int i = first; i < end; i += WIDE) STORE(after + n * stride + i, LOAD(Wide, from + i));
    }
}
