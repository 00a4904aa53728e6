/* What the rest of a world is made of. Its arrays are coded in exact_world.c. */
#include "world/layouts.h"

#include "world/snapshot.h"

// clang-format off
const ski_layout ski_weapon_layout = SKI_LAYOUT(
    sk_weapon_def,
    SKI_FIELD(sk_weapon_def, size, BITS),
    SKI_BELOW(sk_weapon_def, weapon_class, SKI_WEAPON_CLASS_COUNT),
    SKI_RUN(sk_weapon_def, damage, loudness, FLOAT),
    SKI_RUN(sk_weapon_def, magazine, occasions, BITS),
    SKI_BELOW(sk_weapon_def, gadget_aim, SK_GADGET_ON_SELF + 1));

static const ski_layout pickup_def_layout = SKI_LAYOUT(
    sk_pickup_def,
    SKI_FIELD(sk_pickup_def, size, BITS),
    SKI_BELOW(sk_pickup_def, kind, SK_PICKUP_BOOST + 1),
    SKI_FIELD(sk_pickup_def, position, VECTOR),
    SKI_RUN(sk_pickup_def, amount, limit, FLOAT),
    SKI_FIELD(sk_pickup_def, weapon, BITS),
    SKI_FIELD(sk_pickup_def, respawn_s, FLOAT));

const ski_layout ski_pickup_layout = SKI_LAYOUT(
    ski_pickup,
    SKI_STRUCT(ski_pickup, def, pickup_def_layout),
    SKI_FIELD(ski_pickup, generation, BITS),
    SKI_FIELD(ski_pickup, in_trap, BOOL),
    SKI_FIELD(ski_pickup, has_way, WIRING),
    SKI_FIELD(ski_pickup, stand, VECTOR),
    SKI_FIELD(ski_pickup, place, WIRING),
    SKI_FIELD(ski_pickup, link, LINK),
    SKI_FIELD(ski_pickup, returns_at, TIME));

static const ski_layout objective_def_layout = SKI_LAYOUT(
    sk_objective_def,
    SKI_RUN(sk_objective_def, size, team, BITS),
    SKI_BELOW(sk_objective_def, task, SK_TASK_HUNT + 1),
    SKI_BELOW(sk_objective_def, pressing, SK_PRESSING_OVER_FIGHT + 1),
    SKI_FIELD(sk_objective_def, position, VECTOR),
    SKI_FIELD(sk_objective_def, radius, FLOAT),
    SKI_RUN(sk_objective_def, unit, assignee, UNIT),
    SKI_RUN(sk_objective_def, priority, share, FLOAT),
    SKI_RUN(sk_objective_def, least, most, BITS),
    SKI_FIELD(sk_objective_def, role, TEXT));

static const ski_layout objective_layout = SKI_LAYOUT(
    ski_objective,
    SKI_STRUCT(ski_objective, def, objective_def_layout),
    SKI_FIELD(ski_objective, generation, BITS),
    SKI_FIELD(ski_objective, manned_since, TIME),
    SKI_FIELD(ski_objective, manned_at, TIME));

static const ski_layout flag_def_layout = SKI_LAYOUT(
    sk_flag_def,
    SKI_RUN(sk_flag_def, size, team, BITS),
    SKI_FIELD(sk_flag_def, home, VECTOR));

static const ski_layout flag_layout = SKI_LAYOUT(
    ski_flag,
    SKI_STRUCT(ski_flag, def, flag_def_layout),
    SKI_FIELD(ski_flag, generation, BITS),
    SKI_BELOW(ski_flag, state, SKI_FLAG_DROPPED + 1),
    SKI_FIELD(ski_flag, carrier, UNIT),
    SKI_FIELD(ski_flag, position, VECTOR));

static const ski_layout objectives_layout = SKI_LAYOUT(
    ski_objectives,
    SKI_STRUCT(ski_objectives, slots, objective_layout),
    SKI_STRUCT(ski_objectives, flags, flag_layout),
    SKI_BELOW(ski_objectives, count, SKI_OBJECTIVE_SLOTS + 1),
    SKI_FIELD(ski_objectives, changed, BOOL),
    SKI_FIELD(ski_objectives, next_handout, TIME));

static const ski_layout waypoint_def_layout = SKI_LAYOUT(
    sk_waypoint,
    SKI_RUN(sk_waypoint, size, flags, BITS),
    SKI_FIELD(sk_waypoint, position, VECTOR),
    SKI_RUN(sk_waypoint, weight, fights, FLOAT),
    SKI_FIELD(sk_waypoint, name, TEXT),
    SKI_FIELD(sk_waypoint, sets, TEXT),
    SKI_BELOW(sk_waypoint, link_count, SK_MAX_WAYPOINT_LINKS + 1),
    SKI_FIELD(sk_waypoint, links, BITS));

const ski_layout ski_waypoint_layout = SKI_LAYOUT(
    ski_waypoint,
    SKI_STRUCT(ski_waypoint, def, waypoint_def_layout),
    SKI_STRUCT(ski_waypoint, place, ski_place_layout),
    SKI_FIELD(ski_waypoint, exists, BOOL),
    SKI_FIELD(ski_waypoint, generated, BOOL),
    SKI_FIELD(ski_waypoint, selected, BOOL),
    SKI_FIELD(ski_waypoint, weights_so_far, WIRING));

const ski_layout ski_sample_layout = SKI_LAYOUT(
    sk_route_sample,
    SKI_RUN(sk_route_sample, size, flags, BITS),
    SKI_FIELD(sk_route_sample, time_s, FLOAT),
    SKI_FIELD(sk_route_sample, position, VECTOR),
    SKI_RUN(sk_route_sample, speed, pitch, FLOAT));

const ski_layout ski_trail_layout = SKI_LAYOUT(
    ski_trail,
    SKI_POINTER(ski_trail, samples),
    SKI_BELOW(ski_trail, sample_count, SK_MAX_ROUTE_SAMPLES + 1),
    SKI_FIELD(ski_trail, serial, BITS),
    SKI_FIELD(ski_trail, weight, FLOAT),
    SKI_FIELD(ski_trail, sets, TEXT),
    SKI_FIELD(ski_trail, selected, BOOL));

static const ski_layout patrols_layout = SKI_LAYOUT(
    ski_patrols,
    SKI_FIELD(ski_patrols, set, TEXT),
    SKI_FIELD(ski_patrols, waypoints, WIRING),
    SKI_FIELD(ski_patrols, trails, WIRING),
    SKI_FIELD(ski_patrols, last_serial, BITS),
    SKI_FIELD(ski_patrols, counts_hits, BOOL));

const ski_layout ski_added_link_layout = SKI_LAYOUT(
    sk_added_link,
    SKI_STRUCT(sk_added_link, start, ski_place_layout),
    SKI_STRUCT(sk_added_link, end, ski_place_layout),
    SKI_FIELD(sk_added_link, kind, BITS),
    SKI_FIELD(sk_added_link, cost, FLOAT));

static const ski_layout zone_layout = SKI_LAYOUT(
    ski_zone,
    SKI_FIELD(ski_zone, exists, BOOL),
    SKI_FIELD(ski_zone, min, VECTOR),
    SKI_FIELD(ski_zone, max, VECTOR),
    SKI_FIELD(ski_zone, cost, FLOAT));

static const ski_layout upkeep_layout = SKI_LAYOUT(
    ski_upkeep,
    SKI_POINTER(ski_upkeep, costs),
    SKI_FIELD(ski_upkeep, is_stale, BOOL),
    SKI_BELOW(ski_upkeep, stale_pickups, SK_MAX_PICKUPS + 1),
    SKI_BELOW(ski_upkeep, last_pickup, SK_MAX_PICKUPS + 1));

static const ski_layout changes_layout = SKI_LAYOUT(
    ski_changes,
    SKI_FIELD(ski_changes, revision, BITS),
    SKI_RUN(ski_changes, level_link_count, closed_links, WIRING),
    SKI_BELOW(ski_changes, added_count, SK_MAX_ADDED_LINKS + 1),
    SKI_RUN(ski_changes, added, added_links, WIRING),
    SKI_STRUCT(ski_changes, zones, zone_layout),
    SKI_FIELD(ski_changes, has_zones, BOOL),
    SKI_RUN(ski_changes, closed_polygons, islands, WIRING),
    SKI_STRUCT(ski_changes, upkeep, upkeep_layout));

static const ski_layout commons_layout = SKI_LAYOUT(
    ski_commons,
    SKI_RUN(ski_commons, level, tuning, WIRING),
    SKI_FIELD(ski_commons, now, TIME),
    SKI_FIELD(ski_commons, step, TIME),
    SKI_FIELD(ski_commons, step_count, BITS),
    SKI_FIELD(ski_commons, weapons, WIRING),
    SKI_BELOW(ski_commons, weapon_count, SK_MAX_WEAPONS + 1),
    SKI_POINTER(ski_commons, pickups),
    SKI_FIELD(ski_commons, pickup_count, WIRING),
    SKI_FIELD(ski_commons, pickup_costs, WIRING),
    SKI_STRUCT(ski_commons, objectives, objectives_layout),
    SKI_STRUCT(ski_commons, patrols, patrols_layout),
    SKI_STRUCT(ski_commons, changes, changes_layout),
    SKI_FIELD(ski_commons, squads, WIRING),
    SKI_STRUCT(ski_commons, armoury, ski_armoury_layout),
    SKI_POINTER(ski_commons, leads_home),
    SKI_FIELD(ski_commons, mover_count, WIRING),
    SKI_POINTER(ski_commons, mover_offsets));

const ski_layout ski_sound_layout = SKI_LAYOUT(
    ski_sound,
    SKI_FIELD(ski_sound, source, UNIT),
    SKI_FIELD(ski_sound, position, VECTOR),
    SKI_FIELD(ski_sound, range, FLOAT));

const ski_layout ski_projectile_layout = SKI_LAYOUT(
    ski_projectile,
    SKI_FIELD(ski_projectile, owner, BITS),
    SKI_BELOW(ski_projectile, weapon, SK_MAX_WEAPONS),
    SKI_FIELD(ski_projectile, position, VECTOR),
    SKI_FIELD(ski_projectile, velocity, VECTOR));

const ski_layout ski_smoke_layout = SKI_LAYOUT(
    ski_smoke,
    SKI_FIELD(ski_smoke, centre, VECTOR),
    SKI_FIELD(ski_smoke, radius, FLOAT),
    SKI_FIELD(ski_smoke, clears_at, TIME));

const ski_layout ski_event_layout = SKI_LAYOUT(
    sk_event,
    SKI_RUN(sk_event, size, other, BITS),
    SKI_FIELD(sk_event, position, VECTOR),
    SKI_FIELD(sk_event, index, BITS));

const ski_layout ski_ray_layout = SKI_LAYOUT(
    sk_ray,
    SKI_FIELD(sk_ray, ticket, BITS),
    SKI_RUN(sk_ray, from, to, VECTOR),
    SKI_RUN(sk_ray, asker, unused, BITS));

static const ski_layout backfill_state_layout = SKI_LAYOUT(
    ski_backfill_state,
    SKI_FIELD(ski_backfill_state, random, BITS),
    SKI_FIELD(ski_backfill_state, next_join, TIME),
    SKI_BELOW(ski_backfill_state, room_size, SKI_MAX_UNITS + 1),
    SKI_BELOW(ski_backfill_state, team_count, SK_MAX_BACKFILL_TEAMS + 1),
    SKI_BELOW(ski_backfill_state, level, SK_MAX_SKILL_LEVELS + 1),
    SKI_FIELD(ski_backfill_state, last_leaver, BITS),
    SKI_FIELD(ski_backfill_state, on, BOOL),
    SKI_FIELD(ski_backfill_state, filling, BOOL));

static const ski_layout backfill_layout = SKI_LAYOUT(
    ski_backfill,
    SKI_STRUCT(ski_backfill, state, backfill_state_layout),
    SKI_POINTER(ski_backfill, names),
    SKI_FIELD(ski_backfill, name_count, WIRING));

static const ski_layout standing_layout = SKI_LAYOUT(
    ski_standing,
    SKI_FIELD(ski_standing, score, FLOAT),
    SKI_FIELD(ski_standing, recent, FLOAT));

static const ski_layout team_record_layout = SKI_LAYOUT(
    ski_team_record,
    SKI_FIELD(ski_team_record, team, BITS),
    SKI_STRUCT(ski_team_record, standing, standing_layout),
    SKI_FIELD(ski_team_record, has_score, BOOL),
    SKI_FIELD(ski_team_record, pinned, BOOL));

const ski_layout ski_unit_record_layout = SKI_LAYOUT(
    ski_unit_record,
    SKI_FIELD(ski_unit_record, changed_at, TIME),
    SKI_FIELD(ski_unit_record, generation, BITS),
    SKI_FIELD(ski_unit_record, last_step, BITS),
    SKI_FIELD(ski_unit_record, kills, FLOAT),
    SKI_FIELD(ski_unit_record, deaths, FLOAT),
    SKI_STRUCT(ski_unit_record, standing, standing_layout),
    SKI_FIELD(ski_unit_record, pinned, BOOL),
    SKI_FIELD(ski_unit_record, has_fought, BOOL),
    SKI_FIELD(ski_unit_record, restored, BOOL),
    SKI_FIELD(ski_unit_record, skill, FLOAT),
    SKI_FIELD(ski_unit_record, certainty, FLOAT),
    SKI_FIELD(ski_unit_record, earlier_matches, BITS));

const ski_layout ski_skill_change_layout = SKI_LAYOUT(
    sk_skill_change,
    SKI_RUN(sk_skill_change, size, to, BITS),
    SKI_RUN(sk_skill_change, kill_rate, lead, FLOAT));

static const ski_layout director_state_layout = SKI_LAYOUT(
    ski_director_state,
    SKI_FIELD(ski_director_state, reviewed_at, TIME),
    SKI_FIELD(ski_director_state, changed_at, TIME),
    SKI_FIELD(ski_director_state, last_favour, BITS),
    SKI_FIELD(ski_director_state, recent_kills, FLOAT),
    SKI_FIELD(ski_director_state, recent_s, FLOAT),
    SKI_FIELD(ski_director_state, pressure, FLOAT),
    SKI_FIELD(ski_director_state, first_change, BITS),
    SKI_FIELD(ski_director_state, change_count, BITS),
    SKI_BELOW(ski_director_state, team_count, SK_MAX_DIRECTED_TEAMS + 1),
    SKI_STRUCT(ski_director_state, teams, team_record_layout),
    SKI_FIELD(ski_director_state, on, BOOL),
    SKI_FIELD(ski_director_state, fighting, BOOL),
    SKI_FIELD(ski_director_state, owes_starting, BOOL));

static const ski_layout director_layout = SKI_LAYOUT(
    ski_director,
    SKI_STRUCT(ski_director, state, director_state_layout),
    SKI_POINTER(ski_director, records),
    SKI_POINTER(ski_director, changes),
    SKI_FIELD(ski_director, max_units, WIRING));

static const ski_layout scene_layout = SKI_LAYOUT(
    ski_scene,
    SKI_POINTER(ski_scene, units),
    SKI_FIELD(ski_scene, max_units, WIRING),
    SKI_POINTER(ski_scene, by_key),
    SKI_POINTER(ski_scene, sleep),
    SKI_FIELD(ski_scene, ties, WIRING),
    SKI_FIELD(ski_scene, unit_count, WIRING),
    SKI_RUN(ski_scene, moves_by_key, roster_changed, WIRING),
    SKI_FIELD(ski_scene, self, WIRING),
    SKI_FIELD(ski_scene, server, WIRING),
    SKI_RUN(ski_scene, grid, crowded, WIRING),
    SKI_POINTER(ski_scene, sounds),
    SKI_FIELD(ski_scene, sound_count, WIRING),
    SKI_FIELD(ski_scene, max_sounds, WIRING),
    SKI_POINTER(ski_scene, projectiles),
    SKI_FIELD(ski_scene, projectile_count, WIRING),
    SKI_FIELD(ski_scene, max_projectiles, WIRING),
    SKI_POINTER(ski_scene, smokes),
    SKI_FIELD(ski_scene, smoke_count, WIRING),
    SKI_FIELD(ski_scene, max_smokes, WIRING));

const ski_layout ski_world_layout = SKI_LAYOUT(
    sk_world,
    SKI_RUN(sk_world, def, allocator, WIRING),
    SKI_STRUCT(sk_world, commons, commons_layout),
    SKI_STRUCT(sk_world, scene, scene_layout),
    SKI_STRUCT(sk_world, director, director_layout),
    SKI_STRUCT(sk_world, backfill, backfill_layout),
    SKI_STRUCT(sk_world, observers, ski_observers_layout),
    SKI_FIELD(sk_world, peace, BITS),
    SKI_FIELD(sk_world, handovers, WIRING),
    SKI_FIELD(sk_world, polygon_count, WIRING),
    SKI_FIELD(sk_world, next_key, BITS),
    SKI_FIELD(sk_world, stepping, WIRING),
    SKI_FIELD(sk_world, sync_seed, WIRING),
    SKI_POINTER(sk_world, registry),
    SKI_POINTER(sk_world, lists),
    SKI_POINTER(sk_world, bot_actions),
    SKI_POINTER(sk_world, drone_actions),
    SKI_POINTER(sk_world, mind_memory),
    SKI_FIELD(sk_world, mind_stride, WIRING),
    SKI_POINTER(sk_world, parts),
    SKI_POINTER(sk_world, free_minds),
    SKI_FIELD(sk_world, bot_count, WIRING),
    SKI_FIELD(sk_world, awake, WIRING),
    SKI_FIELD(sk_world, free_squads, WIRING),
    SKI_POINTER(sk_world, workers),
    SKI_POINTER(sk_world, rays),
    SKI_POINTER(sk_world, ray_answers),
    SKI_FIELD(sk_world, ray_count, WIRING),
    SKI_POINTER(sk_world, events),
    SKI_FIELD(sk_world, event_count, WIRING),
    SKI_FIELD(sk_world, events_read, WIRING),
    SKI_FIELD(sk_world, overflows, BITS));

static const ski_layout *const outermost[] = {
    &ski_unit_layout,       &ski_mind_layout,     &ski_probe_layout, &ski_weapon_layout,
    &ski_pickup_layout,     &ski_waypoint_layout, &ski_trail_layout, &ski_sample_layout,
    &ski_added_link_layout, &ski_sound_layout,    &ski_smoke_layout, &ski_projectile_layout,
    &ski_event_layout,      &ski_ray_layout,      &ski_world_layout, &ski_unit_record_layout,
    &ski_skill_change_layout, &ski_squad_layout,    &ski_role_layout,  &ski_lob_task_layout,
    &ski_drone_layout,      &ski_glimpse_layout,
};
// clang-format on

#define OUTERMOST_COUNT (sizeof outermost / sizeof outermost[0])

/* Raise it when what is coded by hand changes between two releases. */
#define REVISION 1U

const char *ski_layouts_gap(void)
{
    const char *gap = NULL;
    for (size_t i = 0; i < OUTERMOST_COUNT && gap == NULL; i++) {
        gap = ski_layout_gap(outermost[i]);
    }
    return gap;
}

uint64_t ski_layouts_fingerprint(void)
{
    uint64_t hash = sk_hash(REVISION, SK_VERSION, sizeof SK_VERSION);
    for (size_t i = 0; i < OUTERMOST_COUNT; i++) {
        hash = ski_layout_fingerprint(hash, outermost[i]);
    }
    return ski_action_states_fingerprint(hash);
}
