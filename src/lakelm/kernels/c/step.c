// A step: the phases of a program in turn, each cut into chunks.
#include "pool.h"

typedef struct {
    const Step *step;
    const Phase *phase;
    // The rows that the phase computes, and how many queries attend together.
    int tokens, group;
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
        default: elementwise(op, row);
    }
}

static int panels(const Op *op) { return parts(op->matrix.rows, PANEL_ROWS); }

static void linear_chunk(const void *context, int chunk, int thread) {
    const Job *job = context;
    const Op *op = job->phase->ops;
    while (chunk >= panels(op)) chunk -= panels(op++);
    linear(op, chunk * PANEL_ROWS, job->tokens, job->step->scratch[thread]);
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
        Job job = {step, phase, phase->wanted_only ? step->wanted : step->tokens, QUERY_GROUP};
        if (!job.tokens) break;
        if (phase->ops->kind == LINEAR) {
            int chunks = 0;
            for (int i = 0; i < phase->count; i++) chunks += panels(phase->ops + i);
            share_out(pool, linear_chunk, &job, chunks);
        } else if (phase->ops->kind == ATTEND) {
            const int kv_heads = phase->ops->attention.kv_heads;
            while (job.group > 1 && kv_heads * groups(&job) < pool->threads) job.group /= 2;
            share_out(pool, attention_chunk, &job, kv_heads * groups(&job));
        } else share_out(pool, token_chunk, &job, job.tokens);
    }
    __atomic_store_n(&pool->stepping, false, __ATOMIC_RELEASE);
}
