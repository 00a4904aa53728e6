#include "bot/legs.h"

#include "bot/crossing.h"
#include "bot/navigation.h"
#include "bot/recovery.h"

#include <skirmish/level_queries.h>

/* How hard a slide sideways is steered against. From 1 up, a body without inertia would swing. */
#define SLIDE_GAIN 0.8f

/* A body needs about this long to stop or to turn. */
#define BRAKING_S 0.16f

#define CORNER_REACH_M 0.35f

/* A tight path grazes its corners. They are moved out by this much, where there is room. */
#define CORNER_CLEARANCE_M 0.4f

#define GIVE_WAY_M 3.0f
#define DEPTH_LOOK_AHEAD_M 3.0f
#define SKID_SHARE 1.15f /* of running speed */

static const sk_vec3 still = {0.0f, 0.0f, 0.0f};

float ski_stride(const sk_mind *mind)
{
    return sk_length(sk_flat(mind->self.velocity)) * ski_seconds(mind->commons->step);
}

float ski_flight_time(const sk_body *body, float upward_speed, float rise)
{
    float square = upward_speed * upward_speed - 2.0f * body->gravity * rise;
    return square >= 0.0f ? (upward_speed + sqrtf(square)) / body->gravity : -1.0f;
}

static sk_vec3 run_along(const sk_mind *mind, sk_vec3 direction, float pace)
{
    sk_vec3 motion = sk_scale(sk_flat(mind->self.velocity), 1.0f / mind->commons->body.run_speed);
    sk_vec3 slide = sk_add_scaled(motion, direction, -sk_dot(motion, direction));

    sk_vec3 heading = sk_add_scaled(sk_scale(direction, pace), slide, -SLIDE_GAIN);
    return sk_scale(sk_normalized(heading), pace);
}

sk_vec3 ski_run_towards(const sk_mind *mind, sk_vec3 point, float pace)
{
    return run_along(mind, sk_normalized(sk_flat(sk_sub(point, mind->self.position))), pace);
}

sk_vec3 ski_stop_at(const sk_mind *mind, sk_vec3 point)
{
    const float coasting_s = 0.14f;
    const float closing_s = 0.2f;

    sk_vec3 rest = sk_add_scaled(mind->self.position, mind->self.velocity, coasting_s);
    sk_vec3 left = sk_flat(sk_sub(point, rest));
    float pace = sk_length(left) / (closing_s * mind->commons->body.run_speed);
    return sk_scale(sk_normalized(left), sk_min(pace, 1.0f));
}

/* The buttons do this whatever the bot looks at. */
static void swim_at_height(sk_mind *mind, float height)
{
    const float drift_s = 0.15f;
    const float slack_m = 0.3f;

    float rise = height - mind->self.position.y - mind->self.velocity.y * drift_s;
    mind->input.buttons &= ~(uint32_t)(SK_BUTTON_JUMP | SK_BUTTON_CROUCH);
    if (rise > 0.0f) {
        mind->input.buttons |= SK_BUTTON_JUMP;
    } else if (rise < -slack_m) {
        mind->input.buttons |= SK_BUTTON_CROUCH;
    }
}

static void swim_to(sk_mind *mind, sk_vec3 point)
{
    sk_vec3 offset = sk_sub(point, mind->self.position);
    float pace = sk_length(sk_flat(offset)) / sk_max(fabsf(offset.y), mind->build->radius);

    mind->heading = ski_run_towards(mind, point, sk_min(pace, 1.0f));
    swim_at_height(mind, point.y);
}

void ski_head_for(sk_mind *mind, sk_vec3 point, float pace)
{
    const sk_unit_state *self = &mind->self;
    if (ski_swims(mind)) {
        swim_to(mind, point);
    } else if (ski_airborne(mind)) {
        mind->heading =
            sk_body_steer_in_air(&mind->commons->body, self->position, self->velocity, point);
    } else {
        mind->heading = ski_run_towards(mind, point, pace);
    }
}

static sk_vec3 turned(sk_vec3 direction, float cosine, float sine)
{
    return sk_v3(direction.x * cosine + direction.z * sine, 0.0f,
                 direction.z * cosine - direction.x * sine);
}

void sk_mind_move(sk_mind *mind, sk_vec3 direction)
{
    static const float detours[][2] = {
        {1.0f, 0.0f}, {0.77f, 0.64f}, {0.77f, -0.64f}, {0.17f, 0.98f}, {0.17f, -0.98f},
    };

    if (mind == NULL || !sk_in_bounds(direction)) {
        return;
    }
    mind->wants.move = SKI_MOVE_DIRECT;
    mind->wants.direction = still;

    float pace = sk_min(sk_length(sk_flat(direction)), 1.0f);
    float needed = mind->commons->body.run_speed * pace * BRAKING_S;
    sk_vec3 wanted = sk_normalized(sk_flat(direction));

    for (size_t i = 0; i < sizeof detours / sizeof detours[0] && pace > 0.0f; i++) {
        sk_vec3 tried = turned(wanted, detours[i][0], detours[i][1]);
        if (ski_room_towards(mind, tried, needed) >= needed) {
            mind->wants.direction = sk_scale(tried, pace);
            return;
        }
    }
}

static void ease_corner(sk_mind *mind)
{
    ski_route *route = &mind->route;
    route->eased = route->next + 1;

    sk_corner *corner = &route->corners[route->next];
    bool ends_link = route->next > 0 && corner[-1].link != SK_NONE;
    if (route->next + 1 >= route->corner_count || corner->link != SK_NONE || ends_link) {
        return;
    }

    sk_vec3 in = sk_normalized(sk_flat(sk_sub(corner->position, mind->self.position)));
    sk_vec3 out = sk_normalized(sk_flat(sk_sub(corner[1].position, corner->position)));
    sk_vec3 outwards = sk_normalized(sk_sub(in, out));

    /* Starting just inside the mesh picks a polygon that the walk can leave from. */
    const sk_level *level = mind->commons->level;
    sk_place from;
    sk_place reached;
    if (sk_level_locate(level, sk_add_scaled(corner->position, outwards, 0.05f), SKI_SAME_FLOOR_M,
                        SK_NONE, &from)) {
        sk_vec3 to = sk_add_scaled(from.position, outwards, 2.0f * CORNER_CLEARANCE_M);
        sk_level_walk(level, &from, to, &reached);
        corner->position = sk_lerp(corner->position, reached.position, 0.5f);
    }
}

static bool at_corner(const sk_mind *mind, sk_vec3 corner)
{
    sk_vec3 offset = sk_sub(corner, mind->self.position);
    float distance = sk_length(sk_flat(offset));
    if (fabsf(offset.y) > mind->build->height) {
        return false;
    }

    bool passing =
        distance < 2.0f * CORNER_REACH_M && sk_dot(sk_flat(offset), mind->self.velocity) < 0.0f;
    return passing || distance < sk_max(CORNER_REACH_M, ski_stride(mind) * 0.8f);
}

static void pass_corners(sk_mind *mind)
{
    ski_route *route = &mind->route;
    while (route->state == SKI_ROUTE_FOLLOWED) {
        if (route->next >= route->corner_count) {
            route->state = route->has_more ? SKI_ROUTE_NONE : SKI_ROUTE_ENDED;
            return;
        }
        if (route->eased <= route->next) {
            ease_corner(mind);
        }

        const sk_corner *corner = &route->corners[route->next];
        if (corner->link != SK_NONE) {
            ski_crossing_approach(mind, corner->link);
            return;
        }
        if (!at_corner(mind, corner->position)) {
            return;
        }
        route->next++;
    }
}

static sk_vec3 follow_route(sk_mind *mind)
{
    const ski_route *route = &mind->route;
    if (route->state == SKI_ROUTE_ENDED) {
        float distance = sk_flat_distance(route->goal, mind->self.position);
        return ski_run_towards(mind, route->goal, sk_clamp(distance * 0.5f, 0.3f, 0.6f));
    }
    if (route->state != SKI_ROUTE_FOLLOWED) {
        return still;
    }
    if (route->waited_at == ski_now(mind)) {
        return ski_stop_at(mind, route->corners[route->next].position);
    }

    sk_vec3 ahead = sk_flat(sk_sub(route->corners[route->next].position, mind->self.position));
    sk_vec3 direction = sk_normalized(sk_add(sk_normalized(ahead), mind->wants.direction));
    return run_along(mind, direction, mind->mood.run_speed);
}

static sk_vec3 move_directly(const sk_mind *mind)
{
    sk_vec3 direction = mind->wants.direction;
    return run_along(mind, sk_normalized(direction), sk_length(direction) * mind->mood.run_speed);
}

/* Overrules the heading when a jump or a blast would carry the body off the mesh. */
static sk_vec3 land_safely(const sk_mind *mind, sk_vec3 heading)
{
    const float glide_s = 0.35f;
    const float search_m = 8.0f;

    const ski_commons *commons = mind->commons;
    const sk_unit_state *self = &mind->self;
    float rise = mind->footing.position.y - self->position.y;
    float flight_s = ski_flight_time(&commons->body, self->velocity.y, rise);

    sk_place landing;
    if (flight_s > 0.0f || rise < SKI_SAME_FLOOR_M) {
        sk_vec3 end = sk_add_scaled(self->position, self->velocity, sk_max(flight_s, 0.05f));
        if (sk_level_walk(commons->level, &mind->footing, end, &landing)) {
            return heading;
        }
        /* Aiming short of the edge leaves room to stop. */
        sk_vec3 back = sk_normalized(sk_sub(mind->footing.position, landing.position));
        landing.position = sk_add_scaled(landing.position, back, commons->body.radius);
    } else {
        sk_vec3 below = sk_raised(sk_add_scaled(self->position, self->velocity, glide_s), -1.0f);
        if (!sk_level_locate(commons->level, below, search_m, SK_NONE, &landing)) {
            return heading;
        }
    }
    return sk_body_steer_in_air(&commons->body, self->position, self->velocity, landing.position);
}

/* A landing or a blast leaves a body faster than it can steer, and it may slide off the mesh. */
static sk_vec3 stop_a_skid(const sk_mind *mind, sk_vec3 heading)
{
    sk_vec3 velocity = sk_flat(mind->self.velocity);
    float speed = sk_length(velocity);
    if (speed < SKID_SHARE * mind->commons->body.run_speed) {
        return heading;
    }

    sk_vec3 forward = sk_normalized(velocity);
    float needed = speed * BRAKING_S + ski_stride(mind);
    return ski_room_towards(mind, forward, needed) < needed ? sk_scale(forward, -1.0f) : heading;
}

/* Off a route, a swimmer keeps to the height of the mesh: on the bed, or with its head in the air.
 */
static void keep_depth(sk_mind *mind)
{
    const ski_route *route = &mind->route;
    bool travels = mind->wants.move == SKI_MOVE_ROUTE;

    if (travels && route->state == SKI_ROUTE_ENDED) {
        swim_to(mind, route->goal);
    } else if (travels && route->state == SKI_ROUTE_FOLLOWED) {
        swim_at_height(mind, ski_route_ahead(mind, DEPTH_LOOK_AHEAD_M).y);
    } else {
        swim_at_height(mind, mind->place.position.y);
    }
}

static void adapt_to_footing(sk_mind *mind)
{
    if (ski_swims(mind)) {
        keep_depth(mind);
    } else if (!ski_airborne(mind)) {
        mind->heading = stop_a_skid(mind, mind->heading);
    } else if (mind->footing.polygon != SK_NONE && mind->wants.move != SKI_MOVE_FREEING) {
        mind->heading = land_safely(mind, mind->heading);
    }
}

void ski_legs_step(sk_mind *mind)
{
    if (ski_recovery_step(mind)) {
        return;
    }

    uint32_t move = mind->wants.move;
    if (move == SKI_MOVE_ROUTE && mind->crossing.phase == SKI_CROSSING_NONE) {
        pass_corners(mind);
    }

    if (mind->crossing.phase != SKI_CROSSING_NONE) {
        if (ski_crossing_step(mind)) {
            return;
        }
        pass_corners(mind);
    }

    if (move == SKI_MOVE_ROUTE) {
        mind->heading = follow_route(mind);
    } else {
        mind->heading = move != SKI_MOVE_NONE ? move_directly(mind) : still;
    }
    adapt_to_footing(mind);
}

/* A push to the side, from 0 to about 1, for a body that stands in the way. */
static float swerve_for(const sk_mind *mind, sk_vec3 forward, sk_vec3 right, sk_vec3 position,
                        sk_vec3 velocity)
{
    sk_vec3 offset = sk_sub(position, mind->self.position);
    float ahead = sk_dot(offset, forward);
    float aside = sk_dot(offset, right);
    float width = mind->build->radius * 3.2f;

    bool keeps_ahead = sk_dot(velocity, forward) > mind->commons->body.run_speed * 0.8f;
    float outside = sk_max(sk_max(ahead - GIVE_WAY_M, fabsf(aside) - width),
                           fabsf(offset.y) - mind->build->height);
    if (sk_max(outside, -ahead) >= 0.0f || keeps_ahead) {
        return 0.0f;
    }

    /* Two who meet head-on both keep to the right. */
    float push = (1.0f - fabsf(aside) / width) * (1.6f - ahead / GIVE_WAY_M);
    return aside > 0.1f ? -push : push;
}

static void give_way(sk_mind *mind)
{
    sk_vec3 corner = mind->route.corners[mind->route.next].position;
    sk_vec3 forward = sk_normalized(sk_flat(sk_sub(corner, mind->self.position)));
    sk_vec3 right = sk_v3(-forward.z, 0.0f, forward.x);

    float swerve = 0.0f;
    for (uint32_t i = 0; i < mind->desk->ally_count; i++) {
        const ski_ally *ally = &mind->desk->allies[i];
        swerve += swerve_for(mind, forward, right, ally->position, ally->velocity);
    }
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *enemy = &mind->memory.contacts[i];
        if (ski_in_sight(enemy)) {
            swerve +=
                swerve_for(mind, forward, right, enemy->belief.position, enemy->belief.velocity);
        }
    }

    /* Whatever pushes the bot aside, a weave in a fight too, must not push it off the mesh. */
    sk_vec3 push = sk_add_scaled(mind->wants.direction, right, swerve);
    if (sk_dot(push, push) > 0.0f) {
        float needed = mind->commons->body.run_speed * BRAKING_S;
        if (ski_room_towards(mind, sk_normalized(sk_add(forward, push)), needed) < needed) {
            push = still;
        }
    }
    mind->wants.direction = push;
}

void ski_legs_plan(sk_mind *mind)
{
    if (mind->crossing.phase == SKI_CROSSING_NONE) {
        ski_crossing_notice_launch(mind);
    }
    ski_recovery_plan(mind);

    if (mind->crossing.phase != SKI_CROSSING_NONE) {
        ski_crossing_look(mind);
    } else if (mind->wants.move == SKI_MOVE_ROUTE && mind->route.state == SKI_ROUTE_FOLLOWED) {
        give_way(mind);
    }
}
