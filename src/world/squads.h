/* Squads in the world's step. */
#ifndef SKIRMISH_WORLD_SQUADS_H
#define SKIRMISH_WORLD_SQUADS_H

#include "squad/squad.h"
#include "world/codec.h"

/* Works out sides, members and observers, if units have come, gone or changed. */
void ski_world_call_the_roll(sk_world *world);

/* Before the minds think. */
void ski_squads_step(sk_world *world);

/* NULL when the group has no squad. */
ski_squad *ski_world_find_squad(const sk_world *world, uint64_t group);

/* As that, for a call of the game's: it checks the world, and tells the log. */
sk_status ski_find_squad(const sk_world *world, uint64_t group, ski_squad **out);

/* False when no member can act. */
bool ski_muster_squad(sk_world *world, ski_squad *squad, ski_muster *out);

/* Wakes the squad of a unit that was hit. */
void ski_squads_note_hit(sk_world *world, const ski_unit *victim);

/* For a snapshot's exact part. False when memory runs out. */
bool ski_code_squads(ski_codec *codec, sk_world *world);

#endif
