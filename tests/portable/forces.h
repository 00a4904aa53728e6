/* Who fights the battle, and where in the valley. */
#ifndef SKIRMISH_TESTS_PORTABLE_FORCES_H
#define SKIRMISH_TESTS_PORTABLE_FORCES_H

#include <arena/arena.h>

enum {
    FORCES_ASSISTED_PLAYER = 0, /* its number */
    FORCES_WEST_SQUAD = 1,      /* their groups */
    FORCES_EAST_SQUAD = 2,
    FORCES_MAX_PLAYERS = 48
};

/* The player and bots in the village, two crewed vehicles on the road, and the squads. */
bool forces_deploy(arena_match *match, const sk_level *level);

/* Two of each kind. */
bool forces_launch_drones(arena_match *match);

#endif
