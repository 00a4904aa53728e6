#include "bot/behaviours.h"

const sk_action_type ski_walk_route = {
    .id = SK_ACTION_WALK_ROUTE,
    .name = "walk route",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_WALK_ROUTE,
};
