/* Keeps the view on where a hidden enemy is most likely to show. */
#include "bot/behaviours.h"

#define WATCH_S 2.0f

/* Sounds from farther than this are not turned to. */
#define HEED_M 30.0f

/* Standing on the very spot, there is nothing to watch. */
#define TOO_NEAR_M 2.0f

typedef struct watch_state {
    sk_unit_id watched;
} watch_state;

/* Which contacts matter is anyone's guess, so nothing here branches on it. */
static inline float concern_for(const sk_mind *mind, const ski_contact *contact, sk_unit_id watched)
{
    static const float threefold_if[] = {1.0f, 3.0f};
    static const float steadiness_if[] = {1.0f, 1.5f};

    float age_s = ski_age_of(mind, &contact->belief);
    float distance = sk_distance(contact->belief.position, mind->self.position);
    bool heard = contact->belief.source == SK_CONTACT_HEARD;
    bool been_there = (distance < TOO_NEAR_M) & (age_s > 0.6f);
    bool faint = heard & (distance > HEED_M);
    bool passed_over = !ski_due(mind, ski_time_of(contact->passed_over_until));
    bool matters = contact->known & (age_s <= WATCH_S) & !(been_there | faint | passed_over);

    float concern = (float)matters * threefold_if[!heard] / (distance + 5.0f);
    return concern * threefold_if[sk_unit_equal(contact->unit, mind->target)] *
           steadiness_if[sk_unit_equal(contact->unit, watched)];
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    watch_state *state = context->state;
    const ski_contact *contacts = mind->memory.contacts;

    uint32_t most_worrying = 0;
    float most = 0.0f;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        float concern = concern_for(mind, &contacts[i], state->watched);
        most_worrying += (i - most_worrying) * (concern > most);
        most = sk_max(most, concern);
    }

    state->watched = most > 0.0f ? contacts[most_worrying].unit : (sk_unit_id){0};
    return most > 0.0f;
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const watch_state *state = context->state;

    sk_vec3 feet = ski_expected_position(mind, ski_memory_find(mind, state->watched));
    sk_mind_look_at(mind, sk_raised(feet, mind->build->height * 0.7f));
    mind->wants.alert = true;
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_watch = {
    .id = SK_BUILTIN_WATCH,
    .name = "watch",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_WATCH,
    .state_size = sizeof(watch_state),
    .condition = condition,
    .update = update,
};
