/* A squad on the stage, whose members stand still. */
#ifndef SKIRMISH_TESTS_SQUADS_MUSTER_H
#define SKIRMISH_TESTS_SQUADS_MUSTER_H

#include "bots/stage.h"

#define GROUP 7U

/* On team 1. */
actor *add_member(stage *game, uint64_t group, float x, float z, float yaw);
void form_squad(stage *game, uint64_t group, uint32_t abilities);

sk_squad_info info_of(const stage *game, uint64_t group);
bool squad_knows(const stage *game, uint64_t group, const actor *enemy);

#endif
