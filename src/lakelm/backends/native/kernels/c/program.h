// What Python hands over; backends/native/kernels/abi.py has the same structures. Python has checked every size and index.
#pragma once
#include "vector.h"

#if defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

typedef enum {
    EMBED_TOKEN, EMBED_POSITION, NORM, ADD, MULTIPLY, SILU, GELU, GELU_TANH, RELU, SIGMOID, SOFTCAP, DECAY, CLAMPED_SWIGLU,
    PICK, ROPE, STORE_KV, PACK, COMBINE, LINEAR, ATTEND, CONVOLVE, DELTA_RULE, CHOOSE_SOFTMAX, CHOOSE_SIGMOID
} Kind;
enum { KV_BLOCK = 32, QUERY_GROUP = 48, CONV_CHANNELS = 512 };

// A row for each token, or with a stride of 0 one for all. Rows are padded, so whole vectors may pass their ends.
typedef struct { float *data; int64_t stride; } Rows;

// Whole tiles of rows can be read, though those past the end hold anything. `columns` is whole blocks.
// Only lakelm's own formats have `scales` apart, for each of a row's `groups`.
// An expert's `rows` rows begin at `first` plus its number times `expert_stride`.
typedef struct {
    const uint8_t *codes, *scales, *zeros;
    int32_t format, rows, columns, groups, first, expert_stride;
} Matrix;

// In a KV block, from `offset` on, each head has its keys as [size][KV_BLOCK] and its values as [KV_BLOCK][padded size].
typedef struct {
    int64_t offset;
    int32_t heads, kv_heads, window, f32;
    float scale, softcap;
} Attention;

// Where a layer's recurrent state lies in a slot, and a delta net's sizes.
typedef struct {
    int64_t offset;
    int32_t key_heads, value_size, tiled;
} Recurrence;

// A step's choices of experts, `active` for each token in turn. The experts' values have a row for each choice, sorted
// by expert.
typedef struct {
    // For each choice: its weight, its expert and its row. For each row: its choice.
    float *weights;
    int32_t *chosen, *rows, *choices;
    // Each expert's first row, and one more for the end; and the experts that have any rows.
    int32_t *starts, *used;
    int32_t count, active, used_count;
} Routing;

typedef struct {
    int32_t kind, width;
    // The size of a head or a kernel; how much of a head RoPE turns, and whether by neighbours; whether a norm is
    // centred; whether experts' inputs are packed from a row for each token.
    int32_t size, turned, interleaved, centered, gathered;
    // An epsilon, a cap or a factor.
    float number;
    Rows out, in, other, third, fourth;
    Routing *routing;
    Matrix matrix;
    Attention attention;
    Recurrence recurrence;
} Op;

// Operations that threads share with no wait between them: matrices, a chain for each row, or one of another kind.
typedef struct { const Op *ops; int32_t count, wanted_only, rows_per_token; } Phase;

// Rows of the step that are consecutive tokens of one sequence. Its KV blocks are listed from `blocks` on. Its recurrent
// state goes from `source` to `target`, which may be one slot. The sequence goes on `next` runs from here, unless that is 0.
typedef struct {
    const uint8_t *source;
    uint8_t *target;
    int32_t row, count, position, blocks, next, is_first;
} Run;

// The rows whose logits are wanted come first. If it is `bidirectional`, a token sees up to the end of its run.
typedef struct {
    const Phase *phases;
    const int32_t *ids, *block_ids;
    const Run *runs;
    uint8_t *const *blocks, *const *scratch;
    int32_t phase_count, tokens, wanted, bidirectional;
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
void convolve(const Op *op, const Run *run, int first_channel);
void delta_rule(const Op *op, const Run *run, int head);
void choose(const Op *op, int row, uint8_t *scratch);
void group_by_expert(Routing *routing, int tokens);
void combine(const Op *op, int row);

// The rows that meet one matrix: all of a step's, or one expert's.
typedef struct { int expert, first, count; } Group;

INLINE Group group_of(const Routing *routing, int expert) {
    return (Group){expert, routing->starts[expert], routing->starts[expert + 1] - routing->starts[expert]};
}

void pack(const Op *op, int row, int tokens);
enum { PANEL_ROWS = ROW_VECTORS * LANES };
void linear(const Op *op, int row, Group group, uint8_t *scratch);
