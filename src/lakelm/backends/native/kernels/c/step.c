// Runs a step: each phase of the program in turn, cut into chunks for the threads.
#include "pool.h"

typedef struct {
    const Step *step;
    const Phase *phase;
    // The phase computes `tokens` tokens. `group` queries attend together. An expert or a sequence has `each` chunks.
    int tokens, group, each;
} Job;

static void token_chunk(const void *context, int row, int thread) {
    const Job *job = context;
    uint8_t *scratch = job->step->scratch[thread];
    for (const Op *op = job->phase->ops; op < job->phase->ops + job->phase->count; op++) switch (op->kind) {
        case EMBED_TOKEN: embed(op, job->step->ids[row], row, scratch); break;
        case EMBED_POSITION: embed(op, position_of(run_of(job->step, row), row), row, scratch); break;
        case NORM: norm(op, row); break;
        case ROPE: rope(op, row); break;
        case STORE_KV: store_kv(op, job->step, row); break;
        case PACK: pack(op, row, job->tokens); break;
        case COMBINE: combine(op, row); break;
        case CHOOSE_SOFTMAX: case CHOOSE_SIGMOID: choose(op, row, scratch); break;
        default: elementwise(op, row);
    }
}

static int panels(const Op *op) { return parts(op->matrix.rows, PANEL_ROWS); }

static void linear_chunk(const void *context, int chunk, int thread) {
    const Job *job = context;
    const Op *op = job->phase->ops;
    const Group group = op->routing ? group_of(op->routing, op->routing->used[chunk / job->each]) : (Group){0, 0, job->tokens};
    for (chunk %= job->each; chunk >= panels(op);) chunk -= panels(op++);
    linear(op, chunk * PANEL_ROWS, group, job->step->scratch[thread]);
}

// Takes some channels, or one head, through all of a sequence's runs in order.
static void recurrent_chunk(const void *context, int chunk, int thread) {
    const Job *job = context;
    const Op *op = job->phase->ops;
    const Run *run = job->step->runs + chunk / job->each;
    for (bool more = run->is_first; more; more = run->next, run += run->next) {
        if (op->kind == CONVOLVE) convolve(op, run, chunk % job->each * CONV_CHANNELS);
        else delta_rule(op, run, chunk % job->each);
    }
}

static int queries(const Job *job, const Run *run) {
    const Attention *attention = &job->phase->ops->attention;
    return run->count * (attention->heads / attention->kv_heads);
}

static int groups(const Job *job) {
    int count = 0;
    for (const Run *run = job->step->runs, *last = run_of(job->step, job->tokens - 1); run <= last; run++)
        count += parts(queries(job, run), job->group);
    return count;
}

static void attention_chunk(const void *context, int chunk, int thread) {
    const Job *job = context;
    const int count = groups(job), kv_head = chunk / count;
    const Run *run = job->step->runs;
    for (chunk %= count; chunk * job->group >= queries(job, run); run++) chunk -= parts(queries(job, run), job->group);
    const int first = chunk * job->group;
    attend(job->phase->ops, job->step, run, kv_head, first, MIN(job->group, queries(job, run) - first), job->step->scratch[thread]);
}

EXPORT void lakelm_step(Pool *pool, const Step *step) {
    __atomic_store_n(&pool->stepping, true, __ATOMIC_RELEASE);
    for (const Phase *phase = step->phases; phase < step->phases + step->phase_count; phase++) {
        Job job = {step, phase, phase->wanted_only ? step->wanted : step->tokens, QUERY_GROUP, 0};
        const Op *op = phase->ops;
        if (!job.tokens) break;
        if (op->kind == LINEAR) {
            for (int i = 0; i < phase->count; i++) job.each += panels(op + i);
            share_out(pool, linear_chunk, &job, job.each * (op->routing ? op->routing->used_count : 1));
        } else if (op->kind == ATTEND) {
            const int kv_heads = op->attention.kv_heads;
            while (job.group > 1 && kv_heads * groups(&job) < pool->threads) job.group /= 2;
            share_out(pool, attention_chunk, &job, kv_heads * groups(&job));
        } else if (op->kind == CONVOLVE || op->kind == DELTA_RULE) {
            job.each = parts(op->width, op->kind == CONVOLVE ? CONV_CHANNELS : op->recurrence.value_size);
            share_out(pool, recurrent_chunk, &job, job.each * (int)(run_of(step, job.tokens - 1) + 1 - step->runs));
        } else share_out(pool, token_chunk, &job, job.tokens * phase->rows_per_token);
        if (op->kind == CHOOSE_SOFTMAX || op->kind == CHOOSE_SIGMOID) group_by_expert(op->routing, job.tokens);
    }
    __atomic_store_n(&pool->stepping, false, __ATOMIC_RELEASE);
}
