/* The real geometry as a body meets it: where it can stand, what it touches, how it moves. */
#ifndef SKIRMISH_BAKE_COURSE_H
#define SKIRMISH_BAKE_COURSE_H

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

/* The space that a mover needs. */
typedef struct skk_sweep {
    sk_vec3 min;
    sk_vec3 max;
    bool is_door; /* that opens for whoever comes, from either side */
} skk_sweep;

typedef struct skk_course {
    const sk_level *level; /* borrowed */
    sk_body body;
    sk_level_info info;
    float min_floor_normal; /* the upward part of the normal of the steepest floor */
    skk_sweep *sweeps;      /* one a mover */

    /* Where the movers stand: doors that open for whoever comes are open, the rest at rest. */
    sk_vec3 *offsets;
    bool is_parked; /* movers stay there, so the space that they need is safe */
} skk_course;

/* What a box touches. */
typedef struct skk_contact {
    bool hazard;
    bool water;
    bool door;
    bool machine;     /* the path of a lift or a shuttle, or a door that is opened elsewhere */
    uint32_t trigger; /* the volume of a pad or teleporter, or SK_NONE */
} skk_contact;

typedef struct skk_motion {
    sk_vec3 position; /* of the feet */
    sk_vec3 velocity;
    bool on_ground;
    bool floats; /* in water, where nothing pulls it down */
} skk_motion;

/* A slope built at exactly the body's limit is walkable, however it was rounded. */
#define SKK_SLOPE_TOLERANCE (0.5f * SK_DEGREE)

/* How deep a swimmer's feet are, in body heights. */
#define SKK_FLOATING_DEPTH 0.58f

sk_status skk_course_open(skk_course *course, const sk_level *level);
void skk_course_close(skk_course *course);

/* The course with one mover, and those that share its trigger, parked at a share of their travel.
 * The result borrows the course and `offsets`, which has room for every mover. */
skk_course skk_course_parked(const skk_course *course, uint32_t mover, float share,
                             sk_vec3 *offsets);

/* What the body touches, with `margin` added to its radius. */
skk_contact skk_course_contact(const skk_course *course, sk_vec3 feet, float margin);

bool skk_course_is_wet(const skk_course *course, sk_vec3 point);

/* Whether a body is in water to its waist. */
bool skk_course_swims(const skk_course *course, sk_vec3 feet);

/* Where the feet of a swimmer float, above or below a point in water. False if the point is dry. */
bool skk_course_afloat(const skk_course *course, sk_vec3 point, sk_vec3 *feet);

/* Moves `feet` to where the body rests on a floor near them. False if it does not fit there. */
bool skk_course_stand(const skk_course *course, sk_vec3 *feet);

/* The first surface below a point, at most `depth` down. */
bool skk_course_floor_below(const skk_course *course, sk_vec3 point, float depth, sk_vec3 *floor);

/* Whether falling from a point ends in a hazard, or in nothing within `depth`. */
bool skk_course_is_deadly_below(const skk_course *course, sk_vec3 point, float depth);

/* How far a ray gets along a unit direction, up to `limit`. */
float skk_course_clearance(const skk_course *course, sk_vec3 from, sk_vec3 direction, float limit);

/* Moves the body under gravity, sliding along walls and climbing steps. */
void skk_course_move(const skk_course *course, skk_motion *motion, float seconds);

/* The highest ledge that the body can get onto with a jump. */
float skk_jump_reach(const sk_body *body);

/* Seconds until something thrown up at `speed` comes down at `rise` above where it began;
 * negative if it never gets that high. */
float skk_flight_time(const sk_body *body, float speed, float rise);

#endif
