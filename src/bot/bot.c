#include "bot/bot.h"

#include "actions/embedded.h"
#include "base/angles.h"
#include "bot/behaviours.h"
#include "bot/hand.h"
#include "bot/legs.h"
#include "bot/navigation.h"

static const sk_action_type *const built_in[] = {
    &ski_choose_target, &ski_choose_pickup, &ski_choose_weapon, &ski_cross_link, &ski_unstick,
    &ski_shoot,         &ski_fight,         &ski_search,        &ski_fetch,      &ski_watch,
    &ski_roam,          &ski_look_around,   &ski_serve,         &ski_walk_route, &ski_choose_tactic,
    &ski_evade,         &ski_use_gadget,    &ski_flee,          &ski_weave,
};

#define BUILT_IN_COUNT ((uint32_t)(sizeof built_in / sizeof built_in[0]))

sk_status ski_bot_register_actions(sk_action_registry *registry)
{
    sk_status status = SK_OK;
    for (uint32_t i = 0; i < BUILT_IN_COUNT && status == SK_OK; i++) {
        status = ski_action_register_built_in(registry, built_in[i]);
    }
    return status;
}

void ski_bot_add_actions(sk_action_list *list)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    for (uint32_t i = 0; i < BUILT_IN_COUNT; i++) {
        def.type = built_in[i]->id;
        sk_action_add(list, &def, NULL);
    }
}

void ski_bot_reset(sk_mind *mind)
{
    ski_action_list_set_time(mind->actions, ski_now(mind));
    sk_action_list_reset(mind->actions);
    ski_mind_clear(mind);
}

void ski_bot_think(sk_mind *mind)
{
    float elapsed_s = ski_since(mind, mind->thought_at);
    float work_rate = ski_settings_of(mind)->paths.work_rate;
    mind->path_budget = sk_min(mind->path_budget + work_rate * elapsed_s, work_rate);

    ski_mind_update_mood(mind);
    mind->wants = (ski_wants){.weapon = SK_NONE, .round = SK_NONE};

    ski_action_list_set_time(mind->actions, ski_now(mind));
    ski_action_list_update(mind->actions, elapsed_s);
    ski_legs_plan(mind);

    mind->thought_at = ski_now(mind);
    mind->thought_count++;
}

void ski_bot_drive(sk_mind *mind)
{
    sk_input *input = &mind->input;
    bool was_jumping = (input->buttons & SK_BUTTON_JUMP) != 0;

    input->buttons = mind->wants.buttons;
    input->weapon = mind->wants.weapon != SK_NONE ? mind->wants.weapon : mind->self.weapon;
    input->gadget = mind->wants.gadget;
    input->flags = 0;
    input->stance = mind->wants.stance;
    input->round = mind->wants.round;
    ski_legs_step(mind);
    ski_hand_step(mind);

    /* Games ask for a fresh press for each jump, but a swimmer holds the button. */
    if (was_jumping && (mind->self.flags & SK_UNIT_SWIMMING) == 0) {
        input->buttons &= ~(uint32_t)SK_BUTTON_JUMP;
    }

    ski_rotation yaw = ski_rotation_by(input->yaw);
    input->forward = -mind->heading.x * yaw.sine - mind->heading.z * yaw.cosine;
    input->right = mind->heading.x * yaw.cosine - mind->heading.z * yaw.sine;
}

void ski_bot_rest(sk_mind *mind)
{
    mind->heading = sk_v3(0.0f, 0.0f, 0.0f);
    mind->input = (sk_input){
        .yaw = mind->self.yaw,
        .pitch = mind->self.pitch,
        .weapon = mind->self.weapon,
        .stance = mind->self.stance,
        .round = SK_NONE,
    };
    mind->wants =
        (ski_wants){.weapon = SK_NONE, .stance = (uint8_t)mind->self.stance, .round = SK_NONE};
}

sk_vec3 sk_input_direction(const sk_input *input)
{
    if (input == NULL) {
        return sk_v3(0.0f, 0.0f, 0.0f);
    }

    ski_rotation yaw = ski_rotation_by(input->yaw);
    return sk_v3(input->right * yaw.cosine - input->forward * yaw.sine, 0.0f,
                 -input->right * yaw.sine - input->forward * yaw.cosine);
}

sk_intent ski_bot_intent(const sk_mind *mind)
{
    sk_intent intent = {
        .velocity = sk_scale(mind->heading, mind->commons->body.run_speed),
        .target = mind->target,
        .stance = mind->wants.stance,
        .link = mind->crossing.phase != SKI_CROSSING_NONE ? mind->crossing.index : SK_NONE,
    };

    if (mind->wants.move == SKI_MOVE_ROUTE || mind->wants.move == SKI_MOVE_FREEING) {
        intent.flags |= SK_INTENT_TRAVELS;
        intent.destination = mind->route.goal;
        intent.path_left = ski_route_left(mind);
    }
    if (mind->wants.looks) {
        intent.flags |= SK_INTENT_LOOKS;
        intent.look_point = mind->wants.look_point;
    }
    return intent;
}
