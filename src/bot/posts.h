/* Where to stand, and which way to go, in the service of a duty. */
#ifndef SKIRMISH_BOT_POSTS_H
#define SKIRMISH_BOT_POSTS_H

#include "mind/mind.h"

/* A spot in the duty's area, away from the bot and its allies; else the duty's place. */
sk_vec3 ski_draw_post(sk_mind *mind);

/* The spot at a bearing from the duty's place, or as far towards it as the mesh goes. */
sk_vec3 ski_post_at(const sk_mind *mind, float yaw, float metres);

/* Tries one point to the side of the way to the duty's place. False if it is too far round. */
bool ski_draw_detour(sk_mind *mind, sk_vec3 *via);

#endif
