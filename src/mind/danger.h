/* Judging shells and grenades. */
#ifndef SKIRMISH_MIND_DANGER_H
#define SKIRMISH_MIND_DANGER_H

#include "mind/mind.h"

/* Where a projectile will pass nearest to the mind's body in the next second or two. */
sk_vec3 ski_nearest_pass(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 position,
                         sk_vec3 velocity);

/* How far the body would be from the edge of a blast there. Negative is inside. */
float ski_blast_margin(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 burst);

#endif
