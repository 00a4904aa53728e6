/* The tunables of lobbed fire. */
#ifndef SKIRMISH_TUNING_LOB_VALUES_H
#define SKIRMISH_TUNING_LOB_VALUES_H

#include <skirmish/tuning.h>

typedef struct ski_lob_settings {
    float unseen_time;
} ski_lob_settings;

#endif
