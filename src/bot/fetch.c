/* Goes for the pickup that was chosen. A pressing one comes before a search, or even a fight. */
#include "bot/behaviours.h"
#include "bot/legs.h"
#include "bot/navigation.h"

#define APPEAL_OVER_SEARCH 6.0f
#define APPEAL_OVER_FIGHT 18.0f

#define TOUCH_M 0.4f
#define JUMPING_M 1.5f

/* Standing at a pickup for this long without getting it means that it cannot be had. */
#define TRYING_S 1.5f
#define GIVE_UP_S 25.0f

/* A fight may back the bot out of the enemy's sight, and the errand lead it into sight again. When
 * the errand is resumed twice this quickly, it keeps the legs for a while. */
#define DITHERING_S 2.0f
#define INSISTING_S 2.0f

typedef struct fetch_state {
    ski_time near_since;
    ski_time resumed_at;
    ski_time insists_until;
} fetch_state;

static const ski_pickup *wanted_pickup(const sk_mind *mind)
{
    sk_pickup_id id = mind->errand.pickup;
    bool current =
        id.generation != 0 && mind->commons->pickups[id.slot].generation == id.generation;
    return current ? &mind->commons->pickups[id.slot] : NULL;
}

static float urgency(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    const fetch_state *state = context->state;
    const float just_above = 50.0f;

    if (mind->errand.appeal > APPEAL_OVER_FIGHT || !ski_due(mind, state->insists_until)) {
        return SKI_PRIORITY_FIGHT + just_above - SKI_PRIORITY_FETCH;
    }
    if (mind->errand.appeal > APPEAL_OVER_SEARCH) {
        return SKI_PRIORITY_SEARCH + just_above - SKI_PRIORITY_FETCH;
    }
    return 0.0f;
}

static bool condition(const sk_action_context *context)
{
    return wanted_pickup(context->subject) != NULL || ski_no_longer(context, "nothing is worth it");
}

static void start(const sk_action_context *context)
{
    static const char *const kinds[] = {
        "for health", "for armour", "for a weapon", "for ammunition", "for a boost",
    };

    fetch_state *state = context->state;
    state->near_since = SKI_NEVER;
    sk_action_explain(context, kinds[wanted_pickup(context->subject)->def.kind]);
}

static void resume(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    fetch_state *state = context->state;

    /* Links interrupt it too, and are no sign of dithering. */
    if (mind->crossing.phase_began < mind->thought_at) {
        if (ski_since(mind, state->resumed_at) < DITHERING_S) {
            state->insists_until = ski_after(mind, INSISTING_S);
        }
        state->resumed_at = ski_now(mind);
    }
    start(context);
}

/* The appeal is left, which tells the chooser to look for another at once. */
static sk_action_result end_errand(const sk_action_context *context, const char *why)
{
    sk_mind *mind = context->subject;
    mind->errand.pickup = (sk_pickup_id){0};
    return ski_done(context, why);
}

static sk_action_result give_up(const sk_action_context *context, const char *why)
{
    sk_mind *mind = context->subject;
    ski_pickup_give_up(mind, mind->errand.pickup.slot, GIVE_UP_S);
    return end_errand(context, why);
}

static sk_action_result fly_through(const sk_action_context *context, uint32_t link)
{
    sk_mind *mind = context->subject;
    if (ski_has_just_crossed(mind, link)) {
        return give_up(context, "flew past it");
    }
    return ski_go_across(mind, link) == SK_TRAVEL_FAILED ? give_up(context, "no way there")
                                                         : SK_ACTION_BLOCK;
}

/* A running jump carries far, so it needs floor to come down on. */
static bool should_jump(const sk_mind *mind, const ski_pickup *pickup)
{
    const sk_body *body = &mind->commons->body;
    sk_vec3 velocity = sk_flat(mind->self.velocity);
    float flight_m = sk_length(velocity) * ski_flight_time(body, body->jump_speed, 0.0f);

    return pickup->def.position.y > mind->self.position.y + body->step_height &&
           sk_distance(pickup->stand, mind->self.position) < JUMPING_M &&
           ski_room_towards(mind, sk_normalized(velocity), flight_m) >= flight_m - body->radius;
}

static sk_action_result walk_up_to(const sk_action_context *context, const ski_pickup *pickup,
                                   bool is_there)
{
    sk_mind *mind = context->subject;
    fetch_state *state = context->state;
    float off_mesh = sk_distance(pickup->stand, pickup->place.position);
    float slack = sk_max(ski_settings_of(mind)->pickups.close_enough, off_mesh + TOUCH_M);
    float distance = sk_distance(pickup->stand, mind->self.position);

    if (distance > slack + TOUCH_M || !is_there) {
        state->near_since = SKI_NEVER;
    } else if (state->near_since == SKI_NEVER) {
        state->near_since = ski_now(mind);
    } else if (ski_since(mind, state->near_since) > TRYING_S) {
        return give_up(context, "cannot pick it up");
    } else if (should_jump(mind, pickup)) {
        sk_mind_press(mind, SK_BUTTON_JUMP);
    }

    if (ski_go_near(mind, pickup->stand, TOUCH_M, slack) == SK_TRAVEL_FAILED) {
        return give_up(context, "no way there");
    }
    return SK_ACTION_BLOCK;
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_pickup *pickup = wanted_pickup(mind);

    float wait_s = ski_pickup_wait(mind, mind->errand.pickup.slot);
    if (wait_s > 2.0f + 2.0f * ski_route_left(mind) / mind->commons->body.run_speed) {
        bool got_it = sk_distance(pickup->stand, mind->self.position) < 2.0f ||
                      ski_has_just_crossed(mind, pickup->link);
        return end_errand(context, got_it ? "got it" : "it was taken");
    }
    return pickup->link != SK_NONE ? fly_through(context, pickup->link)
                                   : walk_up_to(context, pickup, wait_s <= 0.0f);
}

const sk_action_type ski_fetch = {
    .id = SK_BUILTIN_FETCH,
    .name = "fetch",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_FETCH,
    .state_size = sizeof(fetch_state),
    .condition = condition,
    .start = start,
    .update = update,
    .resume = resume,
    .urgency = urgency,
};
