// Weight formats, and the packed inputs that they meet.
//
// A matrix is multiplied a block at a time: the run of inputs that share a scale. A format's function makes LANES rows
// into vectors with a row in each lane. A lane is a word of four codes or one float, and meets one word of the inputs.
#pragma once
#include "program.h"

// What a block is made of. Small codes are unsigned, and their products sum in 16 bits once the bias is taken back.
typedef enum { SMALL_64, SMALL_32, SMALL_16, BYTES_32, FLOATS_16 } Block;

INLINE bool is_small(Block block) { return block <= SMALL_16; }
INLINE int block_inputs(Block block) { return block == SMALL_64 ? 64 : block == SMALL_32 || block == BYTES_32 ? 32 : 16; }
INLINE int block_words(Block block) { return block_inputs(block) / (block == FLOATS_16 ? 1 : 4); }

// In the order of backends/native/kernels/abi.py. Each has its function, its blocks, the weights and bytes that the function takes of
// a row, what its codes are above their values, and whether it adds an offset to a block's weights.
#define FORMATS(f) \
    f(INT4_64, int4, SMALL_64, 64, 32, 8, false) \
    f(INT4_32, int4, SMALL_32, 32, 16, 8, false) \
    f(INT4_16, int4, SMALL_16, 16, 8, 8, false) \
    f(INT5, int5, SMALL_32, 64, 40, 16, false) \
    f(INT6, int6, BYTES_32, 64, 48, BYTE_BIAS, false) \
    f(INT8, int8, BYTES_32, 32, 32, BYTE_BIAS, false) \
    f(FP16, fp16, FLOATS_16, 16, 32, 0, false) \
    f(BF16, bf16, FLOATS_16, 16, 32, 0, false) \
    f(FP32, fp32, FLOATS_16, 16, 64, 0, false) \
    f(Q4_0, q4_0, SMALL_32, 32, 18, 8, false) \
    f(Q4_1, q4_1, SMALL_32, 32, 20, 0, true) \
    f(Q5_0, q5_0, SMALL_32, 32, 22, 16, false) \
    f(Q5_1, q5_1, SMALL_32, 32, 24, 16, true) \
    f(Q8_0, q8_0, BYTES_32, 32, 34, BYTE_BIAS, false) \
    f(Q4_K, q4_k, SMALL_32, 256, 144, 0, true) \
    f(Q5_K, q5_k, SMALL_32, 256, 176, 16, true) \
    f(Q6_K, q6_k, SMALL_16, 256, 210, 32, false) \
    f(MXFP4, mxfp4, SMALL_32, 32, 17, 16, false)

#define NAME(name, ...) name,
typedef enum { FORMATS(NAME) } Format;
typedef struct { Block block; int weights, bytes, bias; bool offsets; } Layout;
#define LAYOUT(name, function, block, weights, bytes, bias, offsets) {block, weights, bytes, bias, offsets},
static const Layout LAYOUTS[] = {FORMATS(LAYOUT)};

// This calls `function(CONSTANT, ...)`, so that each kind of block gets its own code.
#define BLOCK_CASE(name, function, ...) case name: function(name, __VA_ARGS__); break;
#define FOR_BLOCK(block, ...) switch (block) { BLOCK_CASE(SMALL_64, __VA_ARGS__) BLOCK_CASE(SMALL_32, __VA_ARGS__) \
    BLOCK_CASE(SMALL_16, __VA_ARGS__) BLOCK_CASE(BYTES_32, __VA_ARGS__) BLOCK_CASE(FLOATS_16, __VA_ARGS__) }

// Of each eight weights of int4, the even ones come out first, and `pack` lays the inputs so.
INLINE bool is_int4(Format format) { return format <= INT4_16; }
INLINE size_t row_bytes(const Matrix *matrix) {
    return (size_t)(matrix->columns / LAYOUTS[matrix->format].weights) * LAYOUTS[matrix->format].bytes;
}
INLINE bool has_offsets(const Matrix *matrix) { return matrix->zeros || LAYOUTS[matrix->format].offsets; }

// One token's inputs to one block, as `pack` writes them. Floats have only the words.
typedef struct {
    float scale, sum;
    // What an integer sum starts from, to take back the bias of the codes.
    int32_t start, words[];
} Record;

INLINE size_t record_bytes(Block block) { return sizeof(Record) + 4 * block_words(block); }

// Up to this many tokens meet the weights as they stream by. Each count is more code, so only our own codes go far.
enum { STREAM_TOKENS = 8 };
#define STREAMED(format) ((Format)(format) <= INT8 ? STREAM_TOKENS : 4)

// Records lie by tile of tokens, then by block, then by token. Tiles differ by one token at most, since a small one
// would waste its loads.
INLINE int tile_count(Format format, int tokens) { return tokens <= STREAMED(format) ? 1 : parts(tokens, TILE_TOKENS); }
INLINE int tile_start(int tile, int tiles, int tokens) { return parts(tile * tokens, tiles); }
