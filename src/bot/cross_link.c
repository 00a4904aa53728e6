/* Holds the move lane while a link is crossed, so that no change of mind comes in mid-air. */
#include "bot/behaviours.h"

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return mind->crossing.phase != SKI_CROSSING_NONE;
}

static void start(const sk_action_context *context)
{
    static const char *const kinds[] = {
        "squeezing through", "dropping", "jumping",       "taking a pad",
        "teleporting",       "climbing", "taking a lift", "swimming",
    };

    const sk_mind *mind = context->subject;
    if (mind->crossing.link.kind < sizeof kinds / sizeof kinds[0]) {
        sk_action_explain(context, kinds[mind->crossing.link.kind]);
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    if (ski_since(mind, mind->route.followed_at) < 1.0f) {
        mind->wants.move = SKI_MOVE_ROUTE;
        mind->route.followed_at = ski_now(mind);
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_cross_link = {
    .id = SK_BUILTIN_CROSS_LINK,
    .name = "cross link",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_CROSS_LINK,
    .condition = condition,
    .start = start,
    .update = update,
};
