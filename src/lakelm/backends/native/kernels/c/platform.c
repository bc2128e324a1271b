// Detection of processor features, and the few functions that a library without a C runtime must supply itself.
#include "program.h"

// These bits follow the order of FEATURES in builds.py.
enum { AVX2 = 1, AVX_VNNI = 2, AVX512_VNNI = 4, DOTPROD = 8 };

#if defined(__x86_64__)
#include <cpuid.h>

INLINE bool all(uint32_t value, uint32_t bits) { return (value & bits) == bits; }

EXPORT int32_t lakelm_features(void) {
    uint32_t a, b, c, d, saved;
    __cpuid(1, a, b, c, d);
    if (__get_cpuid_max(0, 0) < 7 || !all(c, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C)) return 0;
    // The system must also save the registers.
    __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    __cpuid_count(7, 0, a, b, c, d);
    if (!all(saved, 6) || !all(b, bit_AVX2 | bit_BMI | bit_BMI2)) return 0;
    const bool wide = all(saved, 0xE0) && all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL) && c & bit_AVX512VNNI;
    if (a) __cpuid_count(7, 1, a, b, c, d);
    return AVX2 | (a & bit_AVXVNNI ? AVX_VNNI : 0) | (wide ? AVX512_VNNI : 0);
}
#else
EXPORT int32_t lakelm_features(void) {
    uint64_t features = 0;
#if defined(__linux__)
    __asm__("mrs %0, ID_AA64ISAR0_EL1" : "=r"(features));  // the kernel answers this
#endif
    return features >> 44 & 15 ? DOTPROD : 0;
}
#endif

#if !__STDC_HOSTED__
void *memcpy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
    return to;
}

void *memset(void *to, int value, size_t size) {
    for (size_t i = 0; i < size; i++) ((uint8_t *)to)[i] = (uint8_t)value;
    return to;
}
#endif

#if defined(_WIN32)
int DllMainCRTStartup(void *library, uint32_t reason, void *reserved) { return 1; }
#endif
