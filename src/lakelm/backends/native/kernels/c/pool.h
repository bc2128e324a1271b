// Sharing chunks of work among threads, which Python starts and puts to sleep.
#pragma once
#include "program.h"

typedef void Task(const void *context, int chunk, int thread);

// The chunks that a thread has left, as the first and the one after the last. Each has its own cache lines.
typedef struct { _Alignas(128) uint64_t range; } Share;

typedef struct {
    // The system's call that lets another thread run.
    void (*yield)(void);
    int32_t threads;
    _Alignas(128) Task *task;
    const void *context;
    uint32_t round, stepping;
    _Alignas(128) int32_t unfinished;
    Share shares[];
} Pool;

// Returns when every chunk is done, whichever threads have turned up.
void share_out(Pool *pool, Task *task, const void *context, int chunks);
