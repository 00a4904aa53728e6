/* Each kind of tie is a list of the slots that have it, sorted by its value and then by key. */
#include "scene/ties.h"

#include "base/memory.h"

#include <string.h>

bool ski_ties_create(ski_scene *scene, const sk_allocator *allocator)
{
    bool created = true;
    for (uint32_t kind = 0; kind < SKI_TIE_KINDS && created; kind++) {
        scene->ties[kind].slots = ski_allocate(allocator, scene->max_units, sizeof(uint16_t));
        created = scene->ties[kind].slots != NULL;
    }
    return created;
}

void ski_ties_destroy(ski_scene *scene, const sk_allocator *allocator)
{
    for (uint32_t kind = 0; kind < SKI_TIE_KINDS; kind++) {
        ski_release(allocator, scene->ties[kind].slots);
    }
}

static uint64_t number_of(sk_unit_id id)
{
    return ski_is_somebody(id) ? (uint64_t)id.generation << 32 | id.slot : 0;
}

/* 0 for a unit that has no such tie. */
static uint64_t value_of(const ski_unit *unit, uint32_t kind)
{
    switch (kind) {
    case SKI_TIE_GROUP:
        return unit->group;
    case SKI_TIE_VEHICLE:
        return unit->vehicle;
    case SKI_TIE_MARK:
        return number_of(unit->marked);
    default:
        return unit->build.kind == SK_KIND_DRONE;
    }
}

/* How many in the list come before a unit with that value and key. */
static uint32_t place_of(const ski_scene *scene, uint32_t kind, uint64_t value, uint64_t key)
{
    const ski_ties *ties = &scene->ties[kind];
    uint32_t low = 0;
    uint32_t high = ties->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        const ski_unit *other = &scene->units[ties->slots[middle]];
        uint64_t others = value_of(other, kind);
        if (others < value || (others == value && other->key < key)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void insert(ski_scene *scene, uint32_t kind, const ski_unit *unit)
{
    uint64_t value = value_of(unit, kind);
    if (value == 0) {
        return;
    }

    ski_ties *ties = &scene->ties[kind];
    uint32_t place = place_of(scene, kind, value, unit->key);
    memmove(&ties->slots[place + 1], &ties->slots[place],
            (ties->count - place) * sizeof *ties->slots);
    ties->slots[place] = (uint16_t)(unit - scene->units);
    ties->count++;
}

static void take_out(ski_scene *scene, uint32_t kind, const ski_unit *unit)
{
    uint64_t value = value_of(unit, kind);
    if (value == 0) {
        return;
    }

    ski_ties *ties = &scene->ties[kind];
    uint32_t place = place_of(scene, kind, value, unit->key);
    ties->count--;
    memmove(&ties->slots[place], &ties->slots[place + 1],
            (ties->count - place) * sizeof *ties->slots);
}

void ski_untie(ski_scene *scene, const ski_unit *unit)
{
    for (uint32_t kind = 0; kind < SKI_TIE_KINDS; kind++) {
        take_out(scene, kind, unit);
    }
}

void ski_tie(ski_scene *scene, const ski_unit *unit)
{
    for (uint32_t kind = 0; kind < SKI_TIE_KINDS; kind++) {
        insert(scene, kind, unit);
    }
}

void ski_set_marked(ski_scene *scene, ski_unit *drone, sk_unit_id target)
{
    if (!sk_unit_equal(drone->marked, target)) {
        take_out(scene, SKI_TIE_MARK, drone);
        drone->marked = target;
        insert(scene, SKI_TIE_MARK, drone);
    }
}

static ski_tied find(const ski_scene *scene, uint32_t kind, uint64_t value)
{
    const ski_ties *ties = &scene->ties[kind];
    uint32_t first = place_of(scene, kind, value, 0);
    uint32_t end = value < UINT64_MAX ? place_of(scene, kind, value + 1, 0) : ties->count;
    return (ski_tied){&ties->slots[first], end - first};
}

ski_tied ski_members_of(const ski_scene *scene, uint64_t group)
{
    return find(scene, SKI_TIE_GROUP, group);
}

ski_tied ski_crew_of(const ski_scene *scene, const ski_unit *vehicle)
{
    return find(scene, SKI_TIE_VEHICLE, vehicle->key);
}

ski_tied ski_drones_of(const ski_scene *scene)
{
    const ski_ties *ties = &scene->ties[SKI_TIE_DRONE];
    return (ski_tied){ties->slots, ties->count};
}

ski_tied ski_markers_of(const ski_scene *scene, const ski_unit *target)
{
    return find(scene, SKI_TIE_MARK, number_of(ski_scene_id(scene, target)));
}
