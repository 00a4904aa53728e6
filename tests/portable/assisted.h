/* A simulated player on a touch screen, with a slow and shaky hand, aim assist and auto-fire. */
#ifndef SKIRMISH_TESTS_PORTABLE_ASSISTED_H
#define SKIRMISH_TESTS_PORTABLE_ASSISTED_H

#include <arena/arena.h>
#include <skirmish/aim.h>
#include <skirmish/maths.h>

typedef struct assisted_player {
    arena_match *match;
    const sk_level *level;
    uint32_t number;
    sk_aim *aim;
    sk_random *hand;
} assisted_player;

/* Sets the player's input for a step. It never pulls the trigger itself. */
sk_status assisted_play(const assisted_player *player, float dt, sk_aim_result *out);

#endif
