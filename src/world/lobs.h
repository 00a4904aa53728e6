/* The world's side of lobs. Of the scene it reads only friends, and who is dead or downed. */
#ifndef SKIRMISH_WORLD_LOBS_H
#define SKIRMISH_WORLD_LOBS_H

#include "world/squads.h"

/* In a squad's thought: decides what to withhold, and gives out shots. */
void ski_world_plan_lobs(sk_world *world, const ski_muster *muster);

/* After the minds have thought: lets each pull of a launcher's trigger through, or stops it. */
void ski_world_release_lobs(sk_world *world);

/* Whether a friend is, or may come to be, too near to where the task's round comes down. */
bool ski_lob_endangers_a_friend(const sk_world *world, const ski_unit *shooter,
                                const ski_lob_task *task);

/* Whether another group's lob, near the shooter, is too recent. */
bool ski_lob_is_held(const sk_world *world, const ski_unit *shooter);

/* Holds the friends near a lob, and starts the pause of the squad that fired it. */
void ski_world_note_lob(sk_world *world, const sk_lob *lob);

static inline bool ski_is_anti_tank(const ski_commons *commons, uint32_t round)
{
    float blast = commons->armoury.rounds[round].blast_radius;
    return blast > 0.0f && blast < commons->tuning.settings.lob.fragmentation_radius;
}

static inline bool ski_is_infantry_near(const ski_squad_contact *contact, sk_vec3 point,
                                        float radius)
{
    return contact->known && !contact->vehicle &&
           sk_distance(contact->belief.position, point) <= radius;
}

#endif
