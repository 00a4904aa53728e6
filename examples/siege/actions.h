/* The attackers' four actions, and the two lanes that they share. */
#ifndef SIEGE_ACTIONS_H
#define SIEGE_ACTIONS_H

#include "siege/siege.h"

enum {
    LANE_MOVEMENT = 1,
    LANE_ACTION = 2
};

enum {
    ATTACK_THE_PLAYER = SK_FIRST_CUSTOM_ACTION,
    BUILD_A_LADDER,
    BREAK_A_DOOR,
    MOVE_TO_THE_GOAL
};

/* The caller destroys the registry and the attacker's list, even after a failure. */
sk_status siege_register_actions(sk_action_registry **registry);
sk_status siege_create_actions(const sk_action_registry *registry, siege_attacker *attacker);

#endif
