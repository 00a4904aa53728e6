#include "squad/formation.h"

#include "bot/navigation.h"
#include "squad/ground.h"
#include "squad/tactics.h"

#define ARRIVAL_M 3.0f
#define LOOK_AHEAD_M 20.0f

/* The leader stops for a member who is this far from its place, until it is half as far. */
#define STRAGGLE_M 12.0f

/* One who cannot catch up must not hold the squad for ever. */
#define LONGEST_WAIT_S 8.0f
#define PRESS_ON_S 12.0f

/* Odd ranks are on the right. */
static float side_of(uint32_t rank)
{
    return rank % 2 == 1 ? 1.0f : -1.0f;
}

static sk_vec3 offset_of(const ski_squad *squad, uint32_t rank)
{
    const float diagonal = 0.7071f;

    sk_vec3 forward = sk_direction(squad->tactics.march.yaw, 0.0f);
    if (squad->def.formation == SK_FORMATION_COLUMN) {
        return sk_scale(forward, -(float)rank * squad->def.spacing);
    }

    sk_vec3 outwards = sk_scale(ski_right_of(forward), side_of(rank));
    if (squad->def.formation == SK_FORMATION_WEDGE) {
        outwards = sk_scale(sk_sub(outwards, forward), diagonal);
    }
    uint32_t pair = (rank + 1) / 2;
    return sk_scale(outwards, (float)pair * squad->def.spacing);
}

/* The leader watches the front, and each pair farther round. At a halt the last has the rear. */
static float arc_of(const ski_muster *muster, uint32_t rank, bool moving)
{
    const float pair_turn = 35.0f * SK_DEGREE;
    const float widest_turn = 105.0f * SK_DEGREE;

    uint32_t pair = (rank + 1) / 2;
    bool has_the_rear = !moving && rank >= 3 && rank + 1 == muster->count;
    float turn = has_the_rear ? SK_PI : sk_min((float)pair * pair_turn, widest_turn);
    return sk_wrap_angle(muster->squad->tactics.march.yaw - side_of(rank) * turn);
}

static void form_up(const ski_muster *muster, bool moving)
{
    const float longest_lead_s = 1.5f;

    /* Places lie where the leader will be a little after the squad's next thought. */
    const sk_mind *leader = muster->members[0];
    float lead_s = sk_min(1.4f * ski_since(leader, muster->squad->thought_at), longest_lead_s);
    sk_vec3 centre = sk_add_scaled(muster->squad->position, sk_flat(leader->self.velocity),
                                   moving ? lead_s : 0.0f);

    for (uint32_t rank = 0; rank < muster->count; rank++) {
        ski_role *role = muster->members[rank]->role;
        role->part = rank > 0 ? SKI_PART_MARCH : SKI_PART_WAIT;
        role->in_a_fight = false;
        role->may_suppress = false;
        role->arc_yaw = arc_of(muster, rank, moving);
        role->place = ski_ground_near(leader, sk_add(centre, offset_of(muster->squad, rank)));
    }
}

static float worst_lag(const ski_muster *muster)
{
    float worst = 0.0f;
    for (uint32_t rank = 1; rank < muster->count; rank++) {
        const sk_mind *member = muster->members[rank];
        if (member->role->part == SKI_PART_MARCH) {
            worst = sk_max(worst, sk_flat_distance(member->self.position, member->role->place));
        }
    }
    return worst;
}

static bool waits_for_stragglers(const ski_muster *muster)
{
    ski_march *march = &muster->squad->tactics.march;
    ski_time now = muster->commons->now;
    float lag = worst_lag(muster);

    if (!march->waiting && lag > STRAGGLE_M && now >= march->presses_on_until) {
        march->waiting = true;
        march->waits_until = now + ski_duration(LONGEST_WAIT_S);
    } else if (march->waiting && now >= march->waits_until) {
        march->waiting = false;
        march->presses_on_until = now + ski_duration(PRESS_ON_S);
    } else if (lag < STRAGGLE_M * 0.5f) {
        march->waiting = false;
    }
    return march->waiting;
}

static void face_the_way(const ski_muster *muster, sk_vec3 goal)
{
    const float most_turn = 30.0f * SK_DEGREE;

    const sk_mind *leader = muster->members[0];
    bool on_its_way = leader->route.state == SKI_ROUTE_FOLLOWED &&
                      sk_flat_distance(leader->route.goal, goal) < LOOK_AHEAD_M;
    sk_vec3 ahead = on_its_way ? ski_route_ahead(leader, LOOK_AHEAD_M) : goal;

    ski_march *march = &muster->squad->tactics.march;
    float turn = sk_wrap_angle(sk_yaw_of(ski_bearing(leader->self.position, ahead)) - march->yaw);
    march->yaw = sk_wrap_angle(march->yaw + sk_clamp(turn, -most_turn, most_turn));
}

void ski_formation_march(const ski_muster *muster, sk_vec3 goal)
{
    float arrival_m = sk_min(ARRIVAL_M, muster->squad->order.radius);
    if (sk_flat_distance(muster->squad->position, goal) <= arrival_m) {
        ski_formation_halt(muster);
        return;
    }

    bool waits = waits_for_stragglers(muster);
    face_the_way(muster, goal);
    form_up(muster, !waits);

    if (!waits) {
        ski_role *role = muster->members[0]->role;
        role->part = SKI_PART_MARCH;
        role->place = ski_ground_at(muster->commons, goal);
    }
}

void ski_formation_halt(const ski_muster *muster)
{
    form_up(muster, false);
}
