/* The tunables of squad tactics. */
#ifndef SKIRMISH_TUNING_TACTICS_VALUES_H
#define SKIRMISH_TUNING_TACTICS_VALUES_H

#include <skirmish/tuning.h>

typedef struct ski_tactics_settings {
    float helpers;
} ski_tactics_settings;

#endif
