/* Watches a match in the arena, and counts what its bots did. */
#ifndef SKIRMISH_TESTS_SKILL_OBSERVER_H
#define SKIRMISH_TESTS_SKILL_OBSERVER_H

#include "support/testing.h"

#include "match/match.h"

/* Over all the bots of a match. Times are in seconds. */
typedef struct observations {
    double shots;
    double show_shots;
    double accuracy;
    double damage;
    double kills;
    double pickups;
    double gadgets;
    double rocket_shots;
    double shotgun_shots;
    double metres;
    double sideways_metres; /* across the line to its target */
    double jumps;
    double mean_target_distance;
    double human_target_s;
    double searching_s;
    double fleeing_s;
    double evading_s;
    double first_shot_s;
    double first_hit_s;
    double top_turn_speed;
} observations;

/* Plays a scenario, written in YAML, with one of the top level's tunables set. */
observations observe(const char *scenario_text, const char *key, float value);

#endif
