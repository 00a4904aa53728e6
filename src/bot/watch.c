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

static float concern_for(const sk_mind *mind, const ski_contact *contact)
{
    if (!contact->known || ski_age_of(mind, &contact->belief) > WATCH_S) {
        return 0.0f;
    }

    float distance = sk_distance(contact->belief.position, mind->self.position);
    bool heard = contact->belief.source == SK_CONTACT_HEARD;
    bool been_there = distance < TOO_NEAR_M && ski_age_of(mind, &contact->belief) > 0.6f;
    if (been_there || (heard && distance > HEED_M) ||
        !ski_due(mind, ski_time_of(contact->passed_over_until))) {
        return 0.0f;
    }

    float concern = (heard ? 1.0f : 3.0f) / (distance + 5.0f);
    return ski_same_unit(contact->unit, mind->target) ? concern * 3.0f : concern;
}

static bool condition(const sk_action_context *context)
{
    const float steadiness = 1.5f;

    const sk_mind *mind = context->subject;
    watch_state *state = context->state;

    sk_unit_id most_worrying = {0};
    float most = 0.0f;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        float concern = concern_for(mind, contact);
        if (ski_same_unit(contact->unit, state->watched)) {
            concern *= steadiness;
        }
        if (concern > most) {
            most = concern;
            most_worrying = contact->unit;
        }
    }

    state->watched = most_worrying;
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
