// Turning one head of a query, key or value into int8. It is rotated first, which spreads its outliers over all its
// channels, so that one scale serves them well.
#pragma once
#include "vector.h"

typedef int8_t Codes VECTOR(WIDE);

// PARTNERS(x, distance) exchanges each lane with the one whose number differs in the bit `distance`.
#define PARTNERS(x, d) SHUFFLE(x, x, 0 ^ d, 1 ^ d, 2 ^ d, 3 ^ d, 4 ^ d, 5 ^ d, 6 ^ d, 7 ^ d, \
    8 ^ d, 9 ^ d, 10 ^ d, 11 ^ d, 12 ^ d, 13 ^ d, 14 ^ d, 15 ^ d)
#define BUTTERFLY(x, d) x = FMA(x, (LANE & d) == 0 ? (Wide)1 : (Wide)-1, PARTNERS(x, d))

// Multiplies a head by an orthogonal matrix that is its own inverse. A head is an odd number of spans whose length is a
// power of two, such as 3 x 32. Each span gets a Hadamard transform, and a reflection then mixes the spans.
INLINE void rotate(Wide *head, int vectors) {
    const int span = vectors & -vectors;
    for (int v = 0; v < vectors; v++) {
        Wide x = head[v] * (1 / __builtin_sqrtf((float)(span * WIDE)));
        BUTTERFLY(x, 1), BUTTERFLY(x, 2), BUTTERFLY(x, 4), BUTTERFLY(x, 8);
        head[v] = x;
    }
    for (int distance = 1; distance < span; distance *= 2) for (int v = 0; v < vectors; v++) if (!(v & distance)) {
        const Wide first = head[v], second = head[v + distance];
        head[v] = first + second, head[v + distance] = first - second;
    }
    if (span < vectors) for (int start = 0; start < span; start++) {
        Wide sum = 0;
        for (int v = start; v < vectors; v += span) sum += head[v];
        for (int v = start; v < vectors; v += span) head[v] -= sum * (2.f * (float)span / (float)vectors);
    }
}

// Returns the largest of some magnitudes. They are compared as integers, so that NaN is the largest and reaches the
// logits.
INLINE float largest(WideWords magnitudes) { return AS(float, MAX(__builtin_reduce_max(magnitudes), AS(uint32_t, 1e-30f))); }
INLINE WideWords magnitudes_of(Wide x) { return AS(WideWords, x) & 0x7FFFFFFF; }
// Returns x times `factor`, rounded to an integer in the low 16 bits of each lane.
INLINE WideWords rounded(Wide x, float factor) { return AS(WideWords, FMA(x, (Wide)factor, (Wide)ROUNDING)); }

// Rotates a head, writes it over the start of `room` as int8 codes, and returns their scale. `room` must hold the head
// in floats, padded to whole vectors. With `paired`, the sum of two neighbouring codes also stays within 128.
INLINE float quantize_head(const float *from, int size, bool paired, Wide *room) {
    const int vectors = (size + WIDE - 1) / WIDE;
    for (int v = 0; v < vectors; v++) room[v] = load_some(from + v * WIDE, size - v * WIDE);
    rotate(room, vectors);
    WideWords magnitudes = 0;
    for (int v = 0; v < vectors; v++) {
        magnitudes = MAX(magnitudes, magnitudes_of(room[v]));
        if (paired) magnitudes = MAX(magnitudes, magnitudes_of(room[v] + PARTNERS(room[v], 1)));
    }
    const float peak = largest(magnitudes);
    for (int v = 0; v < vectors; v++) ((Codes *)room)[v] = CONVERT(Codes, rounded(room[v], 127 / peak));
    return peak / 127;
}
