/* What a unit and its mind are made of. */
#include "world/layouts.h"

// clang-format off
const ski_layout ski_place_layout = SKI_LAYOUT(
    sk_place,
    SKI_FIELD(sk_place, position, VECTOR),
    SKI_FIELD(sk_place, polygon, POLYGON));

const ski_layout ski_link_layout = SKI_LAYOUT(
    sk_link,
    SKI_BELOW(sk_link, size, sizeof(sk_link) + 1),
    SKI_FIELD(sk_link, kind, BITS),
    SKI_RUN(sk_link, start, via, VECTOR),
    SKI_RUN(sk_link, speed, cost, FLOAT),
    SKI_FIELD(sk_link, mover, BITS));

static const ski_layout state_layout = SKI_LAYOUT(
    sk_unit_state,
    SKI_RUN(sk_unit_state, size, flags, BITS),
    SKI_RUN(sk_unit_state, position, velocity, VECTOR),
    SKI_RUN(sk_unit_state, yaw, armour, FLOAT),
    SKI_BELOW_OR_NONE(sk_unit_state, weapon, SK_MAX_WEAPONS),
    SKI_BELOW(sk_unit_state, stance, SK_STANCE_PRONE + 1));

static const ski_layout build_layout = SKI_LAYOUT(
    ski_build,
    SKI_FIELD(ski_build, radius, FLOAT),
    SKI_FIELD(ski_build, height, FLOAT),
    SKI_FIELD(ski_build, eye_height, FLOAT),
    SKI_FIELD(ski_build, max_health, FLOAT),
    SKI_RUN(ski_build, max_armour, plating, FLOAT),
    SKI_RUN(ski_build, kind, traits, BITS));

static const ski_layout carried_layout = SKI_LAYOUT(
    ski_carried,
    SKI_BELOW(ski_carried, weapon, SK_MAX_WEAPONS),
    SKI_FIELD(ski_carried, loaded, BITS),
    SKI_FIELD(ski_carried, reserve, BITS));

static const ski_layout kind_of_round_layout = SKI_LAYOUT(
    uint8_t,
    {"a kind of round", 0, sizeof(uint8_t), SKI_KIND_BELOW, SK_MAX_ROUNDS, NULL});

static const ski_layout pouch_layout = SKI_LAYOUT(
    ski_pouch,
    SKI_FIELD(ski_pouch, counts, BITS),
    SKI_STRUCT(ski_pouch, kinds, kind_of_round_layout),
    SKI_BELOW(ski_pouch, count, SK_MAX_CARRIED_ROUNDS + 1));

static const ski_layout gear_layout = SKI_LAYOUT(
    ski_gear,
    SKI_STRUCT(ski_gear, items, carried_layout),
    SKI_BELOW(ski_gear, count, SK_MAX_CARRIED + 1),
    SKI_STRUCT(ski_gear, rounds, pouch_layout),
    SKI_STRUCT(ski_gear, withheld, pouch_layout));

const ski_layout ski_fix_layout = SKI_LAYOUT(
    ski_fix,
    SKI_FIELD(ski_fix, at, STAMP),
    SKI_BELOW(ski_fix, source, SK_CONTACT_IN_SIGHT + 1),
    SKI_FIELD(ski_fix, airborne, BOOL),
    SKI_RUN(ski_fix, position, velocity, VECTOR));

static const ski_layout contact_layout = SKI_LAYOUT(
    ski_contact,
    SKI_FIELD(ski_contact, unit, UNIT),
    SKI_STRUCT(ski_contact, belief, ski_fix_layout),
    SKI_STRUCT(ski_contact, news, ski_fix_layout),
    SKI_FIELD(ski_contact, news_due, TIME),
    SKI_RUN(ski_contact, drift_x, height, FLOAT),
    SKI_RUN(ski_contact, attacked_at, unchased_until, STAMP),
    SKI_FIELD(ski_contact, known, BOOL),
    SKI_RUN(ski_contact, human, armoured, BOOL),
    SKI_FIELD(ski_contact, moves_later, BOOL),
    SKI_FIELD(ski_contact, seen_by_chest, BOOL),
    SKI_FIELD(ski_contact, left_view, BOOL));

static const ski_layout memory_layout = SKI_LAYOUT(
    ski_memory,
    SKI_STRUCT(ski_memory, contacts, contact_layout));

const ski_layout ski_personality_layout = SKI_LAYOUT(
    ski_personality,
    SKI_FIELD(ski_personality, boldness, FLOAT),
    SKI_FIELD(ski_personality, liveliness, FLOAT),
    SKI_FIELD(ski_personality, deftness, FLOAT),
    SKI_BELOW(ski_personality, favourite_class, SKI_WEAPON_CLASS_COUNT));

const ski_layout ski_mood_layout = SKI_LAYOUT(
    ski_mood,
    SKI_FIELD(ski_mood, until, TIME),
    SKI_FIELD(ski_mood, fresh, BOOL),
    SKI_FIELD(ski_mood, turn_speed, FLOAT),
    SKI_FIELD(ski_mood, aim_speed, FLOAT),
    SKI_FIELD(ski_mood, lead, FLOAT),
    SKI_FIELD(ski_mood, run_speed, FLOAT),
    SKI_FIELD(ski_mood, target_distance, FLOAT));

static const ski_layout danger_layout = SKI_LAYOUT(
    ski_danger,
    SKI_FIELD(ski_danger, seen_at, TIME),
    SKI_FIELD(ski_danger, noticed_at, TIME),
    SKI_FIELD(ski_danger, position, VECTOR),
    SKI_FIELD(ski_danger, velocity, VECTOR),
    SKI_BELOW(ski_danger, weapon, SK_MAX_WEAPONS));

static const ski_layout missed_layout = SKI_LAYOUT(
    ski_missed_pickup,
    SKI_FIELD(ski_missed_pickup, slot, BITS),
    SKI_FIELD(ski_missed_pickup, until, STAMP));

static const ski_layout ray_slot_layout = SKI_LAYOUT(
    ski_ray_slot,
    SKI_FIELD(ski_ray_slot, asked_us, LOW_TIME),
    SKI_FIELD(ski_ray_slot, step, BITS),
    SKI_BELOW(ski_ray_slot, state, SK_RAY_EXPIRED + 1),
    SKI_FIELD(ski_ray_slot, used, BOOL));

const ski_layout ski_glimpse_layout = SKI_LAYOUT(
    ski_glimpse,
    SKI_FIELD(ski_glimpse, unit, UNIT),
    SKI_FIELD(ski_glimpse, seen_us, LOW_TIME),
    SKI_RUN(ski_glimpse, position, velocity, VECTOR),
    SKI_RUN(ski_glimpse, airborne, at_chest, BOOL),
    SKI_BELOW(ski_glimpse, weapon, SK_MAX_WEAPONS));

const ski_layout ski_probe_layout = SKI_LAYOUT(
    ski_probe,
    SKI_STRUCT(ski_probe, ray, ray_slot_layout),
    SKI_STRUCT(ski_probe, glimpse, ski_glimpse_layout));

const ski_layout ski_errand_layout = SKI_LAYOUT(
    ski_errand,
    SKI_FIELD(ski_errand, pickup, BITS),
    SKI_FIELD(ski_errand, appeal, FLOAT));

static const ski_layout objective_id_layout = SKI_LAYOUT(
    sk_objective_id,
    SKI_BELOW(sk_objective_id, slot, SKI_OBJECTIVE_SLOTS),
    SKI_FIELD(sk_objective_id, generation, BITS));

static const ski_layout duty_layout = SKI_LAYOUT(
    ski_duty,
    SKI_STRUCT(ski_duty, objective, objective_id_layout),
    SKI_BELOW(ski_duty, task, SK_TASK_HUNT + 1),
    SKI_BELOW(ski_duty, pressing, SK_PRESSING_OVER_FIGHT + 1),
    SKI_BELOW(ski_duty, standing, SKI_DUTY_STRAYED + 1),
    SKI_FIELD(ski_duty, is_assignee, BOOL),
    SKI_FIELD(ski_duty, place, VECTOR),
    SKI_FIELD(ski_duty, velocity, VECTOR),
    SKI_FIELD(ski_duty, radius, FLOAT),
    SKI_FIELD(ski_duty, quarry, UNIT),
    SKI_STRUCT(ski_duty, next_objective, objective_id_layout),
    SKI_FIELD(ski_duty, cost, COST),
    SKI_FIELD(ski_duty, alive_at, TIME));

static const ski_layout wants_layout = SKI_LAYOUT(
    ski_wants,
    SKI_BELOW(ski_wants, move, SKI_MOVE_FREEING + 1),
    SKI_FIELD(ski_wants, direction, VECTOR),
    SKI_FIELD(ski_wants, buttons, BITS),
    SKI_BELOW_OR_NONE(ski_wants, weapon, SK_MAX_WEAPONS),
    SKI_BELOW_OR_NONE(ski_wants, round, 255),
    SKI_BELOW(ski_wants, stance, SK_STANCE_PRONE + 1),
    SKI_FIELD(ski_wants, looks, BOOL),
    SKI_FIELD(ski_wants, alert, BOOL),
    SKI_FIELD(ski_wants, for_show, BOOL),
    SKI_FIELD(ski_wants, trigger, BITS),
    SKI_BELOW_OR_NONE(ski_wants, gadget, SK_MAX_WEAPONS),
    SKI_FIELD(ski_wants, look_point, VECTOR),
    SKI_FIELD(ski_wants, look_velocity, VECTOR),
    SKI_FIELD(ski_wants, yaw_error, FLOAT),
    SKI_FIELD(ski_wants, pitch_error, FLOAT),
    SKI_FIELD(ski_wants, tolerance, FLOAT));

static const ski_layout corner_layout = SKI_LAYOUT(
    sk_corner,
    SKI_FIELD(sk_corner, position, VECTOR),
    SKI_FIELD(sk_corner, link, LINK));

static const ski_layout door_layout = SKI_LAYOUT(
    ski_door_errand,
    SKI_FIELD(ski_door_errand, is_on, BOOL),
    SKI_FIELD(ski_door_errand, is_pressing, BOOL),
    SKI_FIELD(ski_door_errand, pressing_since, STAMP),
    SKI_FIELD(ski_door_errand, link, LINK),
    SKI_FIELD(ski_door_errand, goal, VECTOR));

static const ski_layout recovery_layout = SKI_LAYOUT(
    ski_recovery,
    SKI_FIELD(ski_recovery, is_lost, BOOL),
    SKI_FIELD(ski_recovery, is_surfacing, BOOL),
    SKI_FIELD(ski_recovery, turns_back, BOOL),
    SKI_FIELD(ski_recovery, refuge, VECTOR),
    SKI_FIELD(ski_recovery, last_air, VECTOR),
    SKI_FIELD(ski_recovery, refuge_until, STAMP),
    SKI_FIELD(ski_recovery, breathed_at, STAMP));

const ski_layout ski_route_layout = SKI_LAYOUT(
    ski_route,
    SKI_BELOW(ski_route, state, SKI_ROUTE_FAILED + 1),
    SKI_BELOW(ski_route, corner_count, SKI_MAX_CORNERS + 1),
    SKI_BELOW(ski_route, next, SKI_MAX_CORNERS + 1),
    SKI_BELOW(ski_route, eased, SKI_MAX_CORNERS + 1),
    SKI_FIELD(ski_route, has_more, BOOL),
    SKI_FIELD(ski_route, ends_with_link, BOOL),
    SKI_FIELD(ski_route, strays, BITS),
    SKI_FIELD(ski_route, jams, BITS),
    SKI_FIELD(ski_route, revision, BITS),
    SKI_FIELD(ski_route, goal, VECTOR),
    SKI_STRUCT(ski_route, corners, corner_layout),
    SKI_FIELD(ski_route, length_after, FLOAT),
    SKI_FIELD(ski_route, last_link, LINK),
    SKI_FIELD(ski_route, checked_at, TIME),
    SKI_FIELD(ski_route, anchor, VECTOR),
    SKI_FIELD(ski_route, anchored_at, TIME),
    SKI_FIELD(ski_route, followed_at, TIME),
    SKI_FIELD(ski_route, waiting_since, TIME),
    SKI_FIELD(ski_route, waited_at, TIME),
    SKI_STRUCT(ski_route, door, door_layout),
    SKI_STRUCT(ski_route, recovery, recovery_layout));

const ski_layout ski_crossing_layout = SKI_LAYOUT(
    ski_crossing,
    SKI_BELOW(ski_crossing, phase, SKI_CROSSING_LANDING + 1),
    SKI_FIELD(ski_crossing, run_ups, BITS),
    SKI_FIELD(ski_crossing, sidesteps, BITS),
    SKI_FIELD(ski_crossing, past_via, BOOL),
    SKI_FIELD(ski_crossing, index, LINK),
    SKI_STRUCT(ski_crossing, link, ski_link_layout),
    SKI_FIELD(ski_crossing, run_up, VECTOR),
    SKI_FIELD(ski_crossing, last_position, VECTOR),
    SKI_FIELD(ski_crossing, last_velocity, VECTOR),
    SKI_FIELD(ski_crossing, held_at, VECTOR),
    SKI_FIELD(ski_crossing, phase_began, TIME),
    SKI_FIELD(ski_crossing, moved_at, TIME),
    SKI_FIELD(ski_crossing, aside_until, TIME));

static const ski_layout shunned_link_layout = SKI_LAYOUT(
    ski_shunned_link,
    SKI_FIELD(ski_shunned_link, index, LINK),
    SKI_FIELD(ski_shunned_link, failures, BITS),
    SKI_FIELD(ski_shunned_link, until, STAMP));

static const ski_layout input_layout = SKI_LAYOUT(
    sk_input,
    SKI_RUN(sk_input, size, buttons, BITS),
    SKI_RUN(sk_input, forward, pitch, FLOAT),
    SKI_RUN(sk_input, weapon, round, BITS));

const ski_layout ski_mind_layout = SKI_LAYOUT(
    sk_mind,
    SKI_POINTER(sk_mind, commons),
    SKI_POINTER(sk_mind, desk),
    SKI_POINTER(sk_mind, actions),
    SKI_POINTER(sk_mind, probes),
    SKI_POINTER(sk_mind, build),
    SKI_POINTER(sk_mind, gear),
    SKI_POINTER(sk_mind, role),
    SKI_POINTER(sk_mind, lob),
    SKI_POINTER(sk_mind, drone),
    SKI_RUN(sk_mind, probe_count, squad, WIRING),
    SKI_FIELD(sk_mind, unit, WIRING),
    SKI_FIELD(sk_mind, next_thought, TIME),
    SKI_FIELD(sk_mind, thought_at, TIME),
    SKI_BELOW(sk_mind, level, SK_MAX_SKILL_LEVELS + 1),
    SKI_FIELD(sk_mind, simulates_human, BOOL),
    SKI_FIELD(sk_mind, alive, BOOL),
    SKI_FIELD(sk_mind, died, BOOL),
    SKI_FIELD(sk_mind, target_hint, WIRING),
    SKI_STRUCT(sk_mind, self, state_layout),
    SKI_FIELD(sk_mind, target, UNIT),
    SKI_STRUCT(sk_mind, mood, ski_mood_layout),
    SKI_STRUCT(sk_mind, wants, wants_layout),
    SKI_FIELD(sk_mind, turn_rate, FLOAT),
    SKI_FIELD(sk_mind, heading, VECTOR),
    SKI_STRUCT(sk_mind, input, input_layout),
    SKI_FIELD(sk_mind, triggered_at, TIME),
    SKI_STRUCT(sk_mind, place, ski_place_layout),
    SKI_STRUCT(sk_mind, footing, ski_place_layout),
    SKI_STRUCT(sk_mind, route, ski_route_layout),
    SKI_STRUCT(sk_mind, crossing, ski_crossing_layout),
    SKI_STRUCT(sk_mind, memory, memory_layout),
    SKI_STRUCT(sk_mind, danger, danger_layout),
    SKI_FIELD(sk_mind, sight, WIRING),
    SKI_FIELD(sk_mind, company, WIRING),
    SKI_STRUCT(sk_mind, rays, ray_slot_layout),
    SKI_STRUCT(sk_mind, missed, missed_layout),
    SKI_STRUCT(sk_mind, errand, ski_errand_layout),
    SKI_BELOW(sk_mind, tactic, SKI_TACTIC_MELEE + 1),
    SKI_FIELD(sk_mind, path_budget, FLOAT),
    SKI_FIELD(sk_mind, ran_dry_at, TIME),
    SKI_STRUCT(sk_mind, duty, duty_layout),
    SKI_STRUCT(sk_mind, shunned_links, shunned_link_layout),
    SKI_FIELD(sk_mind, random, BITS),
    SKI_STRUCT(sk_mind, personality, ski_personality_layout),
    SKI_FIELD(sk_mind, thought_count, BITS),
    SKI_FIELD(sk_mind, wants_waypoint_nearby, BOOL));

const ski_layout ski_unit_layout = SKI_LAYOUT(
    ski_unit,
    SKI_FIELD(ski_unit, generation, WIRING),
    SKI_FIELD(ski_unit, team, BITS),
    SKI_FIELD(ski_unit, peace, WIRING),
    SKI_FIELD(ski_unit, least_sync, BITS),
    SKI_POINTER(ski_unit, mind),
    SKI_FIELD(ski_unit, key, BITS),
    SKI_FIELD(ski_unit, vehicle, BITS),
    SKI_STRUCT(ski_unit, state, state_layout),
    SKI_STRUCT(ski_unit, build, build_layout),
    SKI_FIELD(ski_unit, spectator, BOOL),
    SKI_FIELD(ski_unit, looks_human, WIRING),
    SKI_STRUCT(ski_unit, gear, gear_layout),
    SKI_FIELD(ski_unit, name, BITS),
    SKI_FIELD(ski_unit, claim, BITS),
    SKI_FIELD(ski_unit, group, BITS),
    SKI_FIELD(ski_unit, marked, UNIT),
    SKI_FIELD(ski_unit, marked_until, TIME));
// clang-format on
