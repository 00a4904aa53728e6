/* The tunables of squad tactics. */
#ifndef SKIRMISH_TUNING_TACTICS_VALUES_H
#define SKIRMISH_TUNING_TACTICS_VALUES_H

#include <skirmish/tuning.h>

typedef struct ski_tactics_settings {
    float engage_distance;
    float fight_distance;
    float close_distance;
    float alert_time;
    float duck_time;
    float cover_distance;
    float suppress_time;
    float bound_distance;
    float bound_pause;
    float smoke_pause;
    float flank_delay;
    float helpers;
    float help_distance;
} ski_tactics_settings;

#endif
