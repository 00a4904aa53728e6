/* With nobody to shoot, faces the threat, or else sweeps its own arc. */
#include "squad/tactics.h"
#include "squad/threats.h"

#define SWEEP (30.0f * SK_DEGREE)
#define SWEEP_TIME (7 * SKI_SECOND)
#define FAR_M 50.0f

static bool condition(const sk_action_context *context)
{
    return !ski_sees_its_target(context->subject);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_threat threat = ski_threat_to(mind);
    if (ski_is_somebody(threat.unit)) {
        sk_mind_look_at(mind, sk_raised(threat.position, threat.height));
        mind->wants.alert = true;
        return SK_ACTION_BLOCK;
    }

    if (!mind->role->briefed) {
        return SK_ACTION_BLOCK;
    }

    /* Each rank is at another point of its sweep. */
    float cycle = ski_seconds(ski_now(mind) % SWEEP_TIME) / ski_seconds(SWEEP_TIME);
    float yaw =
        mind->role->arc_yaw + SWEEP * sk_sin(2.0f * SK_PI * cycle + (float)mind->role->rank);
    sk_mind_look_at(mind, sk_add_scaled(ski_eye(mind), sk_direction(yaw, 0.0f), FAR_M));
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_cover_arc = {
    .id = SK_BUILTIN_COVER_ARC,
    .name = "cover arc",
    .lanes = SK_LANE_AIM,
    .priority = SKI_PRIORITY_COVER_ARC,
    .condition = condition,
    .update = update,
};
