/* What a world works out from its level for all of its minds, and again when the ways change. */
#ifndef SKIRMISH_WORLD_LEVEL_KNOWLEDGE_H
#define SKIRMISH_WORLD_LEVEL_KNOWLEDGE_H

#include "mind/commons.h"

/* To call after each change of the links, zones or waypoints. */
void ski_world_ways_changed(sk_world *world);

/* Before each step, brings what minds know of the ways up to date. */
void ski_world_catch_up(sk_world *world);

/* Takes in the level's waypoints. False when memory runs out. */
bool ski_world_gather_waypoints(sk_world *world);

/* Works out where on the mesh a waypoint is, and whether it is selected. */
void ski_world_settle_waypoint(const sk_world *world, ski_waypoint *waypoint);

/* Counts a hit as a fight, if the game asked for that. */
void ski_world_note_hit(sk_world *world, sk_vec3 position, float damage);

#endif
