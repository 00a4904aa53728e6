/* The tunables of drones. */
#ifndef SKIRMISH_TUNING_DRONE_VALUES_H
#define SKIRMISH_TUNING_DRONE_VALUES_H

typedef struct ski_drone_settings {
    float rate;
    float acceleration;
    float turn_speed_deg;
    float wander_deg;
    float descent_distance;
    float look_ahead_time;
    float circle_time;
    float blast_radius;
    float commit_distance;
    float tracked_bonus;
    float armour_bonus;
    float neighbour_bonus;
    float empty_penalty;
    float knocked_out_penalty;
    float quota_penalty;
    float quota_margin;
    float mark_time;
} ski_drone_settings;

#endif
