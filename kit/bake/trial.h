/* Trying a link: the body's box goes through the real geometry, handled as a bot handles it. */
#ifndef SKIRMISH_BAKE_TRIAL_H
#define SKIRMISH_BAKE_TRIAL_H

#include "bake/course.h"

#define SKK_TRIAL_STEP_S 0.05f

enum {
    SKK_MAX_TRIAL_STEPS = 240,
    SKK_MAX_THROWS = 4
};

/* A body as it leaves a pad or comes out of a teleporter. */
typedef struct skk_throw {
    uint32_t volume;
    float after_s; /* since the first throw began */
    skk_motion motion;
} skk_throw;

typedef struct skk_trial {
    sk_vec3 track[SKK_MAX_TRIAL_STEPS]; /* the feet after each step */
    uint32_t step_count;
    skk_throw throws[SKK_MAX_THROWS];
    uint32_t throw_count;
    float thrown_s; /* from the first throw to the end */
    bool slammed;   /* into a wall, faster than it can run */
    skk_motion last;
} skk_trial;

/* Whether a body that takes the link without fault comes to rest at its end. */
bool skk_try_link(const skk_course *course, const sk_link *link, skk_trial *trial);

/* Whether it also does when it takes off slowly, early, late or askew. */
bool skk_link_forgives(const skk_course *course, const sk_link *link, bool strictly);

/* Whether a body walks from one point to another, also when it starts badly. */
bool skk_can_walk(const skk_course *course, sk_vec3 from, sk_vec3 to);

/* Enters a pad or teleporter and does not steer. True if the body lands, at `trial->last`. */
bool skk_try_coasting(const skk_course *course, const sk_link *link, skk_trial *trial);

/* Lets a body go, as at a spawn. True if it lands, at `trial->last`. */
bool skk_try_falling(const skk_course *course, sk_vec3 feet, skk_trial *trial);

/* Whether the body passed over something that kills. */
bool skk_trial_is_risky(const skk_course *course, const skk_trial *trial);

bool skk_body_collects(const skk_course *course, sk_vec3 feet, sk_vec3 pickup);

/* Whether the body ran or flew into a pickup. */
bool skk_trial_collects(const skk_course *course, const skk_trial *trial, sk_vec3 pickup);

#endif
