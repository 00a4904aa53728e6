/* A squad's thinking. It runs on one thread, before the minds, squad after squad in key order. */
#ifndef SKIRMISH_SQUAD_SQUAD_H
#define SKIRMISH_SQUAD_SQUAD_H

#include "mind/mind.h"

/* A squad with those of its members who can act: alive, not downed and on foot. */
typedef struct ski_muster {
    const ski_commons *commons;
    ski_squad *squad;
    sk_mind *members[SK_MAX_SQUAD_SIZE]; /* the leader is the first */
    uint32_t count;                      /* at least 1 */
} ski_muster;

/* Takes in what the members know, passes it on after a delay, and forgets what is old. */
void ski_squad_pool_knowledge(const ski_muster *muster);

/* The member nearest to a point. */
sk_mind *ski_nearest_member(const ski_muster *muster, sk_vec3 point);

/* The known enemy nearest to the leader, or NULL. */
const ski_squad_contact *ski_nearest_contact(const ski_squad *squad);

sk_status ski_squad_register_actions(sk_action_registry *registry);
void ski_squad_add_actions(sk_action_list *list);

#endif
