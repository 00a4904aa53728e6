#include "squad/firefight.h"

#include "squad/ground.h"
#include "squad/tactics.h"
#include "squad/threats.h"

#define ARRIVAL_M 3.0f

/* An enemy who has not been seen for this long has to be gone after. */
#define LOST_S 8.0f

/* An enemy who moves less than this is staying put. */
#define POST_M 25.0f

#define LEAST_TO_FLANK 4U
#define FLANK_PAUSE_S 20.0f
#define FLANK_STAND_OFF_M 40.0f

#define THROWERS 2U
#define THROW_S 2.5f
#define BILLOW_S 3.0f /* from the word to throw until there is smoke */
#define SCREEN_AHEAD_M 6.0f

/* Those who move together. */
typedef struct team {
    sk_mind *members[SK_MAX_SQUAD_SIZE];
    uint32_t count;
} team;

static bool is_flanking(const sk_mind *member)
{
    return member->role->part == SKI_PART_SWING || member->role->part == SKI_PART_FLANK;
}

static float unseen_for(const ski_muster *muster)
{
    ski_time latest = SKI_LONG_AGO;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &muster->squad->contacts[i];
        if (contact->known && contact->belief.source >= SK_CONTACT_SEEN &&
            contact->seen_at > latest) {
            latest = contact->seen_at;
        }
    }
    return ski_seconds(muster->commons->now - latest);
}

static void dig_in(sk_mind *member)
{
    ski_role *role = member->role;
    role->part = SKI_PART_FIRE;
    role->place = member->self.position;
    role->cover = (ski_cover){0};
}

static void send(sk_mind *member, uint32_t part, sk_vec3 place)
{
    const float spare_s = 8.0f;

    ski_role *role = member->role;
    role->part = part;
    role->place = ski_ground_at(member->commons, place);
    role->sets_off_at = ski_now(member);

    float run_s = sk_distance(member->self.position, role->place) / member->commons->body.run_speed;
    role->gives_up_at = ski_after(member, 2.0f * run_s + spare_s);
}

/* A flanker who is hit has been found out, and going on would only get it killed. */
static bool has_met_the_enemy(sk_mind *member)
{
    const float lately_s = 1.5f;

    if (ski_was_hit_within(member, lately_s)) {
        return true;
    }
    return ski_sees_its_target(member) &&
           sk_distance(ski_target(member)->belief.position, member->self.position) <
               ski_tactics_of(member->commons)->close_distance;
}

static void review_part(sk_mind *member)
{
    ski_role *role = member->role;
    if (role->part == SKI_PART_FIRE) {
        return;
    }

    bool arrived = sk_flat_distance(member->self.position, role->place) < ARRIVAL_M;
    bool stopped =
        ski_due(member, role->gives_up_at) || (is_flanking(member) && has_met_the_enemy(member));
    if (role->part == SKI_PART_SWING && arrived && !stopped) {
        send(member, SKI_PART_FLANK, role->next_place);
    } else if (arrived || stopped) {
        dig_in(member);
    }
}

/* Members think at the same time, so two may have chosen one spot. The junior looks again. */
static void share_out_spots(const ski_muster *muster)
{
    sk_vec3 *spots = muster->squad->tactics.spots;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        ski_cover *cover = &member->role->cover;
        bool claims = member->role->part == SKI_PART_FIRE && cover->has_spot;

        for (uint32_t senior = 0; senior < rank && claims; senior++) {
            if (sk_distance(spots[senior], cover->spot) < SKI_ELBOW_ROOM_M) {
                *cover = (ski_cover){0};
                claims = false;
            }
        }
        spots[rank] = claims ? cover->spot : member->role->place;
    }
}

/* Ground counts as open while the enemy has lately had a line to the squad. */
static void screen_the_crossing(const ski_muster *muster, const team *movers)
{
    ski_squad_tactics *tactics = &muster->squad->tactics;
    ski_time now = muster->commons->now;
    bool open = unseen_for(muster) < LOST_S || ski_is_under_fire(muster);
    if (!ski_squad_may(muster->squad, SK_SQUAD_SMOKE) || !open || now < tactics->fight.next_smoke) {
        return;
    }

    const ski_tactics_settings *settings = ski_tactics_of(muster->commons);
    uint32_t throwers = 0;
    for (uint32_t i = 0; i < movers->count && throwers < THROWERS; i++) {
        sk_mind *member = movers->members[i];
        if (ski_smoke_of(member) == NULL) {
            continue;
        }

        sk_vec3 feet = member->self.position;
        sk_vec3 middle = sk_add_scaled(feet, ski_bearing(feet, member->role->place),
                                       settings->bound_distance * 0.5f);
        member->role->screen_point =
            sk_add_scaled(middle, ski_bearing(middle, tactics->threat.position), SCREEN_AHEAD_M);
        member->role->screens_until = now + ski_duration(THROW_S);
        throwers++;
    }

    for (uint32_t i = 0; i < movers->count && throwers > 0; i++) {
        movers->members[i]->role->sets_off_at = now + ski_duration(BILLOW_S);
        tactics->fight.next_smoke = now + ski_duration(settings->smoke_pause);
    }
}

/* The members at their posts who lie farthest in a direction. */
static team pick_team(const ski_muster *muster, sk_vec3 direction, uint32_t size)
{
    team picked = {0};
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        if (member->role->part != SKI_PART_FIRE) {
            continue;
        }

        float how_far = sk_dot(member->self.position, direction);
        uint32_t at = picked.count++;
        for (; at > 0 && sk_dot(picked.members[at - 1]->self.position, direction) < how_far; at--) {
            picked.members[at] = picked.members[at - 1];
        }
        picked.members[at] = member;
    }

    picked.count = picked.count < size ? picked.count : size;
    return picked;
}

/* The rear half runs on, and each keeps to its own side of the others. */
static void bound_towards(const ski_muster *muster, sk_vec3 goal)
{
    sk_vec3 forward = ski_bearing(muster->squad->position, goal);
    team movers = pick_team(muster, sk_scale(forward, -1.0f), (muster->count + 1) / 2);

    for (uint32_t i = 0; i < movers.count; i++) {
        sk_mind *member = movers.members[i];
        sk_vec3 feet = member->self.position;
        float aside = ((float)i - (float)(movers.count - 1) * 0.5f) * muster->squad->def.spacing;
        sk_vec3 end = sk_add_scaled(goal, ski_right_of(forward), aside);

        float length =
            sk_min(ski_tactics_of(muster->commons)->bound_distance, sk_flat_distance(feet, end));
        send(member, SKI_PART_BOUND, sk_add_scaled(feet, ski_bearing(feet, end), length));
    }
    screen_the_crossing(muster, &movers);
}

/* Towards the end of the enemy's line that is nearer to the threat. */
static sk_vec3 open_side(const ski_muster *muster, sk_vec3 forward)
{
    ski_squad *squad = muster->squad;
    sk_vec3 right = ski_right_of(forward);

    float lean = sk_random_between(&squad->random, -1.0f, 1.0f);
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        if (contact->known) {
            lean += sk_dot(sk_sub(contact->belief.position, squad->tactics.threat.position), right);
        }
    }
    return sk_scale(right, lean > 0.0f ? -1.0f : 1.0f);
}

static void send_round_the_flank(const ski_muster *muster)
{
    const ski_squad *squad = muster->squad;
    sk_vec3 enemy = squad->tactics.threat.position;
    sk_vec3 forward = ski_bearing(squad->position, enemy);
    sk_vec3 side = open_side(muster, forward);

    float range = sk_flat_distance(squad->position, enemy);
    sk_vec3 wide = sk_add_scaled(sk_lerp(squad->position, enemy, 0.4f), side, range * 0.6f);
    sk_vec3 flank = sk_add_scaled(enemy, side, sk_min(FLANK_STAND_OFF_M, range * 0.5f));

    team movers = pick_team(muster, side, (muster->count + 2) / 3);
    for (uint32_t i = 0; i < movers.count; i++) {
        sk_vec3 offset = sk_scale(forward, -(float)i * squad->def.spacing);
        send(movers.members[i], SKI_PART_SWING, sk_add(wide, offset));
        movers.members[i]->role->next_place = sk_add(flank, offset);
    }
    screen_the_crossing(muster, &movers);
}

static float fight_distance(const ski_muster *muster)
{
    const sk_mind *leader = muster->members[0];
    const sk_weapon_def *weapon = ski_weapon_of(leader, leader->self.weapon);
    float distance = ski_tactics_of(muster->commons)->fight_distance;
    return weapon != NULL ? sk_min(distance, weapon->range * 0.7f) : distance;
}

static bool should_flank(const ski_muster *muster, const ski_aim *aim)
{
    const ski_squad *squad = muster->squad;
    const ski_firefight *fight = &squad->tactics.fight;
    ski_time now = muster->commons->now;

    /* The rest must be enough to keep those who could see the team busy. */
    uint32_t watchers = 0;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        watchers += ski_squad_sees(&squad->contacts[i]);
    }

    float range = ski_range_to_threat(muster);
    bool is_free = aim->kind == SK_ORDER_ATTACK || aim->kind == SK_ORDER_PATROL;
    bool is_pinned =
        ski_seconds(now - fight->enemy_settled_at) >= ski_tactics_of(muster->commons)->flank_delay;
    return ski_squad_may(squad, SK_SQUAD_FLANKS) && is_free && is_pinned &&
           now >= fight->next_flank && muster->count >= LEAST_TO_FLANK &&
           3 * watchers <= muster->count && range > POST_M && range <= fight_distance(muster);
}

/* An enemy who is coming is better awaited. */
static bool is_approached(const ski_squad *squad)
{
    const float closing_speed = 1.5f;

    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_fix *enemy = &squad->contacts[i].belief;
        if (ski_squad_sees(&squad->contacts[i]) &&
            sk_dot(enemy->velocity, ski_bearing(enemy->position, squad->position)) >
                closing_speed) {
            return true;
        }
    }
    return false;
}

static bool most_are_firing(const ski_muster *muster)
{
    uint32_t firing = 0;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        const sk_mind *member = muster->members[rank];
        firing += ski_since(member, member->triggered_at) < LOST_S;
    }
    return 2 * firing >= muster->count;
}

bool ski_firefight_goal(const ski_muster *muster, const ski_aim *aim, sk_vec3 *out)
{
    const ski_squad *squad = muster->squad;
    const ski_tactics_settings *settings = ski_tactics_of(muster->commons);
    float range = ski_range_to_threat(muster);
    bool lost = unseen_for(muster) > LOST_S;

    if (aim->kind == SK_ORDER_ATTACK) {
        *out = squad->tactics.threat.position;
        return lost || range > (most_are_firing(muster) ? fight_distance(muster)
                                                        : settings->close_distance);
    }

    *out = aim->goal;
    if (aim->kind == SK_ORDER_PATROL) {
        return lost;
    }
    float leeway = aim->kind == SK_ORDER_HOLD ? squad->order.radius + settings->cover_distance : 0;
    return sk_flat_distance(squad->position, aim->goal) > leeway &&
           (lost || range > settings->close_distance);
}

static void watch_the_enemy_post(const ski_muster *muster)
{
    const ski_squad *squad = muster->squad;
    ski_firefight *fight = &muster->squad->tactics.fight;

    bool manned = false;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        manned |=
            contact->known && sk_distance(contact->belief.position, fight->enemy_post) < POST_M;
    }
    if (!manned || !fight->is_on) {
        fight->enemy_post = squad->tactics.threat.position;
        fight->enemy_settled_at = muster->commons->now;
    }
}

static void manoeuvre(const ski_muster *muster, const ski_aim *aim)
{
    ski_squad_tactics *tactics = &muster->squad->tactics;
    ski_firefight *fight = &tactics->fight;
    ski_time now = muster->commons->now;

    bool flanking = false;
    bool bounding = false;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        flanking |= is_flanking(muster->members[rank]);
        bounding |= muster->members[rank]->role->part == SKI_PART_BOUND;
    }

    if (flanking || bounding || !fight->is_on) {
        fight->next_bound = now + ski_duration(ski_tactics_of(muster->commons)->bound_pause);
    }

    sk_vec3 goal;
    tactics->activity = SKI_SQUAD_FIGHTING;
    if (flanking) {
        fight->next_flank = now + ski_duration(FLANK_PAUSE_S);
        tactics->activity = SKI_SQUAD_FLANKING;
    } else if (bounding) {
        tactics->activity = SKI_SQUAD_BOUNDING;
    } else if (should_flank(muster, aim)) {
        send_round_the_flank(muster);
    } else if (now >= fight->next_bound && ski_firefight_goal(muster, aim, &goal) &&
               !(aim->kind == SK_ORDER_ATTACK && is_approached(muster->squad))) {
        bound_towards(muster, goal);
    }
}

void ski_firefight_plan(const ski_muster *muster, const ski_aim *aim)
{
    const ski_squad *squad = muster->squad;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        if (!squad->tactics.fight.is_on || !member->role->in_a_fight) {
            member->role->in_a_fight = true;
            dig_in(member);
        }
        review_part(member);
    }

    watch_the_enemy_post(muster);
    manoeuvre(muster, aim);
    share_out_spots(muster);

    float suppress_s = ski_tactics_of(muster->commons)->suppress_time;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        ski_role *role = member->role;
        role->arc_yaw =
            sk_yaw_of(ski_bearing(member->self.position, squad->tactics.threat.position));

        /* A flanking team needs the enemy's head kept down for as long as it is out. */
        bool is_due = ski_since(member, role->threat.seen_at) < suppress_s ||
                      squad->tactics.activity == SKI_SQUAD_FLANKING;
        role->may_suppress = ski_squad_may(squad, SK_SQUAD_SUPPRESSES) && is_due &&
                             role->part == SKI_PART_FIRE && ski_is_somebody(role->threat.unit);
    }
}
