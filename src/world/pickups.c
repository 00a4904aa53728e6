/* The world's pickups, each with the cost of getting to it from everywhere. */
#include "base/memory.h"
#include "base/sized.h"
#include "world/checks.h"
#include "world/pickup_ways.h"
#include "world/world.h"

static const sk_pickup_def defaults = {.amount = 25.0f, .weapon = SK_NONE};

void sk_pickup_def_init(sk_pickup_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

const char *ski_bad_pickup_field(const sk_pickup_def *def)
{
    const ski_field_check checks[] = {
        {"kind", def->kind <= SK_PICKUP_BOOST},       {"position", sk_in_bounds(def->position)},
        {"amount", ski_is_amount(def->amount)},       {"limit", ski_is_amount(def->limit)},
        {"respawn_s", ski_is_amount(def->respawn_s)},
    };
    return ski_first_bad_field(checks, sizeof checks / sizeof *checks);
}

static sk_status check_def(const sk_world *world, const sk_pickup_def *def)
{
    const char *bad_field = ski_bad_pickup_field(def);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the pickup's def");
    }

    bool needs_weapon = def->kind == SK_PICKUP_WEAPON || def->kind == SK_PICKUP_AMMO;
    if (needs_weapon && def->weapon >= world->commons.weapon_count) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the pickup's weapon does not exist");
    }
    return SK_OK;
}

bool ski_world_make_room_for_costs(sk_world *world, uint32_t slot)
{
    float **table = &world->commons.pickup_costs[slot / SKI_PICKUPS_A_TABLE];
    if (*table == NULL) {
        *table = ski_allocate(&world->allocator, world->polygon_count,
                              SKI_PICKUPS_A_TABLE * sizeof **table);
    }
    return *table != NULL;
}

void ski_world_cost_pickup(sk_world *world, uint32_t slot)
{
    const ski_commons *commons = &world->commons;
    ski_pickup *pickup = &commons->pickups[slot];
    if (!pickup->has_way) {
        return;
    }

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.to = pickup->place.position;
    query.area_costs[SK_AREA_WATER] = commons->tuning.settings.paths.water_cost;
    ski_changes_apply(&commons->changes, &query);

    pickup->in_trap = !commons->leads_home[pickup->place.polygon];

    float *costs = commons->changes.upkeep.costs;
    sk_path_costs_to(ski_world_finder(world), &query, costs, world->polygon_count);
    for (uint32_t polygon = 0; polygon < world->polygon_count; polygon++) {
        *ski_cost_of(commons, slot, polygon) = costs[polygon];
    }
}

static void survey(sk_world *world, uint32_t slot)
{
    ski_pickup *pickup = &world->commons.pickups[slot];
    pickup->stand = pickup->def.position;
    pickup->place = (sk_place){0};
    pickup->link = SK_NONE;

    pickup->has_way = world->polygon_count > 0 && ski_find_way_to_pickup(&world->commons, pickup);
    ski_world_cost_pickup(world, slot);
}

void ski_world_survey_pickups(sk_world *world)
{
    for (uint32_t slot = 0; slot < world->commons.pickup_count; slot++) {
        if (ski_pickup_exists(&world->commons.pickups[slot])) {
            survey(world, slot);
        }
    }
}

sk_status sk_pickup_create(sk_world *world, const sk_pickup_def *def, sk_pickup_id *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_pickup_def ours = defaults;
    status = SKI_READ(ours, respawn_s, def);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the pickup's def is NULL or has a wrong size");
    }
    status = check_def(world, &ours);
    if (status != SK_OK) {
        return status;
    }

    ski_commons *commons = &world->commons;
    uint32_t slot = 0;
    while (slot < commons->pickup_count && ski_pickup_exists(&commons->pickups[slot])) {
        slot++;
    }
    if (slot == world->def.max_pickups) {
        return ski_refuse(world, SK_FULL, "the world has max_pickups pickups");
    }

    if (!ski_world_make_room_for_costs(world, slot)) {
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for the pickup");
    }

    uint32_t generation = commons->pickups[slot].generation + 1;
    commons->pickups[slot] = (ski_pickup){.def = ours, .generation = generation};
    survey(world, slot);
    commons->pickup_count += slot == commons->pickup_count;
    if (out != NULL) {
        *out = (sk_pickup_id){slot, generation};
    }
    return SK_OK;
}

static sk_status find_pickup(sk_world *world, sk_pickup_id id, ski_pickup **out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    *out = id.slot < world->commons.pickup_count ? &world->commons.pickups[id.slot] : NULL;
    if (*out == NULL || (*out)->generation != id.generation || !ski_pickup_exists(*out)) {
        ski_refuse(world, SK_STALE_ID, "there is no pickup with that id");
        return SK_STALE_ID;
    }
    return SK_OK;
}

sk_status sk_pickup_destroy(sk_world *world, sk_pickup_id pickup)
{
    ski_pickup *found;
    sk_status status = find_pickup(world, pickup, &found);
    if (status == SK_OK) {
        found->has_way = false;
        found->generation++;
    }
    return status;
}

sk_status sk_pickup_set_active(sk_world *world, sk_pickup_id pickup, bool active)
{
    ski_pickup *found;
    sk_status status = find_pickup(world, pickup, &found);
    if (status != SK_OK) {
        return status;
    }

    if (active) {
        found->returns_at = 0;
    } else if (found->returns_at == 0) {
        ski_time away = ski_duration(found->def.respawn_s);
        found->returns_at = away > 0 ? world->commons.now + away : SKI_NEVER;
    }
    return SK_OK;
}
