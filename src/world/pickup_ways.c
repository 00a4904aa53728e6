#include "world/pickup_ways.h"

#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

/* Flights are followed without walls, from a guess at where they begin, so they are only roughly
 * right. The one that comes nearest to a pickup, within this distance, passes through it. */
#define FLIGHT_ERROR_M 2.0f
#define FLIGHT_STEP_S 0.05f
#define LONGEST_FLIGHT_S 12.0f

#define MAX_TOUCHED_VOLUMES 8

typedef struct flight {
    sk_vec3 position;
    sk_vec3 velocity;
} flight;

static bool place_beside(const ski_commons *commons, sk_vec3 pickup, float depth, sk_place *out)
{
    const sk_body *body = &commons->body;
    float near_enough = sk_max(commons->tuning.settings.pickups.close_enough, body->radius);
    float waist = 0.5f * body->height;

    return sk_level_locate(commons->level, sk_raised(pickup, -depth),
                           sk_max(near_enough, body->height), SK_NONE, out) &&
           sk_flat_distance(pickup, out->position) <= near_enough &&
           !sk_level_blocked(commons->level, sk_raised(pickup, waist),
                             sk_raised(out->position, waist), SK_MASK_MOVE, NULL);
}

/* Beside it, or else under it by no more than the body's height and a jump. */
static bool find_stand(const ski_commons *commons, ski_pickup *pickup)
{
    const sk_body *body = &commons->body;
    sk_place *out = &pickup->place;
    sk_vec3 position = pickup->def.position;
    float jump = body->jump_speed * body->jump_speed / (2.0f * body->gravity);
    if (!place_beside(commons, position, 0.0f, out) &&
        !place_beside(commons, position, jump, out)) {
        return false;
    }

    pickup->stand = sk_v3(position.x, sk_min(position.y, out->position.y), position.z);
    return true;
}

static void meet_triggers(const ski_commons *commons, flight *body, bool *was_thrown)
{
    sk_vec3 side = sk_v3(commons->body.radius, 0.0f, commons->body.radius);
    sk_vec3 head = sk_raised(body->position, commons->body.height);
    uint32_t touched[MAX_TOUCHED_VOLUMES];
    uint32_t count = sk_level_touched_volumes(commons->level, sk_sub(body->position, side),
                                              sk_add(head, side), touched, MAX_TOUCHED_VOLUMES);

    sk_volume volume = {.size = sizeof volume};
    for (uint32_t i = 0; i < count; i++) {
        sk_level_get_volume(commons->level, touched[i], &volume);
        if (volume.kind == SK_VOLUME_PAD) {
            body->velocity = volume.vector;
            *was_thrown = true;
        } else if (volume.kind == SK_VOLUME_TELEPORT) {
            *body = (flight){volume.vector,
                             sk_scale(sk_direction(volume.yaw, 0.0f), commons->body.run_speed)};
            *was_thrown = true;
        }
    }
}

/* False for a link that is not flown. */
static bool take_off(const ski_commons *commons, const sk_link *link, flight *body)
{
    const int strides = 16;

    float speed = link->speed > 0.0f ? link->speed : commons->body.run_speed;
    *body = (flight){link->start,
                     sk_scale(sk_normalized(sk_flat(sk_sub(link->end, link->start))), speed)};
    if (link->kind != SK_LINK_PAD && link->kind != SK_LINK_TELEPORT) {
        body->velocity.y = link->kind == SK_LINK_JUMP ? commons->body.jump_speed : 0.0f;
        return link->kind == SK_LINK_JUMP || link->kind == SK_LINK_DROP;
    }

    bool was_thrown = false;
    for (int i = 1; i <= strides && !was_thrown; i++) {
        body->position = sk_lerp(link->start, link->via, (float)i / (float)strides);
        meet_triggers(commons, body, &was_thrown);
    }
    return was_thrown;
}

static float nearest_pass(const ski_commons *commons, const sk_link *link, sk_vec3 pickup)
{
    const sk_body *shape = &commons->body;
    if (link->kind == SK_LINK_LIFT) {
        return sk_distance(link->via, pickup);
    }

    float nearest = INFINITY;
    flight body;
    if (!take_off(commons, link, &body)) {
        return nearest;
    }

    for (int i = 0; (float)i * FLIGHT_STEP_S < LONGEST_FLIGHT_S; i++) {
        if ((float)i * FLIGHT_STEP_S >= link->coast_s) {
            if (body.velocity.y < 0.0f && body.position.y < link->end.y) {
                break;
            }
            sk_vec3 push = sk_body_steer_in_air(shape, body.position, body.velocity, link->end);
            body.velocity =
                sk_add_scaled(body.velocity, push, shape->air_acceleration * FLIGHT_STEP_S);
        }

        body.velocity.y -= 0.5f * shape->gravity * FLIGHT_STEP_S;
        body.position = sk_add_scaled(body.position, body.velocity, FLIGHT_STEP_S);
        body.velocity.y -= 0.5f * shape->gravity * FLIGHT_STEP_S;
        nearest = sk_min(nearest, sk_distance(body.position, pickup));

        bool was_thrown = false;
        meet_triggers(commons, &body, &was_thrown);
    }
    return nearest;
}

static bool find_flight(const ski_commons *commons, ski_pickup *pickup)
{
    float nearest = FLIGHT_ERROR_M;
    sk_link link = {.size = sizeof link};

    for (uint32_t i = 0; sk_level_get_link(commons->level, i, &link) == SK_OK; i++) {
        float distance = nearest_pass(commons, &link, pickup->def.position);
        sk_place end;
        if (distance < nearest &&
            sk_level_locate(commons->level, link.end, commons->body.height, SK_NONE, &end) &&
            commons->leads_home[end.polygon] &&
            sk_level_locate(commons->level, link.start, commons->body.height, SK_NONE,
                            &pickup->place)) {
            nearest = distance;
            pickup->link = i;
        }
    }
    return pickup->link != SK_NONE;
}

bool ski_find_way_to_pickup(const ski_commons *commons, ski_pickup *pickup)
{
    pickup->link = SK_NONE;
    bool has_stand = find_stand(commons, pickup);
    if (has_stand && commons->leads_home[pickup->place.polygon]) {
        return true;
    }
    return find_flight(commons, pickup) || has_stand;
}
