/* Chooses between marching and fighting. */
#include "squad/tactics.h"

#include "squad/firefight.h"
#include "squad/formation.h"
#include "squad/orders.h"
#include "squad/threats.h"

#include <string.h>

/* With none of these a squad fights as it marches, in formation. */
#define DRILLS \
    (SK_SQUAD_REACTS | SK_SQUAD_COVER | SK_SQUAD_SUPPRESSES | SK_SQUAD_SMOKE | SK_SQUAD_FLANKS)

const sk_action_type *const ski_tactics_actions[] = {
    &ski_duck,     &ski_screen,   &ski_take_cover, &ski_keep_place,
    &ski_keep_low, &ski_suppress, &ski_cover_arc,  NULL,
};

static bool must_fight(const ski_muster *muster, const ski_aim *aim)
{
    const ski_squad_tactics *tactics = &muster->squad->tactics;
    const ski_tactics_settings *settings = ski_tactics_of(muster->commons);
    if (!ski_is_somebody(tactics->threat.unit)) {
        return false;
    }

    bool is_drawn_in = aim->kind != SK_ORDER_MOVE && ski_has_fresh_word(muster);
    float reach = is_drawn_in ? settings->engage_distance : settings->close_distance;
    return ski_is_under_fire(muster) || ski_range_to_threat(muster) <= reach;
}

/* Dressing the ranks after each loss would take everyone across each other's fire. */
static void leave_those_firing(const ski_muster *muster)
{
    const float lately_s = 4.0f;

    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        if (ski_since(member, member->triggered_at) < lately_s) {
            member->role->part = SKI_PART_WAIT;
        }
    }
}

static void fight_in_formation(const ski_muster *muster, const ski_aim *aim)
{
    ski_squad_tactics *tactics = &muster->squad->tactics;
    sk_vec3 goal;
    if (ski_firefight_goal(muster, aim, &goal)) {
        ski_formation_march(muster, goal);
    } else {
        sk_vec3 front = ski_bearing(muster->squad->position, tactics->threat.position);
        tactics->march.yaw = sk_yaw_of(front);
        ski_formation_halt(muster);
        leave_those_firing(muster);
    }
    tactics->activity = SKI_SQUAD_FIGHTING;
}

static void march(const ski_muster *muster, const ski_aim *aim)
{
    static const uint32_t activities[] = {
        [SK_ORDER_HOLD] = SKI_SQUAD_HOLDING,
        [SK_ORDER_MOVE] = SKI_SQUAD_MOVING,
        [SK_ORDER_PATROL] = SKI_SQUAD_PATROLLING,
        [SK_ORDER_ATTACK] = SKI_SQUAD_ATTACKING,
    };

    ski_squad_tactics *tactics = &muster->squad->tactics;
    bool hunts = aim->kind == SK_ORDER_ATTACK && ski_is_somebody(tactics->threat.unit);
    ski_formation_march(muster, hunts ? tactics->threat.position : aim->goal);
    tactics->activity = tactics->help.given_to != 0 ? SKI_SQUAD_HELPING : activities[aim->kind];
}

void ski_tactics_plan(const ski_muster *muster)
{
    ski_squad_tactics *tactics = &muster->squad->tactics;
    ski_aim aim = ski_follow_order(muster);
    ski_assess_threats(muster, aim.kind == SK_ORDER_ATTACK);

    bool fights = must_fight(muster, &aim);
    if (!fights) {
        march(muster, &aim);
    } else if (ski_squad_may(muster->squad, DRILLS)) {
        ski_firefight_plan(muster, &aim);
    } else {
        fight_in_formation(muster, &aim);
    }

    tactics->fight.is_on = fights;
    tactics->strength = muster->count;
}

void ski_tactics_describe(const ski_squad *squad, sk_squad_info *info)
{
    static const char names[SKI_SQUAD_ACTIVITY_COUNT][sizeof info->activity] = {
        "holding", "moving",   "patrolling", "attacking",
        "helping", "fighting", "bounding",   "flanking",
    };

    info->helping = squad->tactics.help.given_to;
    memcpy(info->activity, names[squad->tactics.activity], sizeof info->activity);
}
