/* The legs: from a wanted route or direction to the move axes. */
#ifndef SKIRMISH_BOT_LEGS_H
#define SKIRMISH_BOT_LEGS_H

#include "mind/mind.h"

static inline bool ski_swims(const sk_mind *mind)
{
    return (mind->self.flags & SK_UNIT_SWIMMING) != 0;
}

/* Once a thought, after the actions: makes way for other bodies, and sees to the
 * bot's safety. */
void ski_legs_plan(sk_mind *mind);

/* Every step: sets the mind's heading. */
void ski_legs_step(sk_mind *mind);

/* The heading that runs at a point, at a share of full speed, and cancels any slide sideways. */
sk_vec3 ski_run_towards(const sk_mind *mind, sk_vec3 point, float pace);

/* The heading that brings the body to rest at a point. */
sk_vec3 ski_stop_at(const sk_mind *mind, sk_vec3 point);

/* Sets the heading, and in water the buttons, to run, fly or swim to a point. */
void ski_head_for(sk_mind *mind, sk_vec3 point, float pace);

/* Metres that the body covers in the coming step. */
float ski_stride(const sk_mind *mind);

/* Seconds until a body that leaves at `upward_speed` comes down `rise` metres higher; negative if
 * it never gets that high. */
float ski_flight_time(const sk_body *body, float upward_speed, float rise);

#endif
