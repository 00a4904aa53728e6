/* Where a row's value lies in a tuning. */
#ifndef SKIRMISH_TUNING_STORAGE_H
#define SKIRMISH_TUNING_STORAGE_H

#include "tuning/table.h"

/* `level` counts from 0, and is ignored by rows that are not per level. */
size_t ski_tunable_offset(const ski_tunable *row, uint32_t level);

/* Checks nothing. */
void ski_tunable_store(sk_tuning *tuning, const ski_tunable *row, uint32_t level, sk_range value);

bool ski_tunable_is_level_count(const ski_tunable *row);

#endif
