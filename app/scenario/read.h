/* The readers of a scenario file's sections, and what they share. Faults are left in the file. */
#ifndef APP_READ_H
#define APP_READ_H

#include "scenario/scenario.h"

#include <limits.h>

#define MAX_HIT_POINTS 1000000.0f

/* The other sections name units, so these come first. */
void read_units(scenario *plan, skk_yaml *list);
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

/* SK_NO_TEAM for NULL. */
uint32_t read_team(skk_yaml *node);

/* A mapping's `yaw`, or its `facing` as seen from `position`. False if it has neither. */
bool read_yaw(skk_yaml *mapping, sk_vec3 position, float *yaw);

/* Files are named from the scenario's own folder, with slashes of either kind. False if too long.
 */
bool resolve_path(const char *scenario_file, const char *written, char path[PATH_MAX]);

/* Looks, without asking for anything. `keys` ends with NULL. */
bool has_any_key(skk_yaml *mapping, const char *const *keys);

#endif
