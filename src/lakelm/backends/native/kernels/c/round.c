// Quantizes a matrix given its inputs' moments, for a conversion. model/rounding.py has the maths. Each lane is a row.
#include "program.h"

enum { ROWS = 2 * LANES, AT_ONCE = 4 };
typedef float Column VECTOR(ROWS);
typedef int32_t ColumnInts VECTOR(ROWS);

// calls.py mirrors this. A span is a run of columns that are corrected for earlier errors at once. It divides a group.
typedef struct {
    const float *weights, *importance, *directions, *shifts, *reaches;
    Column *scratch;
    int8_t *codes;
    float *scales;
    int32_t rows, width, group, span, rank, bits, candidates;
} Rounding;

// out[i] += the sum of in[k] * factors[i * out_stride + k * in_stride]
INLINE void add_products(Column *out, int outs, const Column *in, int ins, const float *factors, int out_stride, int in_stride) {
    for (int i = 0; i < outs; i += AT_ONCE) {
        Column sums[AT_ONCE];
        UNROLL for (int n = 0; n < AT_ONCE; n++) sums[n] = out[i + n];
        for (int k = 0; k < ins; k++) UNROLL for (int n = 0; n < AT_ONCE; n++)
            sums[n] = FMA(in[k], (Column)factors[(i + n) * out_stride + k * in_stride], sums[n]);
        UNROLL for (int n = 0; n < AT_ONCE; n++) out[i + n] = sums[n];
    }
}

INLINE Column nearest(Column weights, Column inverse, float half) {
    Column codes = FMA(weights, inverse, (Column)ROUNDING) - ROUNDING;
    codes = codes < half - 1 ? codes : (Column)(half - 1);
    return codes > -half ? codes : (Column)-half;
}

INLINE Column magnitude(Column values) { return AS(Column, AS(ColumnInts, values) & 0x7FFFFFFF); }

// Rounds a scale to a value that f16 can hold, but never to zero. NaN stays NaN.
INLINE Column storable(Column scale) {
    const Column size = magnitude(scale), split = size * 8193.f;
    const Column tiny = ((size * 0x1p24f + .501f + ROUNDING) - ROUNDING) * 0x1p-24f;
    const Column stored = size < 0x1p-14f ? tiny : split - (split - size);
    return scale < 0.f ? -stored : stored;
}

// Finds a group's scale. Each candidate maps the largest weight to -reach steps, and is refitted by least squares.
__attribute__((noinline)) static void search(const Rounding *job, const Column *weights, const float *importance, Column *out) {
    const float half = (float)(1 << (job->bits - 1));
    Column peak = 0x1p-40f, best = 0, scale = 0;
    for (int k = 0; k < job->group; k++) peak = magnitude(weights[k]) > magnitude(peak) ? weights[k] : peak;
    for (int n = 0; n < job->candidates; n++) {
        const Column inverse = -job->reaches[n] / peak;
        Column cross = 0, square = 1e-30f;
        for (int k = 0; k < job->group; k++) {
            const Column codes = nearest(weights[k], inverse, half), weighted = codes * importance[k];
            cross = FMA(weighted, weights[k], cross), square = FMA(weighted, codes, square);
        }
        const Column fitted = cross / square, gain = fitted * cross;
        scale = gain < best ? scale : fitted, best = gain < best ? best : gain;
    }
    *out = storable(scale);
}

__attribute__((noinline)) static void round_rows(const Rounding *job, int first) {
    const int rank = job->rank, span = job->span, count = MIN((int)ROWS, job->rows - first), groups = job->width / job->group;
    const float half = (float)(1 << (job->bits - 1));
    Column *scale = job->scratch, *drift = scale + 1, *errors = drift + rank, *weights = errors + span;
    for (int i = 0; i < rank; i++) drift[i] = 0;
    for (int group = 0; group < groups; group++) {
        const int start = group * job->group;
        for (int row = 0; row < ROWS; row++) {
            const float *from = job->weights + (size_t)(first + MIN(row, count - 1)) * job->width + start;
            for (int k = 0; k < job->group; k++) ((float *)weights)[k * ROWS + row] = from[k];
        }
        for (int at = 0; at < job->group; at += span) {
            const size_t place = (size_t)(start + at) * rank;
            for (int k = 0; k < span; k++) errors[k] = -weights[at + k];
            add_products(weights + at, span, drift, rank, job->shifts + place, rank, 1);
            if (at == 0) search(job, weights, job->importance + start, scale);
            const Column inverse = 1 / *scale;
            for (int k = at; k < at + span; k += 4) {
                typedef uint32_t ColumnWords VECTOR(ROWS);
                ColumnWords four = 0;
                UNROLL for (int n = 0; n < 4; n++) {
                    const Column codes = nearest(weights[k + n], inverse, half);
                    errors[k + n - at] = FMA(codes, *scale, errors[k + n - at]);
                    four |= (AS(ColumnWords, codes + ROUNDING) & 0xFF) << 8 * n;
                }
                STORE(weights + k, four);
                for (int row = 0; row < count; row++)
                    __builtin_memcpy(job->codes + (size_t)(first + row) * job->width + start + k, (float *)(weights + k) + row, 4);
            }
            add_products(drift, rank, errors, span, job->directions + place, 1, rank);
        }
        for (int row = 0; row < count; row++) job->scales[(size_t)(first + row) * groups + group] = ((float *)scale)[row];
    }
}

EXPORT void lakelm_round(const Rounding *job) {
    for (int first = 0; first < job->rows; first += ROWS) round_rows(job, first);
}
