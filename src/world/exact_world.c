/* A whole world, to the last bit: first the members in its layout, and then its arrays. */
#include "base/memory.h"
#include "level/parts.h"
#include "level/placed.h"
#include "scene/ties.h"
#include "world/objectives.h"
#include "world/recorded_route.h"
#include "world/snapshot.h"
#include "world/squads.h"

#include <string.h>

#define LONGEST_STEP_US (10LL * SKI_SECOND)

/* Each item takes a byte at least, which bounds what a wrong count can make us allocate. */
static uint32_t most_items(const ski_codec *codec)
{
    return ski_is_reading(codec) ? (uint32_t)(codec->reader.left & INT32_MAX) : INT32_MAX;
}

/* Room for an array that is about to be read; otherwise the one that is there. */
static void *room_for(const ski_codec *codec, void *items, uint32_t count, size_t item_size)
{
    if (!ski_is_reading(codec)) {
        return items;
    }
    ski_release(&codec->world->allocator, items);
    return ski_allocate(&codec->world->allocator, count, item_size);
}

static void code_pickup(ski_codec *codec, sk_world *world, uint32_t slot)
{
    ski_pickup *pickup = &world->commons.pickups[slot];
    bool has_way = pickup->has_way;
    ski_code_items(codec, &ski_pickup_layout, pickup, 1);
    SKI_CODE(codec, BOOL, has_way);

    bool arms = pickup->def.kind == SK_PICKUP_WEAPON || pickup->def.kind == SK_PICKUP_AMMO;
    ski_expect(codec, !arms || pickup->def.weapon < codec->world->commons.weapon_count,
               "a pickup's weapon");
    ski_expect(codec, ski_bad_pickup_field(&pickup->def) == NULL, "a pickup");
    if (ski_is_reading(codec)) {
        pickup->has_way = has_way && ski_pickup_exists(pickup);
    }
    if (!pickup->has_way) {
        return;
    }

    ski_code_items(codec, &ski_place_layout, &pickup->place, 1);
    ski_expect(codec, pickup->place.polygon != SK_NONE, "a pickup's place");
    for (uint32_t polygon = 0; polygon < world->polygon_count; polygon++) {
        float *cost = ski_cost_of(&world->commons, slot, polygon);
        SKI_CODE_ARRAY(codec, COST, cost, sizeof *cost);
    }
}

static bool code_pickups(ski_codec *codec, sk_world *world)
{
    ski_commons *commons = &world->commons;
    ski_code_count(codec, &commons->pickup_count, world->def.max_pickups, "max_pickups");
    ski_expect(codec, commons->changes.upkeep.stale_pickups <= commons->pickup_count,
               "the pickups to cost");

    for (uint32_t slot = 0; slot < commons->pickup_count && !codec->fault; slot++) {
        if (ski_is_reading(codec) && !ski_world_make_room_for_costs(world, slot)) {
            return false;
        }
        code_pickup(codec, world, slot);
    }
    return true;
}

static void check_waypoint(ski_codec *codec, const ski_waypoint *waypoint, uint32_t count)
{
    ski_expect(codec, !waypoint->selected || waypoint->place.polygon != SK_NONE, "a waypoint");
    ski_expect(codec, ski_waypoint_fault(&waypoint->def) == NULL, "a waypoint");
    for (uint32_t i = 0; i < waypoint->def.link_count; i++) {
        ski_expect(codec, waypoint->def.links[i] < count, "a waypoint's link");
    }
}

static bool code_waypoints(ski_codec *codec, ski_waypoints *waypoints)
{
    ski_code_count(codec, &waypoints->count, most_items(codec), "the number of waypoints");
    if (ski_is_reading(codec)) {
        waypoints->capacity = waypoints->count;
        waypoints->items =
            room_for(codec, waypoints->items, waypoints->count, sizeof(ski_waypoint));
        if (waypoints->items == NULL) {
            return false;
        }
    }

    for (uint32_t i = 0; i < waypoints->count && codec->fault == NULL; i++) {
        ski_code_items(codec, &ski_waypoint_layout, &waypoints->items[i], 1);
        check_waypoint(codec, &waypoints->items[i], waypoints->count);
    }
    if (ski_is_reading(codec) && codec->fault == NULL) {
        ski_waypoints_add_up(waypoints);
    }
    return true;
}

static bool code_trail(ski_codec *codec, ski_trail *trail)
{
    ski_code_items(codec, &ski_trail_layout, trail, 1);
    bool is_free = trail->sample_count == 0 && trail->serial == 0 && !trail->selected;
    if (!ski_expect(codec, is_free || trail->sample_count >= 2, "a recorded route") || is_free) {
        return true;
    }

    trail->samples = room_for(codec, trail->samples, trail->sample_count, sizeof *trail->samples);
    for (uint32_t i = 0; trail->samples != NULL && i < trail->sample_count; i++) {
        const sk_route_sample *sample = &trail->samples[i];
        ski_code_items(codec, &ski_sample_layout, &trail->samples[i], 1);
        ski_expect(codec,
                   ski_sample_fault(sample) == NULL &&
                       (i == 0 || sample->time_s >= sample[-1].time_s),
                   "a sample of a route");
    }
    return trail->samples != NULL;
}

static bool code_trails(ski_codec *codec, sk_world *world)
{
    ski_patrols *patrols = &world->commons.patrols;
    uint32_t count = patrols->trails.count;
    ski_code_count(codec, &count, SK_MAX_ROUTES, "the number of routes");

    for (uint32_t i = 0; i < count && codec->fault == NULL; i++) {
        if (ski_is_reading(codec) &&
            !SKI_PUSH(&world->allocator, patrols->trails, (ski_trail){0})) {
            return false;
        }
        if (!code_trail(codec, &patrols->trails.items[i])) {
            return false;
        }
    }
    return true;
}

/* A link that was removed is kept too, since a path may still name it. */
static void code_added_links(ski_codec *codec, ski_changes *changes)
{
    for (uint32_t slot = 0; slot < SK_MAX_ADDED_LINKS; slot++) {
        sk_link *link = &changes->added_links[slot];
        sk_added_link *placed = &changes->added[slot];
        bool was_used = link->size != 0;
        SKI_CODE(codec, BOOL, was_used);
        if (!was_used) {
            ski_expect(codec, slot >= changes->added_count, "the number of added links");
            continue;
        }

        ski_code_items(codec, &ski_link_layout, link, 1);
        ski_code_items(codec, &ski_added_link_layout, placed, 1);
        ski_check_link(codec, link);
        ski_expect(codec,
                   placed->end.polygon != SK_NONE && placed->kind == link->kind &&
                       placed->cost >= 0.0f,
                   "an added link");
    }
}

static void code_ways(ski_codec *codec, sk_world *world)
{
    ski_commons *commons = &world->commons;
    ski_changes *changes = &commons->changes;
    size_t polygons = world->polygon_count;

    code_added_links(codec, changes);
    ski_expect(codec, polygons > 0 || !(changes->has_zones || changes->upkeep.is_stale),
               "the ways");
    if (commons->level == NULL) {
        return;
    }

    SKI_CODE_ARRAY(codec, BITS, changes->closed_links,
                   (changes->level_link_count + SK_MAX_ADDED_LINKS) / 8 + 1);
    SKI_CODE_ARRAY(codec, BITS, changes->closed_polygons, polygons / 8 + 1);
    SKI_CODE_ARRAY(codec, FLOAT, changes->polygon_costs, polygons * sizeof(float));
    SKI_CODE_ARRAY(codec, BITS, changes->islands, polygons * sizeof(uint32_t));
    SKI_CODE_ARRAY(codec, BOOL, commons->leads_home, polygons * sizeof(bool));
    SKI_CODE_ARRAY(codec, VECTOR, commons->mover_offsets, commons->mover_count * sizeof(sk_vec3));

    for (size_t i = 0; changes->has_zones && i < polygons; i++) {
        ski_expect(codec, changes->polygon_costs[i] >= 1.0f, "the cost of a zone");
    }
}

/* Which slots are in use, and the order in which the others will be. */
static void code_slots(ski_codec *codec, sk_world *world)
{
    ski_scene *scene = &world->scene;
    ski_code_constant(codec, scene->max_units, "max_units");
    ski_code_count(codec, &scene->unit_count, scene->max_units, "the number of units");

    bool *seen = world->handovers.moving;
    for (uint32_t rank = 0; rank < scene->max_units; rank++) {
        SKI_CODE_BELOW(codec, scene->by_key[rank], scene->max_units);
        uint32_t slot = scene->by_key[rank];
        SKI_CODE(codec, BITS, scene->units[slot].generation);

        if (ski_is_reading(codec)) {
            bool in_use = ski_generation_is_live(scene->units[slot].generation);
            ski_expect(codec, !seen[slot] && in_use == (rank < scene->unit_count), "a unit's slot");
            seen[slot] = true;
        }
    }
    if (ski_is_reading(codec)) {
        memset(seen, 0, scene->max_units * sizeof *seen);
    }
}

static void code_units(ski_codec *codec, sk_world *world)
{
    uint64_t last_key = 0;
    for (uint32_t rank = 0; rank < world->scene.unit_count && codec->fault == NULL; rank++) {
        ski_unit *unit = ski_scene_ranked(&world->scene, rank);
        bool has_bot = unit->mind != NULL;
        ski_code_items(codec, &ski_unit_layout, unit, 1);
        SKI_CODE(codec, BOOL, has_bot);

        ski_check_gear(codec, &unit->gear);
        ski_check_body(codec, &unit->build, &unit->state);
        ski_expect(codec, unit->key > last_key, "a unit's key");
        last_key = unit->key;
        if (ski_is_reading(codec) && codec->fault == NULL) {
            ski_tie(&world->scene, unit);
        }

        if (has_bot && ski_is_reading(codec) &&
            ski_expect(codec, world->bot_count < world->def.max_bots, "max_bots")) {
            ski_world_attach_blank_mind(world, unit);
        }
        if (unit->mind != NULL) {
            ski_code_mind(codec, unit->mind);
        }
    }
}

static void code_reports(ski_codec *codec, ski_scene *scene)
{
    ski_code_count(codec, &scene->sound_count, scene->max_sounds, "max_sounds");
    ski_code_items(codec, &ski_sound_layout, scene->sounds, scene->sound_count);
    ski_code_count(codec, &scene->projectile_count, scene->max_projectiles, "max_projectiles");
    ski_code_items(codec, &ski_projectile_layout, scene->projectiles, scene->projectile_count);
    ski_code_count(codec, &scene->smoke_count, scene->max_smokes, "max_smokes");
    ski_code_items(codec, &ski_smoke_layout, scene->smokes, scene->smoke_count);
}

static void code_director(ski_codec *codec, sk_world *world)
{
    ski_director *director = &world->director;
    const ski_director_state *state = &director->state;
    ski_code_items(codec, &ski_unit_record_layout, director->records, director->max_units);

    if ((state->on || state->change_count > 0) &&
        ski_expect_memory(codec, ski_director_reserve(director, &world->allocator))) {
        ski_code_items(codec, &ski_skill_change_layout, director->changes, director->max_units);
    }
    ski_expect(codec,
               state->first_change < director->max_units &&
                   state->change_count <= director->max_units,
               "the director's changes");
}

/* What the game has yet to read. */
static void code_outboxes(ski_codec *codec, sk_world *world)
{
    ski_handovers *handovers = &world->handovers;
    uint32_t events = world->event_count - world->events_read;
    uint32_t unread = handovers->count - handovers->read;

    ski_code_count(codec, &world->ray_count, ski_ray_capacity(world), "ray_source");
    ski_code_items(codec, &ski_ray_layout, world->rays, world->ray_count);
    ski_code_count(codec, &events, ski_event_capacity(world), "events");
    ski_code_items(codec, &ski_event_layout, &world->events[world->events_read], events);
    ski_code_count(codec, &unread, handovers->capacity, "the number of handovers");
    if (unread > 0 &&
        ski_expect_memory(codec, ski_handovers_reserve(handovers, &world->allocator))) {
        SKI_CODE_ARRAY(codec, BITS, &handovers->items[handovers->read],
                       unread * sizeof(sk_handover));
    }

    if (ski_is_reading(codec)) {
        world->event_count = events;
        handovers->count = unread;
    }
}

/* The workers' shares are added up, since another world may have other threads. */
static void code_stats(ski_codec *codec, sk_world *world)
{
    sk_world_stats total = ski_world_sum_work(world);
    SKI_CODE(codec, BITS, total);
    if (ski_is_reading(codec)) {
        world->workers[0].desk.stats = total;
    }
}

static void check_arms(ski_codec *codec, const ski_commons *commons)
{
    const ski_armoury *armoury = &commons->armoury;
    for (uint32_t i = 0; i < commons->weapon_count; i++) {
        ski_expect(codec, ski_bad_weapon_field(&commons->weapons[i]) == NULL, "a weapon");
    }
    for (uint32_t i = 0; i < armoury->round_count; i++) {
        ski_expect(codec, ski_bad_round_field(&armoury->rounds[i]) == NULL, "a kind of round");
    }
    for (uint32_t i = 0; i < armoury->launcher_count; i++) {
        ski_expect(codec, ski_launcher_fault(commons, &armoury->launchers[i]) == NULL,
                   "a launcher");
    }
}

static void code_body(ski_codec *codec, sk_body *body)
{
    SKI_CODE_ARRAY(codec, FLOAT, &body->radius, sizeof *body - offsetof(sk_body, radius));
    ski_expect(codec, ski_body_fault(body) == NULL, "the body");
}

bool ski_code_world(ski_codec *codec, sk_world *world)
{
    ski_commons *commons = &world->commons;
    SKI_CODE(codec, BITS, world->def.seed);
    code_body(codec, &commons->body);
    ski_code_items(codec, &ski_world_layout, world, 1);
    ski_code_items(codec, &ski_weapon_layout, commons->weapons, commons->weapon_count);
    check_arms(codec, commons);
    ski_expect(codec,
               commons->now >= 0 && commons->now < SKI_NEVER / 2 && commons->step >= 0 &&
                   commons->step <= LONGEST_STEP_US,
               "the clock");

    if (!code_pickups(codec, world) || !code_waypoints(codec, &commons->patrols.waypoints) ||
        !code_trails(codec, world) || !ski_code_squads(codec, world)) {
        return false;
    }

    code_ways(codec, world);
    code_slots(codec, world);
    code_units(codec, world);
    code_reports(codec, &world->scene);
    code_director(codec, world);
    code_outboxes(codec, world);
    code_stats(codec, world);
    return true;
}
