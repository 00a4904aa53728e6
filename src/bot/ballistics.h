/* Where to point a weapon so that its shot meets an enemy, and nobody else. */
#ifndef SKIRMISH_BOT_BALLISTICS_H
#define SKIRMISH_BOT_BALLISTICS_H

#include "mind/mind.h"

/* Where the enemy's feet should be when a shot that is fired now gets there. */
sk_vec3 ski_predict_feet(const sk_mind *mind, const ski_contact *enemy, float muzzle_speed);

/* The point to look at so that a falling shell comes down on `target` by the low arc. False when
 * that is out of its reach. */
bool ski_allow_for_drop(const sk_weapon_def *weapon, sk_vec3 muzzle, sk_vec3 target, sk_vec3 *out);

/* Whether an ally is in the way of a shot, or within its blast. */
bool ski_endangers_a_friend(const sk_mind *mind, const sk_weapon_def *weapon, sk_vec3 impact);

#endif
