/* What C does not offer on every compiler: a counter that threads share, and a search for a bit. */
#ifndef SKIRMISH_BASE_PROCESSOR_H
#define SKIRMISH_BASE_PROCESSOR_H

#include <stddef.h>
#include <stdint.h>

#ifndef __GNUC__
#include <intrin.h>
#endif

#define SKI_CACHE_LINE 64U

/* The lowest bit that is set. There must be one. */
static inline uint32_t ski_first_bit(uint32_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctz(bits);
#else
    unsigned long index;
    _BitScanForward(&index, bits);
    return index;
#endif
}

/* Returns what the counter was. It orders no other memory. */
// NOLINTNEXTLINE(readability-non-const-parameter): the built-in writes it
static inline uint32_t ski_add_atomically(uint32_t *counter, uint32_t amount)
{
#ifdef __GNUC__
    return __atomic_fetch_add(counter, amount, __ATOMIC_RELAXED);
#else
    return (uint32_t)_InterlockedExchangeAdd((volatile long *)counter, (long)amount);
#endif
}

/* Asks for memory that will soon be used. It changes no result. */
static inline void ski_prefetch(const void *start, size_t bytes)
{
#ifdef __GNUC__
    for (size_t offset = 0; offset < bytes; offset += SKI_CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }

    /* Else gcc takes a function that only prefetches to have no effect, and drops calls to it. */
    __asm__ volatile("");
#else
    (void)start;
    (void)bytes;
#endif
}

#endif
