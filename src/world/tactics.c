#include "world/tactics.h"

#include "squad/tactics.h"
#include "squad/threats.h"

#define CALL_PAUSE_S 5.0f

/* Helpers make for a point this far to the caller's side, so as not to stand among it. */
#define HELPER_GAP_M 20.0f

/* A lane of suppressing fire is this wide at the muzzle, and widens by this share of its length. */
#define LANE_M 1.0f
#define LANE_SPREAD 0.05f
#define OVERSHOOT_M 30.0f

static bool is_free(const ski_commons *commons, const ski_squad *squad)
{
    return ski_is_somebody(squad->leader) && ski_squad_may(squad, SK_SQUAD_CALLS) &&
           squad->detail != SK_DETAIL_ASLEEP && squad->tactics.march.begun &&
           !squad->tactics.fight.is_on && squad->tactics.help.given_to == 0 &&
           commons->now >= squad->tactics.help.wanted_until;
}

/* Indexes the squads that are free, and counts the helpers that each caller has already. */
static void take_stock(sk_world *world)
{
    ski_squads *squads = &world->commons.squads;
    uint32_t count = 0;
    for (uint32_t i = 0; i < squads->count; i++) {
        const ski_squad *squad = &squads->items[i];
        uint64_t helped = squad->tactics.help.given_to;
        ski_squad *caller = helped != 0 ? ski_world_find_squad(world, helped) : NULL;
        if (caller != NULL && caller->calls) {
            caller->helper_count++;
        }
        if (is_free(&world->commons, squad)) {
            world->scene.staging[count++] = (ski_grid_entry){squad->position, i, {0}};
        }
    }
    ski_grid_fill(&world->free_squads, world->scene.staging, count);
}

typedef struct call {
    const ski_commons *commons;
    const ski_squad *caller;
    ski_squad *nearest;
    float distance;
} call;

static bool consider_helper(void *context, uint32_t index)
{
    call *made = context;
    ski_squad *squad = &made->commons->squads.items[index];
    float distance = sk_distance(squad->position, made->caller->position);

    bool wins_tie = made->nearest != NULL && squad->def.group < made->nearest->def.group;
    if ((distance < made->distance || (distance == made->distance && wins_tie)) &&
        squad->team == made->caller->team && is_free(made->commons, squad)) {
        made->nearest = squad;
        made->distance = distance;
    }
    return true;
}

static void send_helpers(sk_world *world, ski_squad *caller)
{
    const ski_tactics_settings *settings = ski_tactics_of(&world->commons);
    for (; (float)caller->helper_count < settings->helpers; caller->helper_count++) {
        call made = {&world->commons, caller, NULL, settings->help_distance};
        ski_grid_visit(&world->free_squads, caller->position, made.distance, consider_helper,
                       &made);
        if (made.nearest == NULL) {
            return;
        }
        made.nearest->tactics.help.given_to = caller->def.group;
    }
}

void ski_world_answer_calls(sk_world *world)
{
    take_stock(world);

    ski_squads *squads = &world->commons.squads;
    for (uint32_t i = 0; i < squads->count; i++) {
        ski_squad *squad = &squads->items[i];
        if (squad->calls) {
            send_helpers(world, squad);
            squad->calls = false;
        }
    }
}

/* A helper never calls in its turn, or one shot could draw in the whole map. */
static void call_for_help(sk_world *world, const ski_muster *muster)
{
    ski_squad *caller = muster->squad;
    ski_help *help = &caller->tactics.help;
    ski_time now = world->commons.now;
    if (!ski_squad_may(caller, SK_SQUAD_CALLS) || caller->team == SK_NO_TEAM ||
        help->given_to != 0 || !ski_is_under_fire(muster)) {
        return;
    }

    help->wanted_until = now + ski_duration(ski_tactics_of(&world->commons)->alert_time);
    if (now < help->next_call) {
        return;
    }

    help->next_call = now + ski_duration(CALL_PAUSE_S);
    caller->calls = true;
    caller->helper_count = 0;
}

static void review_help_given(const sk_world *world, ski_squad *helper)
{
    ski_help *help = &helper->tactics.help;
    const ski_squad *caller =
        help->given_to != 0 ? ski_world_find_squad(world, help->given_to) : NULL;
    if (caller == NULL || world->commons.now >= caller->tactics.help.wanted_until ||
        !ski_squad_may(helper, SK_SQUAD_CALLS)) {
        help->given_to = 0;
        return;
    }

    /* The call says where the enemy is, if the caller knows. */
    const ski_threat *threat = &caller->tactics.threat;
    sk_vec3 trouble = ski_is_somebody(threat->unit) ? threat->position : caller->position;
    help->given_at = sk_add_scaled(trouble, ski_bearing(trouble, helper->position), HELPER_GAP_M);
}

static bool is_in_the_lane(const sk_mind *member, const sk_unit_state *friend_state)
{
    const float warning_s = 1.2f;

    sk_vec3 feet = member->self.position;
    sk_vec3 forward = ski_bearing(feet, member->role->threat.position);
    sk_vec3 offset = sk_sub(friend_state->position, feet);

    float along = sk_dot(offset, forward);
    float width = LANE_M + along * LANE_SPREAD + sk_length(friend_state->velocity) * warning_s;
    return along > 0.0f && fabsf(sk_dot(offset, ski_right_of(forward))) < width &&
           along < sk_flat_distance(feet, member->role->threat.position) + OVERSHOOT_M;
}

/* A member knows only its nearest allies, and a lane is long. */
static void keep_lanes_off_friends(sk_world *world, const ski_muster *muster)
{
    float reach = 0.0f;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        const sk_mind *member = muster->members[rank];
        if (member->role->may_suppress) {
            reach =
                sk_max(reach, sk_distance(member->role->threat.position, muster->squad->position));
            reach = sk_max(reach, sk_distance(member->self.position, muster->squad->position));
        }
    }
    if (reach <= 0.0f) {
        return;
    }

    const ski_scene *scene = &world->scene;
    const ski_unit *leader = &scene->units[muster->squad->leader.slot];
    uint32_t *nearby = ski_scene_spare_slots(&world->scene);
    uint32_t count =
        ski_grid_query(&scene->grid, muster->squad->position, reach + OVERSHOOT_M, nearby);

    for (uint32_t i = 0; i < count; i++) {
        const ski_unit *other = &scene->units[nearby[i]];
        for (uint32_t rank = 0; rank < muster->count && !ski_hostile(leader, other); rank++) {
            sk_mind *member = muster->members[rank];
            if (other->mind != member && is_in_the_lane(member, &other->state)) {
                member->role->may_suppress = false;
            }
        }
    }
}

void ski_world_plan_tactics(sk_world *world, const ski_muster *muster)
{
    review_help_given(world, muster->squad);
    ski_tactics_plan(muster);
    keep_lanes_off_friends(world, muster);
    call_for_help(world, muster);
}
