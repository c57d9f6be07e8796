/* Bit counting as one instruction, in a build that is not tuned to the machine that made it.
   Not every x86 processor has popcnt, so importing asks can_count_bits first. */
#include <stdint.h>

#if defined(_MSC_VER)
#include <intrin.h>
#define prefetch(address) ((void)0)
static __inline uint32_t lowest_bit(uint32_t bits) {
    unsigned long at;
    _BitScanForward(&at, bits);
    return at;
}
#if defined(_M_IX86) || defined(_M_X64)
#define count_bits(bits) __popcnt(bits)
static __inline int can_count_bits(void) {
    int registers[4];
    __cpuid(registers, 1);
    return registers[2] >> 23 & 1; /* popcnt's bit of ECX */
}
#else /* ARM */
#define count_bits(bits) _CountOneBits(bits)
#define can_count_bits() 1
#endif

#else /* GCC and Clang */
#define prefetch(address) __builtin_prefetch(address)
#define lowest_bit(bits) ((uint32_t)__builtin_ctzll(bits)) /* as an index, it then needs no widening */
#if defined(__x86_64__) && !defined(__POPCNT__) /* where the builtin would call a slow routine */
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
