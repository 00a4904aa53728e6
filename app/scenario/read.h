/* The readers of a scenario file's sections, and what they share. Faults are left in the file. */
#ifndef APP_READ_H
#define APP_READ_H

#include "scenario/scenario.h"

#include <limits.h>

#define MAX_HIT_POINTS 1000000.0f

/* In this order, since each may name what those before it bring. */
void read_groups(scenario *plan, skk_yaml *list);
void read_units(scenario *plan, skk_yaml *list);
void read_members(scenario *plan, skk_yaml *groups);
void read_vehicles(scenario *plan, skk_yaml *list);
void read_drones(scenario *plan, skk_yaml *list);
void read_cues(scenario *plan, skk_yaml *list);
void read_expectations(scenario *plan, skk_yaml *node);
void read_routes(scenario *plan, skk_yaml *list);

/* The keys of the director and of backfill; and a unit's `estimate`, which may be NULL. */
void read_director(scenario *plan, skk_yaml *root);
void read_estimate(scenario_unit *unit, skk_yaml *node);

/* A siege's own keys, with its attackers and its player as the scenario's units. */
bool siege_is_described_by(skk_yaml *root);
void read_siege(scenario *plan, skk_yaml *root);

/* The `name` of a unit that is about to be added. With no `usual` one, it is numbered. */
void read_name(const scenario *plan, scenario_unit *unit, skk_yaml *item, const char *usual);

/* The number of the unit that a node names; SK_NONE for NULL and after a fault. */
uint32_t read_unit_name(const scenario *plan, skk_yaml *node);

/* The key of the group that a node names; 0 for NULL and after a fault. */
uint32_t read_group_name(const scenario *plan, skk_yaml *node);

/* Parts of a unit. Each lays what `item` says over what the unit has. */
void read_gear(arena_player_def *player, skk_yaml *item);
void read_fate(arena_player_def *player, skk_yaml *item);
void read_route(const scenario *plan, scenario_unit *unit, skk_yaml *route);
void read_start(const scenario *plan, scenario_unit *unit, skk_yaml *item);

/* Takes over the unit's route, even after a fault. */
void add_unit(scenario *plan, scenario_unit unit, skk_yaml *item);

/* One of a mapping's hold, move, patrol or attack, with its `radius`. False if it has none. */
bool read_order(const scenario *plan, skk_yaml *mapping, sk_order *order);

/* [x, y, z], or [x, z] for a place on the ground. */
sk_vec3 read_place(const scenario *plan, skk_yaml *node, sk_vec3 fallback);
bool is_on_ground(skk_yaml *place);

/* Gives a place the height of the ground, or else blames `node`. */
sk_vec3 put_on_ground(const scenario *plan, skk_yaml *node, sk_vec3 place);

/* SK_NO_TEAM for NULL. */
uint32_t read_team(skk_yaml *node);

/* A mapping's `yaw`, or its `facing` as seen from `position`. False if it has neither. */
bool read_yaw(const scenario *plan, skk_yaml *mapping, sk_vec3 position, float *yaw);

/* Files are named from the scenario's own folder, with slashes of either kind. False if too long.
 */
bool resolve_path(const char *scenario_file, const char *written, char path[PATH_MAX]);

/* Looks, without asking for anything. `keys` ends with NULL. */
bool has_any_key(skk_yaml *mapping, const char *const *keys);

#endif
