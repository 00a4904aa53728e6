/* Goes to where an enemy was last seen or heard, looks around, and gives up. */
#include "bot/behaviours.h"
#include "bot/navigation.h"

#define ARRIVAL_M 1.5f

/* The place of a sound is blurred, and may well be inside a wall. */
#define SLACK_M 6.0f

/* Older news than this does not start a search. */
#define FRESH_S 3.0f

typedef struct search_state {
    sk_unit_id quarry;
    sk_vec3 place;
    ski_time news_at; /* of the belief that `place` came from */
    ski_time gives_up_at;
    ski_time looked_enough_at;
} search_state;

static bool is_lead(const sk_mind *mind, const ski_contact *contact)
{
    return contact->known && !ski_in_sight(contact) &&
           ski_due(mind, ski_time_of(contact->unchased_until)) &&
           ski_age_of(mind, &contact->belief) < FRESH_S;
}

/* The target if it was just lost, and else the nearest. */
static ski_contact *best_lead(sk_mind *mind)
{
    ski_contact *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_contact *contact = &mind->memory.contacts[i];
        if (!is_lead(mind, contact)) {
            continue;
        }

        bool is_target = sk_unit_equal(contact->unit, mind->target);
        float distance = sk_distance(contact->belief.position, mind->self.position);
        if (is_target || distance < least) {
            least = is_target ? 0.0f : distance;
            best = contact;
        }
    }
    return best;
}

static void drop_lead(const sk_mind *mind, ski_contact *contact)
{
    contact->unchased_until = ski_stamp_of(ski_after(mind, FRESH_S));
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    search_state *state = context->state;

    const ski_contact *quarry = ski_memory_find(mind, state->quarry);
    if (quarry != NULL) {
        return true;
    }
    if (ski_is_somebody(state->quarry)) {
        return ski_no_longer(context, "the enemy is gone");
    }

    ski_contact *lead = best_lead(mind);
    if (lead == NULL) {
        return false;
    }
    if (mind->tactic == SKI_TACTIC_FLEE ||
        !ski_chance_leaning(mind, ski_skill_of(mind)->chase, mind->personality.boldness)) {
        drop_lead(mind, lead);
        return false;
    }

    state->quarry = lead->unit;
    return true;
}

static void follow_news(sk_mind *mind, search_state *state, const ski_contact *quarry)
{
    state->place = quarry->belief.position;
    state->news_at = ski_time_of(quarry->belief.at);
    state->looked_enough_at = SKI_NEVER;

    /* One who was seen in the air is looked for on the ground. */
    const sk_level *level = mind->commons->level;
    sk_place ground;
    if (level != NULL && sk_level_locate(level, state->place, SLACK_M, SK_NONE, &ground)) {
        state->place = ground.position;
    }
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    search_state *state = context->state;
    const ski_contact *quarry = ski_memory_find(mind, state->quarry);

    sk_range chase_time = ski_skill_of(mind)->chase_time;
    state->gives_up_at =
        ski_after(mind, ski_draw_leaning(mind, chase_time, mind->personality.boldness));
    follow_news(mind, state, quarry);

    static const char *const reasons[] = {"heard someone", "was hit", "lost sight of someone"};
    sk_action_explain(context, reasons[quarry->belief.source]);
}

static sk_action_result give_up(const sk_action_context *context, ski_contact *quarry,
                                const char *why)
{
    sk_mind *mind = context->subject;
    drop_lead(mind, quarry);
    mind->wants_waypoint_nearby = true;
    return ski_done(context, why);
}

static sk_action_result update(const sk_action_context *context)
{
    /* Each footstep of the quarry is placed afresh; following them all would be a zigzag. */
    const float news_interval_s = 1.0f;

    sk_mind *mind = context->subject;
    search_state *state = context->state;
    ski_contact *quarry = ski_memory_find(mind, state->quarry);

    if (ski_in_sight(quarry)) {
        return ski_done(context, "found them");
    }
    if (ski_seconds(ski_time_of(quarry->belief.at) - state->news_at) > news_interval_s) {
        follow_news(mind, state, quarry);
    }

    if (state->looked_enough_at != SKI_NEVER) {
        return ski_due(mind, state->looked_enough_at) ? give_up(context, quarry, "nobody here")
                                                      : SK_ACTION_BLOCK;
    }
    if (ski_due(mind, state->gives_up_at)) {
        return give_up(context, quarry, "chased long enough");
    }

    uint32_t travel = ski_go_near(mind, state->place, ARRIVAL_M, ARRIVAL_M);
    if (travel == SK_TRAVEL_FAILED) {
        return give_up(context, quarry, "no way there");
    }
    if (travel == SK_TRAVEL_ARRIVED) {
        float look_s = ski_draw(mind, ski_settings_of(mind)->search.look_time);
        state->looked_enough_at = ski_after(mind, look_s);
        sk_action_explain(context, "looks around");
    }
    return SK_ACTION_BLOCK;
}

static void stop(const sk_action_context *context)
{
    search_state *state = context->state;
    *state = (search_state){0};
}

/* After a fight or an errand the trail is cold, but not after a jump on the way. */
static void suspend(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    if (mind->wants.move != SKI_MOVE_FREEING && mind->crossing.phase == SKI_CROSSING_NONE) {
        stop(context);
    }
}

static void resume(const sk_action_context *context)
{
    const search_state *state = context->state;
    if (state->gives_up_at == 0) {
        start(context);
    }
}

const sk_action_type ski_search = {
    .id = SK_BUILTIN_SEARCH,
    .name = "search",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_SEARCH,
    .state_size = sizeof(search_state),
    .condition = condition,
    .start = start,
    .update = update,
    .stop = stop,
    .suspend = suspend,
    .resume = resume,
};
