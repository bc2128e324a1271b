// What Python hands over; kernels/abi.py has the same structures. Python has checked every size and index.
#pragma once
#include "vector.h"

#if defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

typedef enum {
    EMBED_TOKEN, EMBED_POSITION, NORM, ADD, MULTIPLY, SILU, GELU, GELU_TANH, RELU, SOFTCAP, ROPE, STORE_KV, PACK,
    LINEAR, ATTEND
} Kind;
enum { KV_BLOCK = 32, QUERY_GROUP = 48 };

// A row for each token, or with a stride of 0 one for all. Rows are padded, so whole vectors may pass their ends.
typedef struct { float *data; int64_t stride; } Rows;

// Whole tiles of rows can be read, though those past the end hold anything. `columns` is whole blocks.
// Only lakelm's own formats have `scales` apart, for each of a row's `groups`.
typedef struct {
    const uint8_t *codes, *scales, *zeros;
    int32_t format, rows, columns, groups;
} Matrix;

// In a KV block, from `offset` on, each head has its keys as [size][KV_BLOCK] and its values as [KV_BLOCK][padded size].
typedef struct {
    int64_t offset;
    int32_t heads, kv_heads, window, f32;
    float scale, softcap;
} Attention;

typedef struct {
    int32_t kind, width;
    // The size of a head; how much of it RoPE turns, and whether by neighbours; whether a norm is centred; its epsilon, or a soft cap.
    int32_t size, turned, interleaved, centered;
    float number;
    Rows out, in, other;
    Matrix matrix;
    Attention attention;
} Op;

// Operations that threads share with no wait between them: matrices, one attention, or a chain for each token.
typedef struct { const Op *ops; int32_t count, wanted_only; } Phase;

// Rows of the step that are consecutive tokens of one sequence. Its KV blocks are listed from `blocks` on.
typedef struct { int32_t row, count, position, blocks; } Run;

// The rows whose logits are wanted come first.
typedef struct {
    const Phase *phases;
    const int32_t *ids, *block_ids;
    const Run *runs;
    uint8_t *const *blocks, *const *scratch;
    int32_t phase_count, tokens, wanted;
} Step;

INLINE float *row_of(Rows rows, int row) { return rows.data + row * rows.stride; }
INLINE int parts(int count, int size) { return (count + size - 1) / size; }

INLINE const Run *run_of(const Step *step, int row) {
    const Run *run = step->runs;
    while (row >= run->row + run->count) run++;
    return run;
}

INLINE int position_of(const Run *run, int row) { return run->position + row - run->row; }

void embed(const Op *op, int index, int row, uint8_t *scratch);
void norm(const Op *op, int row);
void elementwise(const Op *op, int row);
void rope(const Op *op, int row);
void store_kv(const Op *op, const Step *step, int row);
void attend(const Op *op, const Step *step, const Run *run, int kv_head, int first, int count, uint8_t *scratch);
void pack(const Op *op, int row, int tokens);
enum { PANEL_ROWS = ROW_VECTORS * LANES };
void linear(const Op *op, int row, int tokens, uint8_t *scratch);
