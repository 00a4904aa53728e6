/* In a fight, stays as low as still gives a line of fire. It drops to reload, and rises to look. */
#include "squad/tactics.h"
#include "squad/threats.h"

/* A member never flees, so that ray is free. */
#define SURVEY_RAY SKI_RAY_COVER

#define SURVEY_PAUSE_S 1.0f
#define PEEK_S 1.5f

static const uint32_t from_low_to_high[] = {SK_STANCE_PRONE, SK_STANCE_CROUCH, SK_STANCE_STAND};

#define HIGHEST 2U

static uint32_t present_rises(const sk_mind *mind)
{
    return SK_STANCE_PRONE - mind->self.stance;
}

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_role *role = mind->role;
    bool in_cover = role->part == SKI_PART_FIRE && role->cover.shelters;
    return (role->in_a_fight || ski_makes_contact(mind)) && mind->wants.move == SKI_MOVE_NONE &&
           (in_cover || ski_member_may(mind, SK_SQUAD_REACTS));
}

static void start(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_posture *posture = &mind->role->posture;
    *posture = (ski_posture){
        .rises = ski_sees_its_target(mind) ? present_rises(mind) : 0,
        .next_peek = ski_after(mind, 2.0f * PEEK_S),
    };
}

/* Tries the stances from the lowest up, one ray at a time. */
static void survey(sk_mind *mind, const ski_threat *threat)
{
    ski_posture *posture = &mind->role->posture;
    uint32_t answer =
        posture->asking ? ski_ray_read(mind, &mind->rays[SURVEY_RAY]) : SK_RAY_EXPIRED;
    if (answer == SK_RAY_PENDING) {
        return;
    }

    if (answer == SK_RAY_BLOCKED && posture->tried < HIGHEST) {
        posture->tried++;
    } else if (answer != SK_RAY_EXPIRED) {
        posture->blind = answer == SK_RAY_BLOCKED;
        posture->rises = posture->tried;
        posture->tried = 0;
        posture->next_survey = ski_after(mind, SURVEY_PAUSE_S);
    }

    posture->asking = ski_due(mind, posture->next_survey);
    if (posture->asking) {
        float share = ski_stance_share(from_low_to_high[posture->tried]);
        sk_vec3 eye = sk_raised(mind->self.position, mind->build->eye_height * share);
        ski_ray_ask(mind, SURVEY_RAY, eye, sk_raised(threat->position, threat->height * 0.85f),
                    SK_MASK_SHOT, threat->unit);
    }
}

/* The enemy may be lower than was thought, or elsewhere, so one who sees nobody stands now and
 * then. */
static bool peeks(sk_mind *mind)
{
    ski_posture *posture = &mind->role->posture;
    if (ski_sees_its_target(mind) || ski_since(mind, posture->next_peek) > PEEK_S) {
        posture->next_peek = ski_after(mind, ski_between(mind, 3.0f, 6.0f));
    }
    return ski_due(mind, posture->next_peek);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_posture *posture = &mind->role->posture;

    ski_threat threat = ski_threat_to(mind);
    if (ski_is_somebody(threat.unit)) {
        survey(mind, &threat);
    }

    uint32_t rises = posture->blind ? 1 : posture->rises;
    if (peeks(mind)) {
        rises = HIGHEST;
    } else if (posture->blind && ski_sees_its_target(mind)) {
        rises = present_rises(mind);
    }
    if ((mind->self.flags & SK_UNIT_RELOADING) != 0 && rises > 0) {
        rises--;
    }

    sk_mind_take_stance(mind, from_low_to_high[rises]);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_keep_low = {
    .id = SK_BUILTIN_KEEP_LOW,
    .name = "keep low",
    .lanes = SK_LANE_STANCE,
    .priority = SKI_PRIORITY_KEEP_LOW,
    .condition = condition,
    .start = start,
    .update = update,
};
