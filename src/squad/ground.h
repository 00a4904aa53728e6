/* Puts the points that a squad works out onto the mesh. With no level they stay as they are. */
#ifndef SKIRMISH_SQUAD_GROUND_H
#define SKIRMISH_SQUAD_GROUND_H

#include "mind/mind.h"

/* For a point whose height is a guess. */
sk_vec3 ski_ground_at(const ski_commons *commons, sk_vec3 point);

/* For a point near a member: on its floor, and short of the point if that is in a wall. */
sk_vec3 ski_ground_near(const sk_mind *mind, sk_vec3 point);

#endif
