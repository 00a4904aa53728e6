/* How a body moves. It depends on the surroundings, the body and the input, and on nothing else of
 * a match, so that a client can predict with it. */
#ifndef ARENA_MOTION_H
#define ARENA_MOTION_H

#include <skirmish/bots.h>
#include <skirmish/level_queries.h>
#include <skirmish/vec3.h>

typedef struct ari_surroundings {
    const sk_level *level;
    const sk_body *shape;
    const sk_vec3 *mover_offsets;
    float floor_normal_y;  /* the least that can be stood on */
    const sk_vec3 *others; /* the feet of bodies nearby */
    uint32_t other_count;
} ari_surroundings;

typedef enum ari_footing {
    ARI_AIRBORNE,
    ARI_GROUNDED,
    ARI_SWIMMING,
    ARI_CLIMBING
} ari_footing;

typedef struct ari_body {
    double x, y, z;   /* of the feet */
    sk_vec3 velocity; /* flat while grounded, whatever the slope */
    ari_footing footing;
    sk_vec3 floor_normal; /* while grounded */
    uint32_t floor_mover; /* while grounded; or SK_NONE */
    float hop_s;          /* left of a hop out of water */
    float pressed_s;      /* spent getting nowhere against other bodies */
    bool jump_spent;      /* until the button is let go */
    bool on_pad;
} ari_body;

/* What a move led to, for the match to act on. */
typedef struct ari_move_result {
    bool jumped;
    bool launched;
    bool teleported;
    bool head_under_water;
    float teleport_yaw;
    float landing_speed; /* downwards; 0 when it did not land */
    float hazard_damage; /* a second */
} ari_move_result;

static inline sk_vec3 ari_feet(const ari_body *body)
{
    return sk_v3((float)body->x, (float)body->y, (float)body->z);
}

static inline void ari_shift(ari_body *body, sk_vec3 by)
{
    body->x += by.x;
    body->y += by.y;
    body->z += by.z;
}

typedef struct ari_box {
    sk_vec3 min, max;
} ari_box;

static inline ari_box ari_body_box(const sk_body *shape, sk_vec3 feet)
{
    return (ari_box){sk_sub(feet, sk_v3(shape->radius, 0.0f, shape->radius)),
                     sk_add(feet, sk_v3(shape->radius, shape->height, shape->radius))};
}

/* motion.c */

/* `dt` is at most about a sixtieth of a second. */
ari_move_result ari_move(const ari_surroundings *around, ari_body *body, const sk_input *input,
                         float dt);

/* Puts a body at rest at `feet`, or just beside if that is inside something. */
void ari_place(const ari_surroundings *around, ari_body *body, sk_vec3 feet);

void ari_knock(ari_body *body, sk_vec3 velocity);

/* The velocity with the rise or fall of the floor. */
sk_vec3 ari_true_velocity(const ari_body *body);

/* slide.c */

typedef struct ari_contact {
    float fraction; /* 1 when nothing was touched */
    sk_vec3 normal;
    uint32_t mover;
    bool is_body;
    bool started_deep;
} ari_contact;

typedef struct ari_slide_result {
    bool blocked;
    bool met_body;
    bool landed; /* on a floor, from above */
} ari_slide_result;

/* How far a body could go in a straight line. */
ari_contact ari_sweep(const ari_surroundings *around, sk_vec3 feet, sk_vec3 by);

/* Goes that far. */
ari_contact ari_advance(const ari_surroundings *around, ari_body *body, sk_vec3 by);

/* Moves at the body's velocity, along whatever is in the way, and up steps if it may. */
ari_slide_result ari_slide(const ari_surroundings *around, ari_body *body, bool may_step, float dt);

/* Grounds the body on a floor at most `reach` below it, or else leaves it airborne. */
void ari_find_floor(const ari_surroundings *around, ari_body *body, float reach);

/* Moves a body that is inside something to the nearest room, if there is any close by. */
void ari_work_free(const ari_surroundings *around, ari_body *body);

#endif
