#include "director/ownership.h"

#include "base/memory.h"
#include "scene/ties.h"

#include <string.h>

#define HANDOVERS_A_UNIT 2U

bool ski_handovers_create(ski_handovers *handovers, uint32_t max_units,
                          const sk_allocator *allocator)
{
    handovers->capacity = max_units * HANDOVERS_A_UNIT;
    handovers->moving = ski_allocate(allocator, max_units, sizeof *handovers->moving);
    return handovers->moving != NULL;
}

bool ski_handovers_reserve(ski_handovers *handovers, const sk_allocator *allocator)
{
    if (handovers->items == NULL) {
        handovers->items = ski_allocate(allocator, handovers->capacity, sizeof *handovers->items);
    }
    return handovers->items != NULL;
}

void ski_handovers_destroy(ski_handovers *handovers, const sk_allocator *allocator)
{
    ski_release(allocator, handovers->items);
    ski_release(allocator, handovers->moving);
}

bool ski_claim_loses(sk_claim claim, sk_claim standing)
{
    return claim.epoch != standing.epoch ? claim.epoch < standing.epoch
                                         : claim.owner > standing.owner;
}

static void take_claim(ski_scene *scene, ski_unit *unit, sk_claim claim)
{
    if (unit->claim.epoch != claim.epoch || unit->claim.owner != claim.owner) {
        unit->claim = (sk_claim){.owner = claim.owner, .epoch = claim.epoch};
        unit->least_sync = 0;
        ski_scene_stir(scene, unit);
    }
}

void ski_set_claim(ski_scene *scene, ski_unit *unit, sk_claim claim)
{
    take_claim(scene, unit, claim);

    ski_tied members = ski_members_of(scene, unit->group);
    for (uint32_t i = 0; i < members.count; i++) {
        take_claim(scene, &scene->units[members.slots[i]], claim);
    }
}

ski_unit *ski_first_of_group(const ski_scene *scene, uint64_t group)
{
    ski_tied members = ski_members_of(scene, group);
    return members.count > 0 ? &scene->units[members.slots[0]] : NULL;
}

void ski_join_group(ski_scene *scene, ski_unit *unit, uint64_t group)
{
    const ski_unit *member = ski_first_of_group(scene, group);
    if (member != NULL) {
        take_claim(scene, unit, member->claim);
    }

    ski_untie(scene, unit);
    unit->group = group;
    ski_tie(scene, unit);
}

/* Returns whether any was unmarked. */
static bool mark_all(bool *moving, ski_tied units)
{
    bool found = false;
    for (uint32_t i = 0; i < units.count; i++) {
        found |= !moving[units.slots[i]];
        moving[units.slots[i]] = true;
    }
    return found;
}

/* Marks the crews and the groups of those who are marked, and so on. */
static void mark_company(bool *moving, const ski_scene *scene)
{
    for (bool found = true; found;) {
        found = false;
        for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
            if (moving[scene->by_key[rank]]) {
                const ski_unit *unit = ski_scene_ranked(scene, rank);
                found |= mark_all(moving, ski_crew_of(scene, unit));
                found |= mark_all(moving, ski_members_of(scene, unit->group));
            }
        }
    }
}

bool ski_has_crew(const ski_scene *scene, const ski_unit *vehicle)
{
    return ski_crew_of(scene, vehicle).count > 0;
}

static void announce(ski_handovers *handovers, ski_scene *scene, sk_claim claim, bool vehicles)
{
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(scene, rank);
        if (handovers->moving[scene->by_key[rank]] && ski_has_crew(scene, unit) == vehicles) {
            take_claim(scene, unit, claim);
            handovers->items[handovers->count++] =
                (sk_handover){0, claim.epoch, claim.owner, unit->key, unit->group};
        }
    }
}

static void drop_those_read(ski_handovers *handovers)
{
    handovers->count -= handovers->read;
    memmove(handovers->items, &handovers->items[handovers->read],
            handovers->count * sizeof *handovers->items);
    handovers->read = 0;
}

bool ski_hand_over_marked(ski_handovers *handovers, ski_scene *scene, uint64_t owner)
{
    drop_those_read(handovers);
    mark_company(handovers->moving, scene);

    uint32_t count = 0;
    uint32_t last_epoch = 0;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        if (handovers->moving[scene->by_key[rank]]) {
            uint32_t epoch = ski_scene_ranked(scene, rank)->claim.epoch;
            last_epoch = epoch > last_epoch ? epoch : last_epoch;
            count++;
        }
    }

    bool fits = count <= handovers->capacity - handovers->count && last_epoch < UINT32_MAX;
    if (fits) {
        sk_claim claim = {.owner = owner, .epoch = last_epoch + 1};
        announce(handovers, scene, claim, false);
        announce(handovers, scene, claim, true);
    }
    memset(handovers->moving, 0, scene->max_units * sizeof *handovers->moving);
    return fits;
}
