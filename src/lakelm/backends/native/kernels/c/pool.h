// Sharing chunks of work among threads. Python starts the threads and puts them to sleep.
#pragma once
#include "program.h"

typedef void Task(const void *context, int chunk, int thread);

// A thread's remaining chunks: the first in the low 32 bits, the end in the high. Alignment prevents false sharing.
typedef struct { _Alignas(128) uint64_t range; } Share;

typedef struct {
    // The system call that lets another thread run.
    void (*yield)(void);
    int32_t threads;
    _Alignas(128) Task *task;
    const void *context;
    uint32_t round, stepping;
    _Alignas(128) int32_t unfinished;
    Share shares[];
} Pool;

// Runs `task` on every chunk, and returns when all are done, however many threads have woken up to help.
void share_out(Pool *pool, Task *task, const void *context, int chunks);
