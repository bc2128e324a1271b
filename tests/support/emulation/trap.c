// Loaded into a process, this lets an AVX2 processor run the real AVX-VNNI build: it carries out the one instruction
// that the processor refuses.
#define _GNU_SOURCE
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include "vpdpbusd.h"

enum { XMM = 160, STATE_BITS = 512, UPPER_HALVES = 576 };
static const int NUMBERED[] = {REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                               REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};

static void read_ymm(const uint8_t *state, int number, uint8_t out[32]) {
    memcpy(out, state + XMM + 16 * number, 16), memcpy(out + 16, state + UPPER_HALVES + 16 * number, 16);
}

static void carry_out(int signal, siginfo_t *info, void *context) {
    mcontext_t *machine = &((ucontext_t *)context)->uc_mcontext;
    uint8_t *state = (uint8_t *)machine->fpregs, sums[32], first[32], second[32];
    const uint8_t *code = (const uint8_t *)machine->gregs[REG_RIP], *next = code + 5;
    // VEX.256.66.0F38.W0 50 /r
    if (code[0] != 0xC4 || (code[1] & 31) != 2 || (code[2] & 0x87) != 5 || code[3] != 0x50) abort();
    if (!(state[STATE_BITS] & 2)) memset(state + XMM, 0, 256);
    if (!(state[STATE_BITS] & 4)) memset(state + UPPER_HALVES, 0, 256);
    state[STATE_BITS] |= 6;
    const int mode = code[4] >> 6, target = (code[4] >> 3 & 7) | (~code[1] >> 4 & 8), high = ~code[1] >> 2 & 8;
    int base = code[4] & 7;
    if (mode == 3) read_ymm(state, base | high, second);
    else {
        intptr_t address = 0;
        if (base == 4) {
            const int index = (*next >> 3 & 7) | (~code[1] >> 3 & 8);
            if (index != 4) address = machine->gregs[NUMBERED[index]] << (*next >> 6);
            base = *next++ & 7;
        }
        if (mode == 0 && base == 5) abort();  // no operand of the kernels is a constant
        address += machine->gregs[NUMBERED[base | high]];
        if (mode == 1) address += (int8_t)*next++;
        if (mode == 2) address += *(const int32_t *)next, next += 4;
        memcpy(second, (const void *)address, 32);
    }
    read_ymm(state, target, sums), read_ymm(state, ~code[2] >> 3 & 15, first);
    vpdpbusd(8, sums, first, second);
    memcpy(state + XMM + 16 * target, sums, 16), memcpy(state + UPPER_HALVES + 16 * target, sums + 16, 16);
    machine->gregs[REG_RIP] = (greg_t)next;
}

__attribute__((constructor)) static void install(void) {
    sigaction(SIGILL, &(struct sigaction){.sa_sigaction = carry_out, .sa_flags = SA_SIGINFO}, NULL);
}
