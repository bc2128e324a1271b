// VPDPBUSD by Intel's definition: each 32-bit lane adds four products of an unsigned and a signed byte.
#include <stdint.h>

static inline void vpdpbusd(int lanes, void *sums, const void *unsigned_bytes, const void *signed_bytes) {
    for (int i = 0; i < 4 * lanes; i++)
        ((int32_t *)sums)[i / 4] += ((const uint8_t *)unsigned_bytes)[i] * ((const int8_t *)signed_bytes)[i];
}
