/* Who thinks for which unit, and the handovers that the game has yet to pass on. */
#ifndef SKIRMISH_DIRECTOR_OWNERSHIP_H
#define SKIRMISH_DIRECTOR_OWNERSHIP_H

#include "scene/scene.h"

#define SKI_FIRST_EPOCH 1U

typedef struct ski_handovers {
    sk_handover *items; /* NULL until the first */
    uint32_t capacity;
    uint32_t count;
    uint32_t read;
    bool *moving; /* working space: for each slot, whether its unit has yet to be handed over */
} ski_handovers;

/* Destroy them after a failure too. */
bool ski_handovers_create(ski_handovers *handovers, uint32_t max_units,
                          const sk_allocator *allocator);
void ski_handovers_destroy(ski_handovers *handovers, const sk_allocator *allocator);

/* Comes before any handover. False when memory runs out. */
bool ski_handovers_reserve(ski_handovers *handovers, const sk_allocator *allocator);

/* Hands over the units marked as `moving`, with their crews and groups, and clears the marks.
 * False, with nothing handed over, when there is no room for the events or no epoch is left. */
bool ski_hand_over_marked(ski_handovers *handovers, ski_scene *scene, uint64_t owner);

bool ski_claim_loses(sk_claim claim, sk_claim standing);

/* For the unit and the rest of its group. */
void ski_set_claim(ski_scene *scene, ski_unit *unit, sk_claim claim);

/* The member with the lowest key, or NULL. Group 0 has none. */
ski_unit *ski_first_of_group(const ski_scene *scene, uint64_t group);

bool ski_has_crew(const ski_scene *scene, const ski_unit *vehicle);

/* The unit takes the claim of those who are in the group already. */
void ski_join_group(ski_scene *scene, ski_unit *unit, uint64_t group);

#endif
