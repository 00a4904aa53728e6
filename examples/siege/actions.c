/* An attacker's whole mind. No action knows of another: who gives way to whom follows from the
 * priorities and lanes in the table below. */
#include "siege/actions.h"

static const float SHOT_INTERVAL_S = 1.0f;

/* An action holds its lanes for as long as its job lasts. */
static sk_action_result block_until(bool is_done, const sk_action_context *context, const char *why)
{
    if (!is_done) {
        return SK_ACTION_BLOCK;
    }
    sk_action_explain(context, why);
    return SK_ACTION_DONE;
}

/* A condition, with the reason that the history gives when it ends the action. */
static bool only_while(bool holds, const sk_action_context *context, const char *why_not)
{
    if (!holds) {
        sk_action_explain(context, why_not);
    }
    return holds;
}

static bool sees_the_player(const sk_action_context *context)
{
    return only_while(siege_sees_player(context->subject), context, "the player is gone");
}

static sk_action_result attack_the_player(const sk_action_context *context)
{
    float *reload_s = context->state;
    *reload_s -= context->dt;
    if (*reload_s > 0.0f) {
        return SK_ACTION_BLOCK;
    }

    *reload_s += SHOT_INTERVAL_S;
    return block_until(siege_shoot(context->subject), context, "the player is dead");
}

static bool faces_a_wall(const sk_action_context *context)
{
    uint32_t wall = siege_wall_in_the_way(context->subject);
    return only_while(wall != SK_NONE, context, "there is another way");
}

static sk_action_result build_a_ladder(const sk_action_context *context)
{
    uint32_t wall = siege_wall_in_the_way(context->subject);
    return block_until(siege_work_on(context->subject, wall, context->dt), context,
                       "the ladder is up");
}

static bool is_near_a_door(const sk_action_context *context)
{
    uint32_t door = siege_door_within_reach(context->subject);
    return only_while(door != SK_NONE, context, "no door is within reach");
}

static sk_action_result break_a_door(const sk_action_context *context)
{
    uint32_t door = siege_door_within_reach(context->subject);
    return block_until(siege_work_on(context->subject, door, context->dt), context,
                       "the door is down");
}

static bool has_a_clear_way(const sk_action_context *context)
{
    return only_while(siege_can_walk(context->subject), context, "the way is shut");
}

static sk_action_result move_to_the_goal(const sk_action_context *context)
{
    return block_until(siege_walk(context->subject, context->dt), context, "the gold is reached");
}

static const sk_action_type ACTIONS[] = {
    {
        .id = ATTACK_THE_PLAYER,
        .name = "attack the player",
        .priority = 4,
        .lanes = LANE_ACTION,
        .condition = sees_the_player,
        .update = attack_the_player,
        .state_size = sizeof(float),
    },
    {
        .id = BUILD_A_LADDER,
        .name = "build a ladder",
        .priority = 3,
        .lanes = LANE_ACTION | LANE_MOVEMENT,
        .condition = faces_a_wall,
        .update = build_a_ladder,
    },
    {
        .id = BREAK_A_DOOR,
        .name = "break a door",
        .priority = 2,
        .lanes = LANE_ACTION,
        .condition = is_near_a_door,
        .update = break_a_door,
    },
    {
        .id = MOVE_TO_THE_GOAL,
        .name = "move to the goal",
        .priority = 1,
        .lanes = LANE_MOVEMENT,
        .condition = has_a_clear_way,
        .update = move_to_the_goal,
    },
};

static const size_t ACTION_COUNT = sizeof ACTIONS / sizeof ACTIONS[0];

sk_status siege_register_actions(sk_action_registry **registry)
{
    sk_status status = sk_action_registry_create(NULL, registry);

    for (size_t index = 0; index < ACTION_COUNT && status == SK_OK; index++) {
        sk_action_type type = ACTIONS[index];
        type.size = sizeof type;
        type.version = 1;
        status = sk_action_register(*registry, &type);
    }
    return status;
}

sk_status siege_create_actions(const sk_action_registry *registry, siege_attacker *attacker)
{
    sk_action_list_def list;
    sk_action_list_def_init(&list, sizeof list);
    list.subject = attacker;
    list.max_history = SIEGE_MAX_NEWS;
    sk_status status = sk_action_list_create(registry, &list, &attacker->actions);

    for (size_t index = 0; index < ACTION_COUNT && status == SK_OK; index++) {
        sk_action_def action;
        sk_action_def_init(&action, sizeof action);
        action.type = ACTIONS[index].id;
        status = sk_action_add(attacker->actions, &action, NULL);
    }
    return status;
}
