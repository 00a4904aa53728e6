/* Recording how a human moves, for idle bots to walk. */
#include "master/desk.h"

#include <string.h>

sk_status routes_start(master *desk, sk_error *error)
{
    /* The match gave the world the scenario's routes in order. */
    for (size_t index = 0; index < desk->plan->routes.count; index++) {
        const scenario_route *entry = &desk->plan->routes.items[index];
        desk->routes[index] = (route_slot){.route = entry->route,
                                           .path = strdup(entry->path),
                                           .is_scenarios = !entry->is_from_ways};
        if (desk->routes[index].path == NULL) {
            return skk_out_of_memory(error);
        }
    }
    return SK_OK;
}

void routes_stop(master *desk)
{
    for (size_t index = 0; index < SK_MAX_ROUTES; index++) {
        sk_route_destroy(desk->routes[index].recorded);
        free(desk->routes[index].path);
    }
    for (size_t index = 0; index < desk->dropped_files.count; index++) {
        free(desk->dropped_files.items[index]);
    }
    free((void *)desk->dropped_files.items);
    sk_route_destroy(desk->recording.route);
}

void record_route(master *desk, request *asked)
{
    const match_member *walker = desk_read_member(desk, asked, "unit");
    if (walker == NULL) {
        return;
    }
    if (!desk_is_human(walker)) {
        request_fail(asked, "%s is no human player", walker->unit.name);
    }
    if (desk->recording.route != NULL) {
        request_fail(asked, "a route is being recorded already: finish it first");
    }

    route_recording recording = {.walker = desk_refer(desk, desk_id_of(desk, walker))};
    if (request_is_sound(asked) &&
        desk_check(asked, sk_route_create(SK_MAX_ROUTE_SAMPLES, NULL, &recording.route),
                   "a route")) {
        desk->recording = recording;
    }
}

/* Ends the recording, and gives its route to the bots. */
static sk_status keep_recording(master *desk, uint32_t *index, sk_error *error)
{
    sk_route *route = desk->recording.route;
    desk->recording.route = NULL;

    sk_status status = sk_world_add_route(desk_world(desk), route, NULL, 1.0f, index, error);
    if (status != SK_OK) {
        sk_route_destroy(route);
        return status;
    }

    desk->routes[*index] = (route_slot){.route = route, .recorded = route};
    desk->has_unsaved_ways = true;
    desk_notify(desk, report_routes(desk));
    return SK_OK;
}

void finish_route(master *desk, request *asked)
{
    bool keeps = request_switch(asked, "keep", true);
    if (desk->recording.route == NULL) {
        request_fail(asked, "no route is being recorded");
    }
    if (!request_is_sound(asked)) {
        return;
    }

    if (!keeps) {
        sk_route_destroy(desk->recording.route);
        desk->recording.route = NULL;
        return;
    }

    uint32_t index = SK_NONE;
    asked->status = keep_recording(desk, &index, &asked->fault);
    json_object_set_new(asked->reply, "route", json_integer(index));
}

static void end_by_itself(master *desk, const char *why)
{
    uint32_t index;
    sk_error error;
    if (keep_recording(desk, &index, &error) == SK_OK) {
        desk_tell(desk, false, "%s, so the route is finished.", why);
    } else {
        desk_tell(desk, true, "%s, and the route is of no use: %s", why, error.message);
    }
}

void routes_record(master *desk)
{
    if (desk->recording.route == NULL) {
        return;
    }

    const match_member *walker = desk_follow(desk, desk->recording.walker);
    if (walker == NULL) {
        end_by_itself(desk, "The player left");
        return;
    }

    sk_unit_state state = {.size = sizeof state,
                           .flags = walker->state.flags,
                           .position = walker->state.position,
                           .velocity = walker->state.velocity,
                           .yaw = walker->state.yaw,
                           .pitch = walker->state.pitch};
    float dt = (float)(1.0 / desk->plan->tick_rate);
    if (sk_route_record(desk->recording.route, &state, walker->state.buttons, dt) == SK_FULL) {
        end_by_itself(desk, "The recording is full");
    }
}

void delete_route(master *desk, request *asked)
{
    uint32_t index = request_whole(asked, request_need(asked, "route"), 0, SK_MAX_ROUTES - 1, 0);
    route_slot *slot = &desk->routes[index];
    if (slot->route == NULL) {
        request_fail(asked, "there is no route %u", index);
    }
    if (!request_is_sound(asked)) {
        return;
    }

    if (slot->is_scenarios) {
        free(slot->path);
    } else if (slot->path != NULL && !SKK_PUSH(desk->dropped_files, slot->path)) {
        asked->status = skk_out_of_memory(&asked->fault);
        return;
    }

    sk_world_remove_route(desk_world(desk), index);
    sk_route_destroy(slot->recorded);
    *slot = (route_slot){0};
    desk->has_unsaved_ways = true;
    desk_notify(desk, report_routes(desk));
}
