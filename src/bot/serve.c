#include "bot/behaviours.h"

const sk_action_type ski_serve = {
    .id = SK_ACTION_SERVE,
    .name = "serve",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_SERVE,
};
