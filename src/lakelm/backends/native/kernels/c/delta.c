// The gated delta rule for one value head. `in` has the queries and then the keys, `other` the values in the columns
// after those, `third` the decays and `fourth` the betas.
//
// The state's columns are independent, so it is stored in slabs of [key size][SLAB]. A slab stays in L1 for a whole
// run.
#include "program.h"

enum { VECTORS = 2, SLAB = VECTORS * WIDE };
#define EACH UNROLL for (int v = 0; v < VECTORS; v++)

void delta_rule(const Op *op, const Run *run, int head) {
    const Recurrence *net = &op->recurrence;
    const int size = op->size, keys = net->key_heads * size, heads = op->width / net->value_size;
    const int key_head = net->tiled ? head % net->key_heads : head / (heads / net->key_heads);
    const int slabs = parts(net->value_size, SLAB), last = run->row + run->count - 1;
    for (int slab = 0; slab < slabs; slab++) {
        const size_t offset = net->offset + (size_t)(head * slabs + slab) * size * SLAB * sizeof(float);
        const int column = head * net->value_size + slab * SLAB, columns = MIN(SLAB, net->value_size - slab * SLAB);
        const Wide *from = (const Wide *)(run->source + offset);
        Wide *to = (Wide *)(run->target + offset), recalled[VECTORS] = {0};
        const float *key = row_of(op->in, run->row) + keys + key_head * size;
        for (int k = 0; k < size; k++) {
            fetch((uintptr_t)(from + (size + k) * VECTORS), sizeof recalled);
            EACH recalled[v] = FMA(from[k * VECTORS + v], (Wide)key[k], recalled[v]);
        }
        // One pass updates the state, answers the query, and finds what the next key recalls.
        for (int row = run->row; row <= last; row++, from = to) {
            const float *query = row_of(op->in, row) + key_head * size, *next = row < last ? key + op->in.stride : key;
            const float decay = row_of(op->third, row)[head], beta = row_of(op->fourth, row)[head];
            Wide change[VECTORS], answer[VECTORS] = {0};
            EACH change[v] = beta * (load_some(row_of(op->other, row) + 2 * keys + column + v * WIDE, columns - v * WIDE) - decay * recalled[v]);
            EACH recalled[v] = 0;
            for (int k = 0; k < size; k++) EACH {
                const Wide state = to[k * VECTORS + v] = FMA(change[v], (Wide)key[k], from[k * VECTORS + v] * decay);
                answer[v] = FMA(state, (Wide)query[k], answer[v]);
                recalled[v] = FMA(state, (Wide)next[k], recalled[v]);
            }
            float *out = row_of(op->out, row) + column;
            EACH answer[v] *= op->number;
            EACH store_some(out + v * WIDE, answer[v], columns - v * WIDE);
            key = next;
        }
    }
}
