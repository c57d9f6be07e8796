/* Bit counting as one instruction, in a build that is not tuned to the machine that made it. */
#include <stdint.h>

#if defined(_MSC_VER)
#include <intrin.h>
#define count_bits(bits) __popcnt(bits)
#define can_count_bits() 1
#define prefetch(address) ((void)0)
static __inline uint32_t lowest_bit(uint64_t bits) {
    unsigned long at;
    _BitScanForward64(&at, bits);
    return at;
}
#else
#define prefetch(address) __builtin_prefetch(address)
#define lowest_bit(bits) ((uint32_t)__builtin_ctzll(bits))
#if defined(__x86_64__) && !defined(__POPCNT__)
/* Baseline x86-64 has no popcnt, so the compiler would call a slow routine. Importing checks for it. */
#define can_count_bits() __builtin_cpu_supports("popcnt")
static inline uint32_t count_bits(uint32_t bits) {
    __asm__("popcnt %0, %0" : "+r"(bits) : : "cc");
    return bits;
}
#else
#define can_count_bits() 1
#define count_bits(bits) ((uint32_t)__builtin_popcount(bits))
#endif
#endif
