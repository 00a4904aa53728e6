/* Making and reading tunings, with the checks that a test would make. */
#ifndef SKIRMISH_TESTS_TUNINGS_H
#define SKIRMISH_TESTS_TUNINGS_H

#include "support/testing.h"

#include <skirmish/tuning.h>

sk_tuning *defaults(void);
sk_range value_of(const sk_tuning *tuning, const char *key);

#endif
