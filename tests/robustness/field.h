/* A level with some of everything, and a stand-in game that plays in whatever state a world is. */
#ifndef SKIRMISH_TESTS_ROBUSTNESS_FIELD_H
#define SKIRMISH_TESTS_ROBUSTNESS_FIELD_H

#include "support/testing.h"

#include <skirmish/skirmish.h>

/* A square round the origin, with an even number of 30 m cells along each side. Failures are left
 * for sk_level_build to report. */
void field_describe(sk_level_builder *builder, uint32_t cells);

/* The hash of all that can be saved of a world, its waypoints included. */
uint64_t saved_state_of(const sk_world *world);

/* Moves a bot as its input says, through walls too, and lets its shots hit its target. */
void field_move_bot(sk_world *world, sk_unit_id bot, float dt);

#endif
