/* Learning the weights of waypoints from where fights happened. */
#include "world/checks.h"
#include "world/level_knowledge.h"
#include "world/world.h"

/* A fight counts in full at a waypoint, and not at all from this far. */
#define FIGHT_RANGE_M 12.0f
#define DAMAGE_A_FIGHT 100.0f

static void add_fight(sk_world *world, sk_vec3 position, float amount)
{
    ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    for (uint32_t i = 0; i < waypoints->count; i++) {
        sk_waypoint *def = &waypoints->items[i].def;
        float nearness = 1.0f - ski_distance_over_floors(def->position, position) / FIGHT_RANGE_M;
        if (waypoints->items[i].exists && nearness > 0.0f) {
            def->fights = sk_min(def->fights + amount * nearness, SKI_HUGE);
        }
    }
}

sk_status sk_report_fight(sk_world *world, sk_vec3 position, float amount)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(position) || !ski_is_amount(amount)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the fight's position or amount is out of range");
    }

    add_fight(world, position, amount);
    return SK_OK;
}

sk_status sk_world_count_hits_as_fights(sk_world *world, bool on)
{
    sk_status status = ski_check_world(world);
    if (status == SK_OK) {
        world->commons.patrols.counts_hits = on;
    }
    return status;
}

void ski_world_note_hit(sk_world *world, sk_vec3 position, float damage)
{
    if (world->commons.patrols.counts_hits) {
        add_fight(world, position, damage / DAMAGE_A_FIGHT);
    }
}

sk_status sk_world_apply_fights(sk_world *world, float trust)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (!(trust >= 0.0f && trust <= 1.0f)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the trust in fights must be from 0 to 1");
    }

    ski_waypoints *waypoints = &world->commons.patrols.waypoints;
    float total = 0.0f;
    float count = 0.0f;
    for (uint32_t i = 0; i < waypoints->count; i++) {
        total += waypoints->items[i].def.fights;
        count += waypoints->items[i].exists ? 1.0f : 0.0f;
    }

    for (uint32_t i = 0; i < waypoints->count; i++) {
        sk_waypoint *def = &waypoints->items[i].def;
        float against_mean = total > 0.0f ? def->fights / total * count : 1.0f;
        def->learned = 1.0f + (against_mean - 1.0f) * trust;
    }
    ski_waypoints_add_up(waypoints);
    return SK_OK;
}
