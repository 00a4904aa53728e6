#include "bot/posts.h"

#include "bot/navigation.h"

#define POSTS_TRIED 4
#define LOCATE_REACH_M 4.0f

/* In shares of the radius. */
#define NEAREST_POST 0.3f
#define FARTHEST_POST 0.95f
#define FARTHEST_HELD_POST 0.55f
#define LONGEST_WALK 2.0f /* from a post to the place */

/* More room than this round a post is no better. A view of the place is worth as much. */
#define ELBOW_ROOM_M 5.0f

/* Against the shortest way: how far to the side a detour may lie, and how long it may be. */
#define DETOUR_WIDTH 0.5f
#define LONGEST_DETOUR 1.35f

/* How far along the way it lies. */
static const sk_range detour_share = {0.35f, 0.65f};

static bool has_mesh(const sk_mind *mind)
{
    return mind->desk->finder != NULL;
}

/* INFINITY when there is no way, or no budget left to look for one. */
static float way_between(sk_mind *mind, sk_vec3 from, sk_vec3 to)
{
    if (mind->path_budget <= 0.0f) {
        return INFINITY;
    }

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    ski_changes_apply(&mind->commons->changes, &query);
    query.from = from;
    query.to = to;
    query.max_work = (uint32_t)mind->path_budget + 1;

    sk_corner corner;
    sk_path path = {.size = sizeof path};
    sk_status status = sk_path_find(mind->desk->finder, &query, &corner, 1, &path);

    mind->path_budget -= (float)path.work;
    mind->desk->stats.path_searches++;
    mind->desk->stats.path_work += path.work;
    return status == SK_OK ? path.length : INFINITY;
}

static bool find_dry_floor(const sk_mind *mind, sk_vec3 point, float reach, sk_place *out)
{
    const ski_commons *commons = mind->commons;
    sk_polygon polygon = {.size = sizeof polygon};

    return sk_level_locate(commons->level, point, reach, SK_NONE, out) &&
           commons->leads_home[out->polygon] &&
           sk_level_get_polygon(commons->level, out->polygon, &polygon) == SK_OK &&
           polygon.area != SK_AREA_WATER;
}

/* Open floor all the way stands in for a line of sight, and costs no ray. */
static bool has_view(const sk_mind *mind, const sk_place *post)
{
    sk_place reached;
    sk_level_walk(mind->commons->level, post, mind->duty.place, &reached);
    return sk_distance(reached.position, mind->duty.place) < SKI_SAME_FLOOR_M;
}

static float room_at(const sk_mind *mind, sk_vec3 point)
{
    float room = sk_min(sk_distance(point, mind->self.position), ELBOW_ROOM_M);
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        room = sk_min(room, sk_distance(point, mind->desk->allies[i].position));
    }
    return room;
}

/* Moves the point onto the mesh. Below 0 for one that will not do. */
static float rate_post(sk_mind *mind, sk_vec3 *point, float farthest)
{
    const ski_duty *duty = &mind->duty;
    if (!has_mesh(mind)) {
        return room_at(mind, *point);
    }

    sk_place post;
    if (!find_dry_floor(mind, *point, LOCATE_REACH_M, &post) ||
        sk_distance(post.position, duty->place) > farthest) {
        return -1.0f;
    }
    *point = post.position;

    bool sees = has_view(mind, &post);
    if (!sees && way_between(mind, *point, duty->place) > duty->radius * LONGEST_WALK) {
        return -1.0f;
    }

    /* A hunter looks round corners too. */
    return room_at(mind, *point) + (sees && duty->task != SK_TASK_HUNT ? ELBOW_ROOM_M : 0.0f);
}

sk_vec3 ski_draw_post(sk_mind *mind)
{
    const ski_duty *duty = &mind->duty;
    float farthest =
        duty->radius * (duty->task == SK_TASK_HOLD ? FARTHEST_HELD_POST : FARTHEST_POST);

    sk_vec3 best = duty->place;
    float best_rating = 0.0f;
    for (int i = 0; i < POSTS_TRIED; i++) {
        sk_vec3 direction = sk_direction(ski_between(mind, -SK_PI, SK_PI), 0.0f);
        float distance = ski_between(mind, duty->radius * NEAREST_POST, farthest);
        sk_vec3 point = sk_add_scaled(duty->place, direction, distance);

        float rating = rate_post(mind, &point, farthest);
        if (rating > best_rating) {
            best_rating = rating;
            best = point;
        }
    }
    return best;
}

sk_vec3 ski_post_at(const sk_mind *mind, float yaw, float metres)
{
    const sk_level *level = mind->commons->level;
    sk_vec3 point = sk_add_scaled(mind->duty.place, sk_direction(yaw, 0.0f), metres);

    sk_place centre;
    if (!has_mesh(mind) ||
        !sk_level_locate(level, mind->duty.place, LOCATE_REACH_M, SK_NONE, &centre)) {
        return point;
    }

    sk_place reached;
    sk_level_walk(level, &centre, point, &reached);
    return reached.position;
}

bool ski_draw_detour(sk_mind *mind, sk_vec3 *via)
{
    sk_vec3 from = mind->self.position;
    sk_vec3 to = mind->duty.place;
    sk_vec3 across = sk_v3(from.z - to.z, 0.0f, to.x - from.x);

    sk_vec3 midway = sk_lerp(from, to, ski_draw(mind, detour_share));
    *via = sk_add_scaled(midway, across, ski_between(mind, -DETOUR_WIDTH, DETOUR_WIDTH));
    if (!has_mesh(mind)) {
        return true;
    }

    sk_place floor;
    if (!find_dry_floor(mind, *via, 2.0f * LOCATE_REACH_M, &floor)) {
        return false;
    }
    *via = floor.position;

    float allowed = way_between(mind, from, to) * LONGEST_DETOUR;
    if (allowed == INFINITY) {
        return false;
    }
    float first_leg = way_between(mind, from, *via);
    return first_leg < allowed && first_leg + way_between(mind, *via, to) <= allowed;
}
