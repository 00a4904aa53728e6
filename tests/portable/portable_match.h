/* The match that every platform must agree on. It needs only the arena and the core. */
#ifndef SKIRMISH_TESTS_PORTABLE_MATCH_H
#define SKIRMISH_TESTS_PORTABLE_MATCH_H

#include <stddef.h>
#include <stdint.h>

/* Plays a deathmatch at 60 Hz on a baked level, and gives its state hash; 0 after a failure. */
uint64_t play_portable_match(const void *level_bytes, size_t size, uint32_t seed, uint32_t bots,
                             uint32_t seconds);

#endif
