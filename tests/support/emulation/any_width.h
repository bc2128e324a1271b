// Stands in for the VNNI intrinsic, so that the kernels' source can be built at 16 lanes for any processor.
#include "vpdpbusd.h"

__attribute__((noinline, unused)) static void emulated(void *sums, const void *codes, const void *inputs) {
    vpdpbusd(LANES, sums, codes, inputs);
}
#define DOT_VNNI(sums, codes, inputs) (emulated(&sums, &codes, &inputs), sums)
