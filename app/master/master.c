#include "master/desk.h"

#include "common/text.h"

#include <stdio.h>
#include <string.h>

static const double LOOK_INTERVAL_S = 0.25;

/* clang-format off */
static const struct {
    const char *type;
    command_handler *handle;
} COMMANDS[] = {
    {"place_squad",     place_squad},
    {"place_vehicle",   place_vehicle},
    {"place_drones",    place_drones},
    {"remove",          remove_units},
    {"order_squad",     order_squad},
    {"order_vehicle",   order_vehicle},
    {"order_drones",    order_drones},
    {"set_autonomy",    set_autonomy},
    {"take_drone",      take_drone},
    {"fly_drone",       fly_drone},
    {"release_drone",   release_drone},
    {"set_tunable",     set_tunable},
    {"reset_tunables",  reset_tunables},
    {"add_waypoint",    add_waypoint},
    {"change_waypoint", change_waypoint},
    {"delete_waypoint", delete_waypoint},
    {"record_route",    record_route},
    {"finish_route",    finish_route},
    {"delete_route",    delete_route},
    {"save_ways",       save_ways},
};
/* clang-format on */

sk_status master_create(const master_def *def, master **out, sk_error *error)
{
    master *desk = calloc(1, sizeof *desk);
    if (desk == NULL) {
        return skk_out_of_memory(error);
    }

    desk->game = def->game;
    desk->plan = def->plan;
    desk->notices = json_array();
    desk->first_placed_group = def->plan->groups.count;
    desk->pilot.drone.id = SK_NONE;

    sk_status status = desk->notices != NULL ? routes_start(desk, error) : skk_out_of_memory(error);
    if (status == SK_OK) {
        status = live_tuning_start(desk, def, error);
    }
    if (status != SK_OK) {
        master_destroy(desk);
        return status;
    }
    *out = desk;
    return SK_OK;
}

void master_destroy(master *desk)
{
    if (desk == NULL) {
        return;
    }

    if (desk->has_unsaved_ways) {
        fputs("skirmish: the last changes to waypoints and routes were not saved\n", stderr);
    }

    live_tuning_stop(desk);
    routes_stop(desk);
    json_decref(desk->notices);
    json_decref(desk->told);
    free(desk);
}

/* Only when they differ from what was last told. */
static void tell_of_forces(master *desk)
{
    json_t *forces = report_forces(desk);
    if (json_equal(forces, desk->told)) {
        json_decref(forces);
        return;
    }

    json_decref(desk->told);
    desk->told = json_incref(forces);
    desk_notify(desk, forces);
}

void master_greet(master *desk, json_t *welcome)
{
    master_leave(desk);
    desk->is_attended = true;

    json_object_set_new(welcome, "tunables", report_tunables());
    desk_notify(desk, report_tuning(desk));
    desk_notify(desk, report_waypoints(desk));
    desk_notify(desk, report_routes(desk));
    tell_of_forces(desk);
}

void master_leave(master *desk)
{
    pilot_let_go(desk);
    desk->is_attended = false;
    json_array_clear(desk->notices);
    json_decref(desk->told);
    desk->told = NULL;
}

static command_handler *find_handler(request *asked, const char *type)
{
    const char *types[SKK_COUNT_OF(COMMANDS)];
    for (size_t index = 0; index < SKK_COUNT_OF(COMMANDS); index++) {
        if (strcmp(type, COMMANDS[index].type) == 0) {
            return COMMANDS[index].handle;
        }
        types[index] = COMMANDS[index].type;
    }

    const char *nearest = skk_nearest_name(type, types, SKK_COUNT_OF(types));
    if (nearest != NULL) {
        request_fail(asked, "there is no command \"%.40s\"; did you mean %s?", type, nearest);
    }
    request_fail(asked, "there is no command \"%.40s\"", type);
    return NULL;
}

sk_status master_command(master *desk, const json_t *command, json_t *reply, sk_error *error)
{
    request asked;
    request_open(&asked, command, reply);
    request_value(&asked, "request");

    command_handler *handle = find_handler(&asked, request_text(&asked, "type", ""));
    if (handle != NULL) {
        handle(desk, &asked);
    }
    request_close(&asked);

    if (asked.status != SK_OK) {
        /* A name that was cut short may end within a character. */
        skk_copy_printable(error->message, sizeof error->message, asked.fault.message);
    } else if (handle != fly_drone && handle != set_tunable) {
        tell_of_forces(desk);
    }
    return asked.status;
}

void master_step(master *desk)
{
    pilot_watch(desk);
    routes_record(desk);
    if (desk->game->time_s < desk->next_look_s) {
        return;
    }

    desk->next_look_s = desk->game->time_s + LOOK_INTERVAL_S;
    desk_clear_away(desk);
    live_tuning_watch_file(desk);
    if (desk->is_attended) {
        tell_of_forces(desk);
    }
}
