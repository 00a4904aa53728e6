/* The table of tunables. Keys, checks, defaults, files and the reference all come from it. */
#ifndef SKIRMISH_TUNING_TABLE_H
#define SKIRMISH_TUNING_TABLE_H

#include "tuning/values.h"

#define SKI_DEFAULT_LEVELS 4

typedef struct ski_tunable {
    const char *key;
    size_t offset; /* in ski_skill when per level, else in ski_settings */
    bool per_level;
    uint32_t type;
    const char *unit;
    sk_range allowed;
    const char *help;
    sk_range defaults[SKI_DEFAULT_LEVELS]; /* for each level, or in the first alone */
} ski_tunable;

extern const ski_tunable ski_tunables[];
extern const uint32_t ski_tunable_count;

/* `level` counts from 0, and is ignored by rows that are not per level. */
sk_range ski_tunable_read(const sk_tuning *tuning, const ski_tunable *row, uint32_t level);

#endif
