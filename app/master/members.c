/* Finding the members and places that commands name. */
#include "master/desk.h"

#include <skirmish/paths.h>

static const float MESH_REACH_M = 3.0f;

member_ref desk_refer(const master *desk, uint32_t id)
{
    return (member_ref){id, desk->game->cast[id].state.unit};
}

static match_member *find_present(const master *desk, uint32_t id)
{
    bool is_present = id < desk->game->cast_size && desk->game->cast[id].player != SK_NONE;
    return is_present ? &desk->game->cast[id] : NULL;
}

match_member *desk_follow(const master *desk, member_ref ref)
{
    match_member *member = find_present(desk, ref.id);
    bool is_same = member != NULL && sk_unit_equal(member->state.unit, ref.unit);
    return is_same ? member : NULL;
}

match_member *desk_find_member(const master *desk, request *asked, uint32_t id)
{
    match_member *member = find_present(desk, id);
    if (member == NULL) {
        request_fail(asked, "no unit in the match has the id %u", id);
    }
    return member;
}

match_member *desk_read_member(const master *desk, request *asked, const char *key)
{
    uint32_t id = request_whole(asked, request_need(asked, key), 0, SK_NONE - 1, SK_NONE);
    return desk_find_member(desk, asked, id);
}

match_member *desk_find_drone(const master *desk, request *asked, uint32_t id)
{
    match_member *member = desk_find_member(desk, asked, id);
    if (member == NULL || (member->state.drone != ARENA_NO_DRONE && member->state.alive)) {
        return member;
    }

    request_fail(asked, "%s is %s", member->unit.name,
                 member->state.drone == ARENA_NO_DRONE ? "no drone" : "spent");
    return NULL;
}

uint32_t desk_id_of(const master *desk, const match_member *member)
{
    return (uint32_t)(member - desk->game->cast);
}

bool desk_is_human(const match_member *member)
{
    return member->unit.control == CONTROL_HUMAN;
}

sk_vec3 desk_put_on_mesh(const master *desk, request *asked, sk_vec3 point)
{
    sk_place place;
    if (!sk_level_locate(desk->plan->map.level, point, MESH_REACH_M, SK_NONE, &place)) {
        request_fail(asked, "[%.1f, %.1f, %.1f] is over %g m from anywhere that one can walk",
                     (double)point.x, (double)point.y, (double)point.z, (double)MESH_REACH_M);
        return point;
    }
    return place.position;
}

bool desk_check(request *asked, sk_status status, const char *what)
{
    if (status != SK_OK) {
        request_fail(asked, "the match refused %s: %s", what, sk_status_text(status));
    }
    return status == SK_OK;
}
