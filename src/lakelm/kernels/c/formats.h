// Weight formats. Each has one function, which makes 16 bytes of LANES rows into vectors with a row in each lane.
// A vector's lane is a word of four codes or one float, and meets one word of the packed inputs.
#pragma once
#include "program.h"

INLINE bool is_int4(Format format) { return format <= INT4_16; }
INLINE bool is_float(Format format) { return format >= FLOAT16; }
// Of one block: its inputs, the words that they take, and the bytes of a row.
INLINE int block_inputs(Format format) { return format == INT4_64 ? 64 : format == INT4_32 || format == INT8 ? 32 : 16; }
INLINE int block_words(Format format) { return block_inputs(format) / (is_float(format) ? 1 : 4); }
INLINE int block_bytes(Format format) {
    return block_inputs(format) * (is_int4(format) ? 4 : format == INT8 ? 8 : format == FLOAT16 ? 16 : 32) / 8;
}
// How many vectors 16 bytes make.
INLINE int unpacked(Format format) { return is_int4(format) || format == FLOAT16 ? 8 : 4; }

INLINE void unpack_float32(const uint8_t *from, size_t stride, Ints out[4]) {
#define LOW_WORDS(i) i, i + LANES, i + 1, i + LANES + 1
#define HIGH_WORDS(i) LOW_WORDS(i + 2)
#define LOW_PAIRS(i) i, i + 1, i + LANES, i + LANES + 1
#define HIGH_PAIRS(i) LOW_PAIRS(i + 2)
    Ints low[2], high[2];
    UNROLL for (int i = 0; i < 2; i++) {
        Ints even = load_quads(from + 2 * i * stride, stride), odd = load_quads(from + (2 * i + 1) * stride, stride);
        low[i] = SHUFFLE(even, odd, EACH_QUAD(LOW_WORDS)), high[i] = SHUFFLE(even, odd, EACH_QUAD(HIGH_WORDS));
    }
    out[0] = SHUFFLE(low[0], low[1], EACH_QUAD(LOW_PAIRS)), out[1] = SHUFFLE(low[0], low[1], EACH_QUAD(HIGH_PAIRS));
    out[2] = SHUFFLE(high[0], high[1], EACH_QUAD(LOW_PAIRS)), out[3] = SHUFFLE(high[0], high[1], EACH_QUAD(HIGH_PAIRS));
}

INLINE void unpack_float16(const uint8_t *from, size_t stride, Ints out[8]) {
    typedef uint16_t Pairs VECTOR(2 * LANES);
    Ints words[4];
    unpack_float32(from, stride, words);
    UNROLL for (int i = 0; i < 4; i++)
        out[2 * i] = AS(Ints, widen(AS(Pairs, words[i]).even)), out[2 * i + 1] = AS(Ints, widen(AS(Pairs, words[i]).odd));
}

INLINE void unpack_int8(const uint8_t *from, size_t stride, Ints out[4]) {
    unpack_float32(from, stride, out);
    UNROLL for (int i = 0; i < 4; i++) out[i] ^= (int32_t)(BYTE_BIAS * 0x01010101u);
}

// Of eight weights, the even ones come out first, and `pack` lays the inputs so. `flip` adds 8 to signed codes.
INLINE void unpack_int4(const uint8_t *from, size_t stride, int32_t flip, Ints out[8]) {
    Ints words[4];
    unpack_float32(from, stride, words);
    UNROLL for (int i = 0; i < 4; i++) {
        Ints codes = words[i] ^ flip;
        out[2 * i] = codes & 0x0F0F0F0F, out[2 * i + 1] = codes >> 4 & 0x0F0F0F0F;
    }
}

INLINE void unpack(Format format, const uint8_t *from, size_t stride, int32_t flip, Ints out[8]) {
    if (is_int4(format)) unpack_int4(from, stride, flip, out);
    else if (format == INT8) unpack_int8(from, stride, out);
    else if (format == FLOAT16) unpack_float16(from, stride, out);
    else unpack_float32(from, stride, out);
}

// One token's inputs to one block, as `pack` writes them. A float format has only the words.
typedef struct {
    float scale, sum;
    // What an integer sum starts from, to take back the bias of the codes.
    int32_t start, words[];
} Record;

INLINE size_t record_bytes(Format format) { return sizeof(Record) + 4 * block_words(format); }

// Records lie by tile of tokens, then by block, then by token. Up to this many tokens are one tile.
enum { STREAM_TOKENS = 8 };

// Tiles differ by one token at most, since a small one would waste its loads.
INLINE int tile_count(int tokens) { return tokens <= STREAM_TOKENS ? 1 : parts(tokens, TILE_TOKENS); }
INLINE int tile_start(int tile, int tokens) { return parts(tile * tokens, tile_count(tokens)); }

// Calls `function(FORMAT, ...)` with a constant, so that each format gets its own code.
#define FOR_FORMAT(format, function, ...) switch (format) { \
    case INT4_64: function(INT4_64, __VA_ARGS__); break; \
    case INT4_32: function(INT4_32, __VA_ARGS__); break; \
    case INT4_16: function(INT4_16, __VA_ARGS__); break; \
    case INT8: function(INT8, __VA_ARGS__); break; \
    case FLOAT16: function(FLOAT16, __VA_ARGS__); break; \
    default: function(FLOAT32, __VA_ARGS__); }
