// Quantizes a matrix given its inputs' moments, for a conversion. Each lane is a row. The maths of lakelm_round is in
// model/rounding.py, and that of lakelm_round_columns in convert/gptq.py.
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

// calls.py mirrors this. `width` is a multiple of AT_ONCE, and `group_of` gives each column's place among a row's groups.
typedef struct {
    const float *weights, *feedback, *scales, *zeros;
    const int32_t *group_of;
    Column *scratch;
    int8_t *codes;
    float *values;
    int32_t rows, width, groups, lowest, highest;
} Columns;

__attribute__((noinline)) static void round_columns(const Columns *job, int first) {
    const int width = job->width, count = MIN((int)ROWS, job->rows - first);
    const float lowest = (float)job->lowest, highest = (float)job->highest;
    // `errors` holds the weights until they are rounded, and `targets` ends up holding the codes.
    Column *scale = job->scratch, *zero = scale + 1, *errors = zero + 1, *targets = errors + width, *values = targets + width;
    for (int row = 0; row < ROWS; row++) {
        const float *from = job->weights + (size_t)(first + MIN(row, count - 1)) * width;
        for (int k = 0; k < width; k++) ((float *)errors)[k * ROWS + row] = from[k];
    }
    for (int k = 0; k < width; k++) {
        const float *shares = job->feedback + k * width;
        const int start = k - k % AT_ONCE;
        if (k == start) {
            for (int n = 0; n < AT_ONCE; n++) targets[k + n] = errors[k + n];
            add_products(targets + k, AT_ONCE, errors, k, shares, width, 1);
        }
        if (k == 0 || job->group_of[k] != job->group_of[k - 1])
            for (int row = 0; row < ROWS; row++) {
                const size_t at = (size_t)(first + MIN(row, count - 1)) * job->groups + job->group_of[k];
                ((float *)scale)[row] = job->scales[at], ((float *)zero)[row] = job->zeros[at];
            }
        Column target = targets[k];
        for (int j = start; j < k; j++) target = FMA(errors[j], (Column)shares[j], target);
        Column codes = (target / *scale + ROUNDING) - ROUNDING + *zero;
        codes = codes < highest ? codes : (Column)highest;
        targets[k] = codes > lowest ? codes : (Column)lowest;
        values[k] = (targets[k] - *zero) * *scale;
        errors[k] -= values[k];
    }
    for (int row = 0; row < count; row++)
        for (int k = 0; k < width; k++) {
            const size_t at = (size_t)(first + row) * width + k;
            job->codes[at] = (int8_t)((float *)targets)[k * ROWS + row], job->values[at] = ((float *)values)[k * ROWS + row];
        }
}

// Rounds a block of columns one after another. Column k first gains feedback[k][j] times the error of each earlier column j.
EXPORT void lakelm_round_columns(const Columns *job) {
    for (int first = 0; first < job->rows; first += ROWS) round_columns(job, first);
}
