// Each thread owns a range of chunks, so that it reads memory in order and can prefetch. When it has finished, it
// steals from the ends of the other ranges, so a slow or absent thread delays only the chunk that it has begun.
#include "pool.h"

// How many spins, of some tens of nanoseconds each, to wait before yielding the core and before going to sleep.
enum { PATIENCE = 1 << 10, IDLE_SPINS = 1 << 16 };

#define READ(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define WRITE(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)

static int take(Share *share, bool own) {
    for (uint64_t range = READ(share->range);;) {
        const int first = (int)(uint32_t)range, end = (int)(range >> 32);
        if (first >= end) return -1;
        const uint64_t rest = own ? range + 1 : range - ((uint64_t)1 << 32);
        if (__atomic_compare_exchange_n(&share->range, &range, rest, true, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE))
            return own ? first : end - 1;
    }
}

// The task may be read only while holding a chunk, since the leader may otherwise have moved on to another task.
static void work(Pool *pool, int thread) {
    int done = 0;
    for (int i = 0; i < pool->threads; i++)
        for (int chunk; (chunk = take(pool->shares + (thread + i) % pool->threads, i == 0)) >= 0; done++)
            pool->task(pool->context, chunk, thread);
    if (done) __atomic_fetch_sub(&pool->unfinished, done, __ATOMIC_RELEASE);
}

void share_out(Pool *pool, Task *task, const void *context, int chunks) {
    if (chunks <= 1 || pool->threads == 1) {
        for (int chunk = 0; chunk < chunks; chunk++) task(context, chunk, 0);
        return;
    }
    pool->task = task, pool->context = context;
    WRITE(pool->unfinished, chunks);
    for (uint64_t i = 0, threads = pool->threads; i < threads; i++)
        WRITE(pool->shares[i].range, i * chunks / threads | (i + 1) * chunks / threads << 32);
    WRITE(pool->round, pool->round + 1);
    work(pool, 0);
    for (uint32_t spins = 1; READ(pool->unfinished); spins++) {
        if (spins % PATIENCE) SPIN();
        else pool->yield();
    }
}

// Every thread but the leader runs this. It returns once no step has come for a millisecond or two.
EXPORT void lakelm_help(Pool *pool, int32_t thread) {
    for (uint32_t seen = READ(pool->round) - 1, spins = 1; spins < IDLE_SPINS || READ(pool->stepping); spins++) {
        const uint32_t round = READ(pool->round);
        if (round != seen) work(pool, thread), seen = round, spins = 0;
        else if (spins % PATIENCE) SPIN();
        else pool->yield();
    }
}
