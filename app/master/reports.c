/* What the game master's page is told, beside the records of the match. */
#include "master/desk.h"

#include "reference/rows.h"
#include "report/json.h"

#include <skirmish/waypoints.h>

#include <string.h>

enum {
    MOST_ROUTE_POINTS = 64 /* that a route is drawn with */
};

/* Jansson would write out every digit of a float's double. */
static json_t *to_json_float(float value)
{
    return json_real(strtod(number_text(value).text, NULL));
}

static json_t *report_members(const master *desk, uint32_t group)
{
    json_t *ids = json_array();
    for (uint32_t id = 0; id < desk->game->cast_size; id++) {
        const match_member *member = &desk->game->cast[id];
        if (member->player != SK_NONE && member->state.group == group) {
            json_array_append_new(ids, json_integer(id));
        }
    }
    return ids;
}

static json_t *report_points(const sk_vec3 *points, uint32_t count)
{
    json_t *list = json_array();
    for (uint32_t index = 0; index < count; index++) {
        json_array_append_new(list, to_json_position(points[index]));
    }
    return list;
}

static json_t *report_squads(const master *desk)
{
    json_t *squads = json_array();
    for (uint32_t key = 1; key <= desk->plan->groups.count; key++) {
        const scenario_group *group = &desk->plan->groups.items[key - 1];
        sk_order order = {.size = sizeof order};
        if (sk_squad_get_order(desk_world(desk), key, &order) != SK_OK) {
            continue;
        }

        json_array_append_new(squads, json_pack("{s:i, s:o, s:o, s:s, s:o}", "squad", (int)key,
                                                "name", to_json_text(group->name), "units",
                                                report_members(desk, key), "order",
                                                scenario_order_names[order.kind], "points",
                                                report_points(order.points, order.point_count)));
    }
    return squads;
}

static json_t *report_recording(const master *desk)
{
    return to_json_id(desk->recording.route != NULL ? desk->recording.walker.id : SK_NONE);
}

json_t *report_forces(const master *desk)
{
    json_t *humans = json_array();
    json_t *autonomous = json_array();

    for (uint32_t id = 0; id < desk->game->cast_size; id++) {
        const match_member *member = &desk->game->cast[id];
        if (member->player == SK_NONE) {
            continue;
        }

        if (desk_is_human(member)) {
            json_array_append_new(humans, json_integer(id));
        } else if (member->state.drone != ARENA_NO_DRONE && desk_is_autonomous(desk, member)) {
            json_array_append_new(autonomous, json_integer(id));
        }
    }

    json_t *forces = json_pack("{s:s}", "type", "forces");
    json_object_set_new(forces, "squads", report_squads(desk));
    json_object_set_new(forces, "humans", humans);
    json_object_set_new(forces, "autonomous", autonomous);
    json_object_set_new(forces, "piloted", to_json_id(desk->pilot.drone.id));
    json_object_set_new(forces, "recording", report_recording(desk));
    json_object_set_new(forces, "placed", json_integer(desk->placed_count));
    json_object_set_new(forces, "mostPlaced", json_integer(MASTER_MAX_UNITS));
    json_object_set_new(forces, "hasUnsavedWays", json_boolean(desk->has_unsaved_ways));
    return forces;
}

json_t *report_waypoints(const master *desk)
{
    json_t *list = json_array();
    sk_world *world = desk_world(desk);

    for (uint32_t index = 0; index < sk_world_waypoint_count(world); index++) {
        sk_waypoint waypoint = {.size = sizeof waypoint};
        if (sk_waypoint_get(world, index, &waypoint) != SK_OK ||
            (waypoint.flags & SK_WAYPOINT_GENERATED) != 0) {
            continue;
        }

        json_array_append_new(list, json_pack("{s:i, s:o, s:o}", "waypoint", (int)index, "at",
                                              to_json_position(waypoint.position), "weight",
                                              to_json_float(waypoint.weight)));
    }
    return json_pack("{s:s, s:o}", "type", "waypoints", "waypoints", list);
}

static json_t *report_route(const route_slot *slot, uint32_t index)
{
    sk_route_sample sample = {.size = sizeof sample};
    uint32_t count = 0;
    while (sk_route_get_sample(slot->route, count, &sample) == SK_OK) {
        count++;
    }

    json_t *points = json_array();
    uint32_t shown = count < MOST_ROUTE_POINTS ? count : MOST_ROUTE_POINTS;
    for (uint32_t point = 0; shown > 1 && point < shown; point++) {
        sk_route_get_sample(slot->route, point * (count - 1) / (shown - 1), &sample);
        json_array_append_new(points, to_json_position(sample.position));
    }

    const char *slash = slot->path != NULL ? strrchr(slot->path, '/') : NULL;
    return json_pack("{s:i, s:o, s:o, s:o}", "route", (int)index, "file",
                     to_json_text(slash != NULL ? slash + 1 : slot->path), "seconds",
                     to_json_number(sample.time_s), "points", points);
}

json_t *report_routes(const master *desk)
{
    json_t *list = json_array();
    for (uint32_t index = 0; index < SK_MAX_ROUTES; index++) {
        if (desk->routes[index].route != NULL) {
            json_array_append_new(list, report_route(&desk->routes[index], index));
        }
    }
    return json_pack("{s:s, s:o}", "type", "routes", "routes", list);
}

static json_t *report_range(sk_range value)
{
    return json_pack("[o, o]", to_json_float(value.low), to_json_float(value.high));
}

json_t *report_tuning(const master *desk)
{
    const sk_tuning *live = desk->plan->tuning;
    json_t *values = json_object();
    json_t *changed = json_array();

    for (uint32_t level = 0; level <= sk_tuning_level_count(live); level++) {
        sk_tunable row;
        for (uint32_t index = 0; next_row(level > 0, &index, &row);) {
            row_text key = row_key(&row, level);
            json_object_set_new(values, key.text, report_range(row_value(live, &row, level)));
            if (live_tuning_differs(live, desk->tuning.loaded, key.text)) {
                json_array_append_new(changed, json_string(key.text));
            }
        }
    }

    return json_pack("{s:s, s:i, s:o, s:o, s:o, s:o}", "type", "tuning", "levels",
                     (int)sk_tuning_level_count(live), "values", values, "changed", changed, "file",
                     to_json_text(desk->tuning.path), "fault",
                     to_json_text(desk->tuning.fault.message));
}

json_t *report_tunables(void)
{
    static const char *const kinds[] = {
        [SK_TUNABLE_NUMBER] = "number", [SK_TUNABLE_WHOLE] = "whole",
        [SK_TUNABLE_SWITCH] = "switch", [SK_TUNABLE_CHANCE] = "chance",
        [SK_TUNABLE_RANGE] = "range",
    };

    json_t *rows = json_array();
    sk_tunable row = {.size = sizeof row};
    for (uint32_t index = 0; sk_tunable_get(index, &row) == SK_OK; index++) {
        json_array_append_new(
            rows, json_pack("{s:s, s:s, s:b, s:o, s:s, s:s}", "key", row.key, "kind",
                            kinds[row.type], "perLevel", row.per_level != 0, "allowed",
                            report_range(row.allowed), "unit", row.unit, "help", row.help));
    }
    return rows;
}
