/* Drops at a hit, without waiting for the squad's word. */
#include "squad/tactics.h"
#include "squad/threats.h"

/* Lying down at an enemy's feet is no protection. */
#define POINT_BLANK_M 10.0f

static bool is_nearly_in_cover(const sk_mind *mind)
{
    const ski_role *role = mind->role;
    float left = sk_flat_distance(mind->self.position, role->cover.spot);
    return role->part == SKI_PART_FIRE && role->cover.shelters && left > 1.0f &&
           left < SKI_LAST_DASH_M;
}

static bool condition(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return ski_member_may(mind, SK_SQUAD_REACTS) &&
           ski_was_hit_within(mind, ski_tactics_of(mind->commons)->duck_time) &&
           !is_nearly_in_cover(mind);
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_threat threat = ski_threat_to(mind);
    bool point_blank = ski_is_somebody(threat.unit) &&
                       sk_distance(threat.position, mind->self.position) < POINT_BLANK_M;

    sk_mind_take_stance(mind, point_blank ? SK_STANCE_CROUCH : SK_STANCE_PRONE);
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_duck = {
    .id = SK_BUILTIN_DUCK,
    .name = "duck",
    .lanes = SK_LANE_MOVE | SK_LANE_STANCE,
    .priority = SKI_PRIORITY_DUCK,
    .condition = condition,
    .update = update,
};
