/* Teams and objectives on the stage of the bots' tests. */
#ifndef SKIRMISH_TESTS_OBJECTIVES_TEAMS_H
#define SKIRMISH_TESTS_OBJECTIVES_TEAMS_H

#include "bots/stage.h"

enum {
    RED = 1,
    BLUE = 2
};

actor *add_bot(stage *game, uint32_t team, float x, float z);
actor *add_human(stage *game, uint32_t team, float x, float z);

/* An objective of the red team, with the defaults otherwise. */
sk_objective_def red_objective(uint32_t task, const char *role, float x, float z);
sk_objective_id create_objective(stage *game, const sk_objective_def *def);

const char *role_of(const stage *game, const actor *bot);
uint32_t count_role(const stage *game, const char *role);
float distance_from(const actor *who, float x, float z);

/* Plays on, and returns the farthest that the bot gets from a spot. */
float farthest_from(stage *game, const actor *bot, float x, float z, float seconds);

#endif
