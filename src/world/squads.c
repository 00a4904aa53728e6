/* The game's calls about squads. */
#include "world/squads.h"

#include "base/memory.h"
#include "base/sized.h"
#include "squad/tactics.h"
#include "world/checks.h"

#include <string.h>

/* Sets a squad's random stream apart from that of a unit with the same key. */
#define STREAM 0x5A0ADU

static const sk_squad_def default_def = {.abilities = SK_SQUAD_EVERYTHING, .spacing = 5.0f};
static const sk_order default_order = {.size = sizeof(sk_order), .radius = 15.0f};

void sk_squad_def_init(sk_squad_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_def, sizeof default_def);
}

void sk_order_init(sk_order *order, uint32_t size)
{
    ski_sized_init(order, size, &default_order, sizeof default_order);
}

/* How many squads have a lower key. */
static uint32_t rank_of(const ski_squads *squads, uint64_t group)
{
    uint32_t low = 0;
    uint32_t high = squads->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (squads->items[middle].def.group < group) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

ski_squad *ski_world_find_squad(const sk_world *world, uint64_t group)
{
    const ski_squads *squads = &world->commons.squads;
    uint32_t rank = rank_of(squads, group);
    return rank < squads->count && squads->items[rank].def.group == group ? &squads->items[rank]
                                                                          : NULL;
}

sk_status ski_find_squad(const sk_world *world, uint64_t group, ski_squad **out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    *out = ski_world_find_squad(world, group);
    if (*out == NULL) {
        ski_refuse(world, SK_NOT_FOUND, "that group has no squad");
        return SK_NOT_FOUND;
    }
    return SK_OK;
}

bool ski_squad_def_is_sound(const sk_squad_def *def)
{
    return def->group != 0 && def->formation <= SK_FORMATION_COLUMN &&
           ski_is_positive(def->spacing);
}

static sk_status read_def(const sk_world *world, const sk_squad_def *given, sk_squad_def *def)
{
    *def = default_def;
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    status = SKI_READ(*def, spacing, given);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the squad's def is NULL or has a wrong size");
    }
    if (!ski_squad_def_is_sound(def)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the squad's group is 0, or its formation or spacing is out of range");
    }
    return SK_OK;
}

bool ski_world_reserve_squads(sk_world *world, uint32_t count)
{
    ski_squads *squads = &world->commons.squads;
    if (count <= squads->capacity) {
        return true;
    }

    /* The parts come last, since they change the minds. */
    uint32_t capacity = count + squads->capacity / 8;
    ski_squad *items = ski_allocate(&world->allocator, capacity, sizeof *items);
    ski_grid free_squads = {0};
    if (items == NULL || !ski_grid_create(&free_squads, capacity, &world->allocator) ||
        !ski_world_create_squad_parts(world)) {
        ski_release(&world->allocator, items);
        ski_grid_destroy(&free_squads, &world->allocator);
        return false;
    }

    ski_grid_destroy(&world->free_squads, &world->allocator);
    world->free_squads = free_squads;
    if (squads->count > 0) {
        memcpy(items, squads->items, squads->count * sizeof *items);
    }

    ski_release(&world->allocator, squads->items);
    squads->items = items;
    squads->capacity = capacity;
    return true;
}

ski_squad *ski_world_insert_squad(sk_world *world, uint64_t group)
{
    ski_squads *squads = &world->commons.squads;
    uint32_t rank = rank_of(squads, group);
    ski_squad *squad = &squads->items[rank];
    memmove(squad + 1, squad, (squads->count++ - rank) * sizeof *squad);

    world->scene.roster_changed = true;
    return squad;
}

sk_status sk_squad_create(sk_world *world, const sk_squad_def *def)
{
    sk_squad_def ours;
    sk_status status = read_def(world, def, &ours);
    if (status != SK_OK) {
        return status;
    }

    ski_squads *squads = &world->commons.squads;
    if (ski_world_find_squad(world, ours.group) != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "that group has a squad already");
    }
    if (squads->count == world->def.max_units) {
        return ski_refuse(world, SK_FULL, "the world has as many squads as max_units");
    }
    if (!ski_world_reserve_squads(world, squads->count + 1)) {
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for the squad");
    }

    ski_squad *squad = ski_world_insert_squad(world, ours.group);
    *squad = (ski_squad){.def = ours, .order = default_order, .thought_at = world->commons.now};
    sk_random_seed(&squad->random, world->def.seed + STREAM, ours.group);
    return SK_OK;
}

sk_status sk_squad_set(sk_world *world, const sk_squad_def *def)
{
    sk_squad_def ours;
    ski_squad *squad;
    sk_status status = read_def(world, def, &ours);
    if (status == SK_OK) {
        status = ski_find_squad(world, ours.group, &squad);
    }
    if (status == SK_OK) {
        squad->def = ours;
        squad->next_thought = world->commons.now;
    }
    return status;
}

sk_status sk_squad_destroy(sk_world *world, uint64_t group)
{
    ski_squad *squad;
    sk_status status = ski_find_squad(world, group, &squad);
    if (status != SK_OK) {
        return status;
    }

    ski_squads *squads = &world->commons.squads;
    squads->count--;
    memmove(squad, squad + 1, (size_t)(&squads->items[squads->count] - squad) * sizeof *squad);
    world->scene.roster_changed = true;
    return SK_OK;
}

bool ski_order_is_sound(const sk_order *order)
{
    bool sound = order->kind <= SK_ORDER_ATTACK && order->point_count <= SK_MAX_ORDER_POINTS &&
                 (order->point_count > 0 || order->kind == SK_ORDER_HOLD) &&
                 ski_is_positive(order->radius);
    for (uint32_t i = 0; sound && i < SK_MAX_ORDER_POINTS; i++) {
        sound = sk_in_bounds(order->points[i]);
    }
    return sound;
}

sk_status sk_squad_give_order(sk_world *world, uint64_t group, const sk_order *order)
{
    ski_squad *squad;
    sk_status status = ski_find_squad(world, group, &squad);
    if (status != SK_OK) {
        return status;
    }

    sk_order ours = default_order;
    status = SKI_READ(ours, points, order);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the order is NULL or has a wrong size");
    }
    if (!ski_order_is_sound(&ours)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the order's kind, points or radius is wrong");
    }

    squad->order = ours;
    squad->order_point = 0;
    squad->order_serial++;
    return SK_OK;
}

sk_status sk_squad_get_order(const sk_world *world, uint64_t group, sk_order *out)
{
    ski_squad *squad;
    sk_status status = ski_find_squad(world, group, &squad);
    return status == SK_OK ? SKI_WRITE(out, squad->order) : status;
}

sk_status sk_squad_get_info(const sk_world *world, uint64_t group, sk_squad_info *out)
{
    ski_squad *squad;
    sk_status status = ski_find_squad(world, group, &squad);
    if (status != SK_OK) {
        return status;
    }

    sk_squad_info info = {
        .team = squad->team,
        .group = group,
        .leader = squad->leader,
        .detail = squad->detail,
        .position = squad->position,
        .order_point = squad->order_point,
    };
    for (uint32_t i = 0; i < squad->member_count; i++) {
        const ski_unit *member = &world->scene.units[squad->members[i]];
        info.member_count += ski_has_bot(member) && member->group == group && ski_in_play(member);
    }
    ski_tactics_describe(squad, &info);
    return SKI_WRITE(out, info);
}

sk_status sk_squad_get_contact(const sk_world *world, uint64_t group, uint32_t index,
                               sk_contact *out)
{
    ski_squad *squad;
    sk_status status = ski_find_squad(world, group, &squad);
    if (status != SK_OK) {
        return status;
    }

    const ski_commons *commons = &world->commons;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        if (contact->known && index-- == 0) {
            float age_s = ski_seconds(commons->now - ski_time_of(contact->belief.at));
            sk_contact described = {
                .source = contact->belief.source,
                .unit = contact->unit,
                .position = contact->belief.position,
                .velocity = contact->belief.velocity,
                .age_s = age_s,
                .confidence = sk_max(1.0f - age_s / commons->tuning.settings.squad.memory_time, 0),
            };
            return SKI_WRITE(out, described);
        }
    }
    return SK_NOT_FOUND;
}

sk_status sk_world_set_observers(sk_world *world, const sk_vec3 *points, uint32_t count)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (count > SK_MAX_OBSERVERS) {
        return ski_refuse(world, SK_FULL, "there are more than SK_MAX_OBSERVERS observers");
    }
    for (uint32_t i = 0; i < count; i++) {
        if (points == NULL || !sk_in_bounds(points[i])) {
            return ski_refuse(world, SK_BAD_ARGUMENT, "an observer is missing or out of bounds");
        }
    }

    for (uint32_t i = 0; i < count; i++) {
        world->observers.points[i] = points[i];
    }
    world->observers.point_count = count;
    return SK_OK;
}
