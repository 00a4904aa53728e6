/* Goes where the squad says. It holds the legs even at rest, so that no member wanders or chases.
 */
#include "bot/navigation.h"
#include "squad/tactics.h"
#include "squad/threats.h"

#define ARRIVAL_M 1.0f
#define SLACK_M 3.0f
#define DETOUR_S 3.0f

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_role *role = mind->role;
    const ski_squad *squad = ski_squad_of(mind);

    bool stays = role->part == SKI_PART_WAIT || role->part == SKI_PART_FIRE ||
                 !ski_due(mind, role->sets_off_at) || ski_makes_contact(mind);
    if (stays) {
        return SK_ACTION_BLOCK;
    }

    /* One who cannot get to its place in the formation follows the leader for a while. */
    bool follows = role->part == SKI_PART_MARCH && role->rank > 0;
    bool detours = follows && !ski_due(mind, role->detours_until);
    sk_vec3 goal = detours ? squad->position : role->place;
    float arrival_m = detours ? SLACK_M : sk_min(ARRIVAL_M, squad->order.radius);
    float slack_m = role->rank == 0 ? sk_max(squad->order.radius, SLACK_M) : SLACK_M;

    if (sk_flat_distance(mind->self.position, goal) > arrival_m &&
        ski_go_near(mind, goal, 0.0f, slack_m) == SK_TRAVEL_FAILED) {
        sk_action_explain(context, "no way to its place");
        role->detours_until = ski_after(mind, DETOUR_S);
        role->gives_up_at = ski_now(mind);
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_keep_place = {
    .id = SK_BUILTIN_KEEP_PLACE,
    .name = "keep place",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_KEEP_PLACE,
    .update = update,
};
