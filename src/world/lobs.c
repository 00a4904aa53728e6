/* A squad's choice of what to fire its launchers at, with which round, and who is to do it. */
#include "world/lobs.h"

/* To check the arcs, stand up, draw and aim. */
#define TASK_TIME_S 10.0f

/* A shot that came to nothing took its shooter out of the fight, so the next is not at once. */
#define RETRY_S 3.0f

/* Infantry must go this much beyond "lob.withhold_distance" before rounds come back. */
#define WITHHOLD_SLACK 1.1f

/* A member, one of its launchers, and a round that it has for it. */
typedef struct loadout {
    sk_mind *member;
    const sk_launcher_def *launcher;
    uint32_t round;
} loadout;

/* One of the shots offered so far, drawn by weight: a shot whose arc is blocked starves no other.
 */
typedef struct choice {
    sk_world *world;
    ski_squad *squad;
    bool at_vehicle;
    float total_weight;
    sk_mind *member;
    ski_lob_task task;
} choice;

static bool should_withhold(const ski_muster *muster)
{
    const ski_squad *squad = muster->squad;
    float nearby = muster->commons->tuning.settings.lob.withhold_distance *
                   (squad->lobbing.withholds ? WITHHOLD_SLACK : 1.0f);

    bool infantry = false;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        if (contact->known && contact->vehicle) {
            return false;
        }
        infantry |= ski_is_infantry_near(contact, squad->position, nearby);
    }
    return infantry;
}

static float longest_shot(const loadout *arms)
{
    const ski_commons *commons = arms->member->commons;
    const ski_lob_settings *settings = &commons->tuning.settings.lob;
    sk_range reach = arms->launcher->mount == SK_LAUNCHER_SHOULDER ? settings->shoulder_range
                                                                   : settings->under_barrel_range;

    uint32_t levels = sk_tuning_level_count(&commons->tuning);
    float skill = levels > 1 ? (float)(arms->member->level - 1) / (float)(levels - 1) : 1.0f;
    return sk_min(reach.low + (reach.high - reach.low) * skill,
                  commons->weapons[arms->launcher->weapon].range);
}

/* Sets the time of flight by the low arc. */
static bool reaches(const loadout *arms, ski_lob_task *task)
{
    const sk_mind *member = arms->member;
    const sk_round_def *round = &member->commons->armoury.rounds[arms->round];
    float distance = sk_distance(member->self.position, task->aim_point);

    ski_arc arc;
    if (distance < round->blast_radius * ski_settings_of(member)->lob.least_range ||
        distance > longest_shot(arms) ||
        !ski_solve_arc(round, ski_eye(member), task->aim_point, SKI_ARC_LOW, &arc)) {
        return false;
    }
    task->flight_s = arc.flight_s;
    return true;
}

static bool is_hidden(const ski_commons *commons, const ski_squad_contact *contact)
{
    return !ski_squad_sees(contact) &&
           ski_seconds(commons->now - contact->seen_at) >= commons->tuning.settings.lob.unseen_time;
}

/* Counts the enemies within a blast of one, who are in sight as it is or hidden as it is. */
static uint32_t gather_cluster(const choice *best, const ski_squad_contact *anchor, float blast,
                               sk_vec3 *middle)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *other = &best->squad->contacts[i];
        bool alike = ski_squad_sees(anchor) ? ski_squad_sees(other)
                                            : is_hidden(&best->world->commons, other);
        if (alike && ski_is_infantry_near(other, anchor->belief.position, blast)) {
            count++;
            *middle = sk_lerp(*middle, other->belief.position, 1.0f / (float)count);
        }
    }
    return count;
}

/* How many enemies the shot is for; 0 when it is not worth a round. */
static uint32_t aim_at_infantry(const choice *best, const loadout *arms,
                                const ski_squad_contact *contact, ski_lob_task *task)
{
    const ski_commons *commons = &best->world->commons;
    const ski_lob_settings *settings = &commons->tuning.settings.lob;
    bool in_sight = ski_squad_sees(contact);
    if (in_sight ? settings->at_clusters == 0.0f : !is_hidden(commons, contact)) {
        return 0;
    }
    if (ski_is_anti_tank(commons, arms->round) && ski_squad_may(best->squad, SK_SQUAD_WITHHOLDS)) {
        return 0;
    }

    bool spared = arms->launcher->mount == SK_LAUNCHER_SHOULDER && settings->spares_rockets != 0.0f;
    task->least_enemies = in_sight || spared ? arms->launcher->cluster : 1;

    float blast = commons->armoury.rounds[arms->round].blast_radius;
    uint32_t count = gather_cluster(best, contact, blast, &task->aim_point);
    return count >= task->least_enemies ? count : 0;
}

static void offer(choice *best, const loadout *arms, const ski_squad_contact *contact)
{
    const sk_world *world = best->world;
    ski_lob_task task = {
        .target = contact->unit,
        .mark = contact->belief.position,
        .aim_point = contact->belief.position,
        .weapon = arms->launcher->weapon,
        .round = arms->round,
        .at_vehicle = best->at_vehicle,
    };

    uint32_t enemies =
        best->at_vehicle ? ski_squad_sees(contact) && ski_is_anti_tank(&world->commons, arms->round)
                         : aim_at_infantry(best, arms, contact, &task);
    if (enemies == 0 || !reaches(arms, &task) ||
        ski_lob_endangers_a_friend(world, &world->scene.units[arms->member->unit.slot], &task)) {
        return;
    }

    float weight = (float)(enemies * enemies);
    best->total_weight += weight;
    if (sk_random_chance(&best->squad->random, weight / best->total_weight)) {
        best->member = arms->member;
        best->task = task;
    }
}

static void offer_launcher(choice *best, sk_mind *member, const sk_launcher_def *launcher)
{
    const ski_armoury *armoury = &member->commons->armoury;
    const ski_pouch *rounds = &member->gear->rounds;

    for (uint32_t i = 0; i < rounds->count; i++) {
        loadout arms = {member, launcher, rounds->kinds[i]};
        if (armoury->rounds[arms.round].blast_radius <= 0.0f ||
            !ski_launcher_takes(armoury, launcher, arms.round)) {
            continue;
        }

        for (uint32_t k = 0; k < SKI_MAX_SQUAD_CONTACTS; k++) {
            const ski_squad_contact *contact = &best->squad->contacts[k];
            if (contact->known && contact->vehicle == best->at_vehicle) {
                offer(best, &arms, contact);
            }
        }
    }
}

static void offer_member(choice *best, sk_mind *member)
{
    if (member->gear->rounds.count == 0 || ski_has_lob_task(member) ||
        !ski_due(member, member->lob->reloaded_at)) {
        return;
    }

    for (uint32_t i = 0; i < member->gear->count; i++) {
        uint32_t weapon = member->gear->items[i].weapon;
        const sk_launcher_def *launcher = ski_launcher_of(&member->commons->armoury, weapon);
        if (launcher != NULL && ski_class_allowed(member, ski_weapon_of(member, weapon))) {
            offer_launcher(best, member, launcher);
        }
    }
}

static void give(const choice *best)
{
    sk_mind *member = best->member;
    *member->lob = best->task;
    member->lob->expires = ski_after(member, TASK_TIME_S);
    member->lob->reloaded_at = ski_after(member, RETRY_S);
}

static void plan_launches(sk_world *world, const ski_muster *muster)
{
    for (uint32_t i = 0; i < muster->count; i++) {
        choice best = {world, muster->squad, .at_vehicle = true};
        offer_member(&best, muster->members[i]);
        if (best.member != NULL) {
            give(&best);
        }
    }
}

static bool is_lobbing(const ski_muster *muster)
{
    for (uint32_t i = 0; i < muster->count; i++) {
        if (ski_has_lob_task(muster->members[i]) && !muster->members[i]->lob->at_vehicle) {
            return true;
        }
    }
    return false;
}

static void scatter(choice *best)
{
    ski_lob_task *task = &best->task;
    float deviation = ski_settings_of(best->member)->lob.scatter *
                      sk_distance(best->member->self.position, task->aim_point);
    task->aim_point.x += sk_random_normal(&best->squad->random) * deviation;
    task->aim_point.z += sk_random_normal(&best->squad->random) * deviation;
}

/* The high arc takes far longer, so friends have to be farther off. */
static bool high_arc_is_safe(const choice *best, const ski_unit *shooter)
{
    ski_lob_task task = best->task;
    ski_arc arc;
    if (!ski_solve_arc(&best->world->commons.armoury.rounds[task.round], ski_eye(best->member),
                       task.aim_point, SKI_ARC_HIGH, &arc)) {
        return false;
    }

    task.flight_s = arc.flight_s;
    return !ski_lob_endangers_a_friend(best->world, shooter, &task);
}

static void plan_lob(sk_world *world, const ski_muster *muster)
{
    ski_squad *squad = muster->squad;
    ski_squad_lobbing *lobbing = &squad->lobbing;
    ski_time now = world->commons.now;
    if (now < lobbing->pause_ends || now < lobbing->next_try || is_lobbing(muster)) {
        return;
    }

    choice best = {world, squad, .at_vehicle = false};
    for (uint32_t i = 0; i < muster->count; i++) {
        offer_member(&best, muster->members[i]);
    }
    if (best.member == NULL) {
        return;
    }

    const ski_unit *shooter = &world->scene.units[best.member->unit.slot];
    if (!lobbing->in_rhythm) {
        sk_range delay = world->commons.tuning.settings.lob.first_delay;
        lobbing->next_try =
            now + ski_duration(sk_random_between(&squad->random, delay.low, delay.high));
        lobbing->in_rhythm = true;
    } else if (!ski_lob_is_held(world, shooter)) {
        scatter(&best);
        best.task.may_go_high = high_arc_is_safe(&best, shooter);
        give(&best);
        lobbing->next_try = now + ski_duration(RETRY_S);
    }
}

void ski_world_plan_lobs(sk_world *world, const ski_muster *muster)
{
    ski_squad *squad = muster->squad;
    squad->lobbing.withholds = should_withhold(muster);
    if (ski_nearest_contact(squad) == NULL) {
        squad->lobbing.in_rhythm = false;
        return;
    }

    plan_launches(world, muster);
    if (ski_squad_may(squad, SK_SQUAD_LOBS)) {
        plan_lob(world, muster);
    }
}
