/* Throws smoke where the squad wants it. */
#include "bot/ballistics.h"
#include "bot/behaviours.h"
#include "squad/ground.h"
#include "squad/tactics.h"

#define THROW_TOLERANCE (4.0f * SK_DEGREE)

const ski_carried *ski_smoke_of(const sk_mind *mind)
{
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        const sk_weapon_def *gadget = ski_usable(mind, &mind->gear->items[i]);
        if (gadget != NULL && ski_is_gadget(gadget) && gadget->gadget_aim == SK_GADGET_BETWEEN) {
            return &mind->gear->items[i];
        }
    }
    return NULL;
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return !ski_due(mind, mind->role->screens_until) && ski_smoke_of(mind) != NULL;
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    mind->role->screen_began = ski_now(mind);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_role *role = mind->role;
    if (mind->triggered_at >= role->screen_began) {
        role->screens_until = 0;
        return ski_done(context, "smoke is out");
    }

    ski_wants *wants = &mind->wants;
    wants->gadget = ski_smoke_of(mind)->weapon;
    const sk_weapon_def *smoke = ski_weapon_of(mind, wants->gadget);

    sk_vec3 feet = mind->self.position;
    float length = sk_min(sk_flat_distance(feet, role->screen_point), smoke->range * 0.9f);
    sk_vec3 landing =
        ski_ground_near(mind, sk_add_scaled(feet, ski_bearing(feet, role->screen_point), length));
    if (!ski_allow_for_drop(smoke, ski_eye(mind), landing, &wants->look_point)) {
        role->screens_until = 0;
        return ski_done(context, "too far to throw");
    }

    wants->looks = true;
    wants->tolerance = THROW_TOLERANCE;
    wants->trigger = SK_BUTTON_GADGET;
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_screen = {
    .id = SK_BUILTIN_SCREEN,
    .name = "screen",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_SCREEN,
    .condition = condition,
    .start = start,
    .resume = start,
    .update = update,
};
