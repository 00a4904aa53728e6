/* Links, zones, waypoints and recorded routes. */
#include "caller.h"

static void walk_a_while(void)
{
    DEFAULT(sk_unit_state, state);
    state.position = a_spot();
    for (uint32_t frames = below(40); frames > 0; frames--) {
        state.velocity = sk_flat(a_vector(8.0f));
        state.position = sk_add_scaled(state.position, state.velocity, 0.2f);
        state.flags = chance(0.9f) ? 0 : below(16);
        CALL(sk_route_record, OR_NULL(game.route), IN(state), a_whole(4), a_number(0.1f, 0.3f));
    }
}

static void keep_route(sk_route *route)
{
    if (route != NULL) {
        USE(sk_route_destroy, game.route);
        game.route = route;
    }
}

void renew_route(void)
{
    sk_route *created = NULL;
    CALL(sk_route_create, 2 + a_whole(200), game_allocator(), OR_NULL(&created));
    keep_route(created);
    walk_a_while();
}

static void save_and_load_route(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_route_save, OR_NULL(game.route), saved.bytes, saved.capacity, OR_NULL(&saved.size));

    parcel come = delivered(saved);
    sk_route *loaded = NULL;
    CALL(sk_route_load, come.bytes, come.size, game_allocator(), OR_NULL(&loaded),
         ROOM(sk_error, 1));
    keep_route(loaded);
}

static void read_sample(void)
{
    sk_route_sample sample;
    CALL(sk_route_get_sample, OR_NULL(game.route), a_whole(10), OUT(sample));
    FINITE(XYZ(sample.position), sample.time_s, sample.speed, sample.yaw, sample.pitch);
}

void route_rows(turn *now)
{
    RUN_OUTSIDE_CALLBACKS(2, renew_route);
    RUN_OUTSIDE_CALLBACKS(1, save_and_load_route);
    RUN(3, walk_a_while);
    RUN(2, read_sample);
}

static void add_zone(void)
{
    sk_vec3 middle = a_spot();
    sk_vec3 reach = {a_number(0.0f, 20.0f), 2.0f, a_number(0.0f, 20.0f)};
    CALL(sk_world_add_zone, a_world(), sk_sub(middle, reach), sk_add(middle, reach),
         a_flag() ? 0.0f : a_number(1.0f, 1000.0f), ROOM(uint32_t, 1));
}

static void read_waypoint(void)
{
    sk_waypoint waypoint;
    uint32_t count = USE(sk_world_waypoint_count, a_world());
    CALL(sk_waypoint_get, a_world(), a_whole(count), OUT(waypoint));
    FINITE(XYZ(waypoint.position), waypoint.weight, waypoint.learned, waypoint.fights);
}

void way_rows(turn *now)
{
    TRY(2, sk_world_set_link_open, a_world(), a_whole(12), a_flag());
    TRY(3, sk_world_add_link, a_world(), a_link(), ROOM(uint32_t, 1));
    TRY(1, sk_world_add_walkway, a_world(), a_spot(), a_spot(), ROOM(uint32_t, 2));
    TRY(3, sk_world_remove_link, a_world(), 6 + a_whole(6));
    TRY(1, sk_world_get_link, a_world(), a_whole(12), RESULT(sk_link), ROOM(bool, 1));
    TRY(1, sk_world_prepare_query, a_world(), RESULT(sk_path_query));

    RUN(2, add_zone);
    TRY(2, sk_world_set_zone_cost, a_world(), a_whole(2), a_number(0.0f, 10.0f));
    TRY(2, sk_world_remove_zone, a_world(), a_whole(2));

    TRY(3, sk_waypoint_create, a_world(), a_waypoint(), ROOM(uint32_t, 1));
    TRY(2, sk_waypoint_set, a_world(), a_whole(8), a_waypoint());
    TRY(2, sk_waypoint_link, a_world(), a_whole(8), a_whole(8), a_flag());
    TRY(2, sk_waypoint_destroy, a_world(), a_whole(8));
    ASK(1, sk_waypoint_find, a_world(), a_text("a"));
    RUN(2, read_waypoint);
    TRY(1, sk_world_select_set, a_world(), a_text("a"));
    TRY(1, sk_world_count_hits_as_fights, a_world(), a_flag());
    TRY(2, sk_world_apply_fights, a_world(), a_number(0.0f, 1.0f));

    TRY(3, sk_world_add_route, a_world(), OR_NULL(game.route), a_flag() ? NULL : a_text("a"),
        a_number(0.0f, 5.0f), ROOM(uint32_t, 1), ROOM(sk_error, 1));
    TRY(2, sk_world_remove_route, a_world(), a_whole(2));
}
