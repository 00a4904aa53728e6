/* Placing, moving, weighting and deleting the world's waypoints. */
#include "master/desk.h"

#include <skirmish/waypoints.h>

static const float HEAVIEST = 1000000.0f;

static void note_change(master *desk)
{
    desk->has_unsaved_ways = true;
    desk_notify(desk, report_waypoints(desk));
}

static void read_changes(const master *desk, request *asked, sk_waypoint *waypoint)
{
    if (request_has(asked, "at")) {
        sk_vec3 at = request_point(asked, "at", waypoint->position);
        waypoint->position = desk_put_on_mesh(desk, asked, at);
    }
    waypoint->weight = request_number(asked, "weight", 0.0f, HEAVIEST, waypoint->weight);
}

static uint32_t read_existing(const master *desk, request *asked, sk_waypoint *out)
{
    uint32_t index = request_whole(asked, request_need(asked, "waypoint"), 0, SK_NONE - 1, SK_NONE);
    sk_waypoint_init(out, sizeof *out);
    if (sk_waypoint_get(desk_world(desk), index, out) != SK_OK) {
        request_fail(asked, "there is no waypoint %u", index);
    }
    return index;
}

void add_waypoint(master *desk, request *asked)
{
    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    request_need(asked, "at");
    read_changes(desk, asked, &waypoint);
    if (!request_is_sound(asked)) {
        return;
    }

    uint32_t index;
    sk_status status = sk_waypoint_create(desk_world(desk), &waypoint, &index);
    if (status == SK_FULL) {
        request_fail(asked, "there are %d placed waypoints, which is the limit", SK_MAX_WAYPOINTS);
    } else if (desk_check(asked, status, "the waypoint")) {
        json_object_set_new(asked->reply, "waypoint", json_integer(index));
        note_change(desk);
    }
}

void change_waypoint(master *desk, request *asked)
{
    sk_waypoint waypoint;
    uint32_t index = read_existing(desk, asked, &waypoint);
    read_changes(desk, asked, &waypoint);

    if (request_is_sound(asked) &&
        desk_check(asked, sk_waypoint_set(desk_world(desk), index, &waypoint), "the waypoint")) {
        note_change(desk);
    }
}

void delete_waypoint(master *desk, request *asked)
{
    sk_waypoint waypoint;
    uint32_t index = read_existing(desk, asked, &waypoint);

    if (request_is_sound(asked) &&
        desk_check(asked, sk_waypoint_destroy(desk_world(desk), index), "to delete it")) {
        note_change(desk);
    }
}
