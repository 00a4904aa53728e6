/* The tunables of lobbed fire. */
#ifndef SKIRMISH_TUNING_LOB_VALUES_H
#define SKIRMISH_TUNING_LOB_VALUES_H

#include <skirmish/tuning.h>

typedef struct ski_lob_settings {
    float unseen_time;
    float checks_arc;
    float scatter;
    float at_clusters;
    float spares_rockets;
    sk_range under_barrel_range;
    sk_range shoulder_range;
    float least_range;
    float danger_radius;
    float friend_speed;
    sk_range first_delay;
    float pause;
    sk_range pause_factor;
    float hold_time;
    float hold_distance;
    float stands_up;
    float fragmentation_radius;
    float withhold_distance;
} ski_lob_settings;

#endif
