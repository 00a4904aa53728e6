/* Changes that an input is likely to survive. Most of libFuzzer's own shift all the later bytes of
 * a binary file, or break the syntax of a text, and a run here is too slow to waste on those. */
#ifndef SKIRMISH_TESTS_FUZZ_MUTATE_H
#define SKIRMISH_TESTS_FUZZ_MUTATE_H

#include "fuzz/blob.h"

/* Changes the bytes in place, and returns their new size. Only a fuzzer can link it. */
size_t mutate(blob input, size_t capacity, uint64_t seed);

#endif
