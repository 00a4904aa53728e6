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

/* Makes room for so many in all; and uses it, for a group that has none. The caller fills it in. */
bool ski_world_reserve_squads(sk_world *world, uint32_t count);
ski_squad *ski_world_insert_squad(sk_world *world, uint64_t group);

bool ski_squad_def_is_sound(const sk_squad_def *def);
bool ski_order_is_sound(const sk_order *order);

/* False when no member can act. */
bool ski_muster_squad(sk_world *world, ski_squad *squad, ski_muster *out);

/* Wakes the squad of a unit that was hit. */
void ski_squads_note_hit(sk_world *world, const ski_unit *victim);

/* For a snapshot's exact part. False when memory runs out. */
bool ski_code_squads(ski_codec *codec, sk_world *world);

#endif
