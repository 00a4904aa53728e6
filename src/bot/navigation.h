/* Planning a route and keeping it sound. sk_mind_go_to is the way in. */
#ifndef SKIRMISH_BOT_NAVIGATION_H
#define SKIRMISH_BOT_NAVIGATION_H

#include "mind/mind.h"

/* Feet this far above or below a point may still be at it: the mesh is rough on stairs. */
#define SKI_SAME_FLOOR_M 1.2f

/* As sk_mind_go_to, but the path may end as far as `slack` from the goal. The bot covers the rest
 * in a straight line. */
uint32_t ski_go_near(sk_mind *mind, sk_vec3 goal, float radius, float slack);

/* As sk_mind_go_to, for a bot in no hurry. A long trip is planned a stage at a time, which costs
 * far less, but may not be the shortest way. */
uint32_t ski_stroll_to(sk_mind *mind, sk_vec3 goal, float radius);

/* Goes to the start of a link and crosses it. It never arrives; see ski_has_just_crossed. */
uint32_t ski_go_across(sk_mind *mind, uint32_t link);

/* Whether an attempt on a link ended, well or badly, since about the last thought. */
bool ski_has_just_crossed(const sk_mind *mind, uint32_t link);

sk_link ski_link_of(const sk_mind *mind, uint32_t index);

/* Metres to the end of the route. */
float ski_route_left(const sk_mind *mind);

/* The point that lies some metres further along it. */
sk_vec3 ski_route_ahead(const sk_mind *mind, float metres);

/* How far the mesh goes in a flat direction of length 1, up to `metres`. */
float ski_room_towards(const sk_mind *mind, sk_vec3 direction, float metres);

/* Whether the mesh leads straight from the bot's feet to within `slack` of a point. */
bool ski_can_walk_to(const sk_mind *mind, sk_vec3 point, float slack);

/* Notes a failed crossing. A link that keeps failing is left out of paths for a while. */
void ski_shun_link(sk_mind *mind, uint32_t link);

#endif
