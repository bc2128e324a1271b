// Attention over a paged KV cache. Each query visits its blocks in order with an online softmax, so its result depends
// on its position and on nothing else in the step.
#include "program.h"

enum { TILE_QUERIES = 6, BLOCK_VECTORS = KV_BLOCK / WIDE };

INLINE int padded(int size) { return parts(size, 2 * WIDE) * 2 * WIDE; }
INLINE int element_bytes(const Op *op) { return op->attention.f32 ? 4 : 2; }

INLINE uint8_t *keys_of(const Op *op, const Step *step, const Run *run, int block, int kv_head) {
    const size_t head_bytes = (size_t)(op->size + padded(op->size)) * KV_BLOCK * element_bytes(op);
    const int part = BLOCK_PARTS * step->block_ids[run->blocks + block] + (op->attention.window > 0);
    return step->blocks[part] + op->attention.offset + kv_head * head_bytes;
}

INLINE WideHalves saturated(Wide x) { return narrow(x > 65504.f ? (Wide)65504.f : x < -65504.f ? (Wide)-65504.f : x); }

// Writes a token's keys (`in`) and values (`other`) to the KV cache.
void store_kv(const Op *op, const Step *step, int row) {
    const Run *run = run_of(step, row);
    const int size = op->size, position = position_of(run, row), slot = position % KV_BLOCK;
    for (int head = 0; head < op->attention.kv_heads; head++) for (int at = 0; at < size; at += WIDE) {
        uint8_t *keys = keys_of(op, step, run, position / KV_BLOCK, head);
        const Wide key = load_some(row_of(op->in, row) + head * size + at, size - at);
        const Wide value = load_some(row_of(op->other, row) + head * size + at, size - at);
        const int place = size * KV_BLOCK + slot * padded(size) + at;
        if (op->attention.f32) {
            for (int i = 0; i < MIN(WIDE, size - at); i++) ((float *)keys)[(at + i) * KV_BLOCK + slot] = key[i];
            STORE((float *)keys + place, value);
        } else {
            const WideHalves halves = saturated(key);
            for (int i = 0; i < MIN(WIDE, size - at); i++) ((uint16_t *)keys)[(at + i) * KV_BLOCK + slot] = halves[i];
            STORE((uint16_t *)keys + place, saturated(value));
        }
    }
}

// out[query][columns] += left[query][depth] x right[depth][columns], for both products of attention.
INLINE void product(int queries, bool f32, const float *left, int left_stride, const uint8_t *right, int columns,
                    int depth, Wide *out, bool add, intptr_t ahead) {
    const int vectors = queries <= 2 || LANES == WIDE ? 2 : 1, bytes = f32 ? 4 : 2, out_stride = columns / WIDE;
    for (int column = 0; column < out_stride; column += vectors) {
        Wide sums[TILE_QUERIES][2];
        UNROLL for (int q = 0; q < queries; q++) UNROLL for (int v = 0; v < vectors; v++)
            sums[q][v] = add ? out[q * out_stride + column + v] : (Wide)0;
        const uint8_t *from = right + column * WIDE * bytes;
        _Pragma("clang loop unroll_count(2)") for (int k = 0; k < depth; k++, from += columns * bytes) {
            __builtin_prefetch((const void *)((uintptr_t)from + ahead), 0, 2);
            UNROLL for (int v = 0; v < vectors; v++) {
                const Wide values = f32 ? LOAD(Wide, from + v * WIDE * 4) : widen_wide(LOAD(WideHalves, from + v * WIDE * 2));
                UNROLL for (int q = 0; q < queries; q++) sums[q][v] = FMA(values, (Wide)left[q * left_stride + k], sums[q][v]);
            }
        }
        UNROLL for (int q = 0; q < queries; q++) UNROLL for (int v = 0; v < vectors; v++)
            out[q * out_stride + column + v] = sums[q][v];
    }
}

typedef struct {
    Wide sum;
    float peak;
    // The first and last positions that the query attends to.
    int first, last;
} Query;

// Turns a block's scores into softmax weights. A query that sees nothing of the block is left exactly as it was.
INLINE void weigh(const Op *op, Query *query, int start, Wide scores[BLOCK_VECTORS], Wide *result, int vectors) {
    const bool whole = query->first <= start && start + KV_BLOCK - 1 <= query->last;
    UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) {
        if (op->attention.softcap) scores[v] = softcap(scores[v], op->attention.softcap);
        const WideInts position = LANE + start + v * WIDE;
        if (!whole) scores[v] = position >= query->first && position <= query->last ? scores[v] : (Wide)-__builtin_inff();
    }
    // The peak only has to keep the weights finite, so it is updated only when a score exceeds it by 8.
    const Wide highest = scores[0] > scores[1] ? scores[0] : scores[1];
    if (__builtin_reduce_or(highest > query->peak + 8)) {
        float peak = query->peak;
        for (int i = 0; i < WIDE; i++) peak = highest[i] > peak ? highest[i] : peak;
        const Wide shrink = exponential((Wide)(query->peak - peak));
        for (int v = 0; v < vectors; v++) result[v] *= shrink;
        query->sum *= shrink, query->peak = peak;
    }
    UNROLL for (int v = 0; v < BLOCK_VECTORS; v++) query->sum += scores[v] = exponential(scores[v] - query->peak);
}

INLINE void attend_block(int count, bool f32, const Op *op, Query *queries, const float *inputs, Wide *results,
                         const uint8_t *keys, int start, intptr_t ahead) {
    const int size = op->size, columns = padded(size), depth = MIN(KV_BLOCK, queries[count - 1].last + 1 - start);
    Wide scores[TILE_QUERIES][BLOCK_VECTORS];
    product(count, f32, inputs, columns, keys, KV_BLOCK, size, scores[0], false, ahead);
    for (int q = 0; q < count; q++) weigh(op, queries + q, start, scores[q], results + q * columns / WIDE, columns / WIDE);
    const uint8_t *values = keys + size * KV_BLOCK * (f32 ? 4 : 2);
    product(count, f32, (const float *)scores, KV_BLOCK, values, columns, depth, results, true, ahead);
}

// Attends with `count` of the run's queries that share a KV head, starting at `first`. Queries are numbered by token
// and then by head, and HEAD(rows, q) finds query q in `rows`.
void attend(const Op *op, const Step *step, const Run *run, int kv_head, int first, int count, uint8_t *scratch) {
    const Attention *attention = &op->attention;
    const int size = op->size, vectors = padded(size) / WIDE, share = attention->heads / attention->kv_heads;
    Query *queries = (Query *)scratch;
    Wide *inputs = (Wide *)(queries + count), *results = inputs + count * vectors;
#define HEAD(rows, q) (row_of(rows, run->row + (first + q) / share) + (kv_head * share + (first + q) % share) * size)
    for (int q = 0; q < count; q++) {
        const int last = run->position + (step->bidirectional ? run->count - 1 : (first + q) / share);
        queries[q] = (Query){0, -3e38f, attention->window ? MAX(0, last + 1 - attention->window) : 0, last};
        // An attention sink (in `other`) acts as a first score that has no value.
        if (op->other.data) queries[q].peak = op->other.data[kv_head * share + (first + q) % share], queries[q].sum[0] = 1;
        for (int v = 0; v < vectors; v++) {
            inputs[q * vectors + v] = LOAD(Wide, HEAD(op->in, q) + v * WIDE) * attention->scale;
            results[q * vectors + v] = 0;
        }
    }
    const int last_block = queries[count - 1].last / KV_BLOCK;
    for (int block = queries[0].first / KV_BLOCK; block <= last_block; block++) {
        const uint8_t *keys = keys_of(op, step, run, block, kv_head);
        const intptr_t ahead = (intptr_t)keys_of(op, step, run, MIN(block + 1, last_block), kv_head) - (intptr_t)keys;
        for (int q = 0, start = block * KV_BLOCK; q < count; q += TILE_QUERIES) {
            const int some = MIN(TILE_QUERIES, count - q);
            if (queries[q + some - 1].last < start || queries[q].first >= start + KV_BLOCK) continue;
#define ARGUMENTS op, queries + q, (float *)(inputs + q * vectors), results + q * vectors, keys, start, ahead
            if (attention->f32) { FOR_COUNT(some, 1, TILE_QUERIES, attend_block, true, ARGUMENTS) }
            else { FOR_COUNT(some, 1, TILE_QUERIES, attend_block, false, ARGUMENTS) }
        }
    }
    for (int q = 0; q < count; q++) {
        const float sum = lane_sum(queries[q].sum), *result = (float *)(results + q * vectors);
        float *to = HEAD(op->out, q);
        for (int i = 0; i < size; i++) to[i] = result[i] / sum;
    }
}
