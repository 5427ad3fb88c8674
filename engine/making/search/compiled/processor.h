/* A compiler assumes the oldest x86, which cannot even count bits. So each search is compiled a
 * second time WITH_AVX2, and each call picks one. Both give the same result, which -DNO_AVX2 lets
 * the tests check by building as for any other processor. */

#include <stdbool.h>

#if defined(__x86_64__) && !defined(NO_AVX2)
#define AVX2_IS_POSSIBLE true
#define WITH_AVX2 __attribute__((flatten, target("avx2,bmi,bmi2,popcnt")))
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define AVX2_IS_POSSIBLE false
#define WITH_AVX2
static bool has_avx2(void) { return false; }
#endif
