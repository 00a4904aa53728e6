/* Squads in the step: who belongs to each, how much thought it gets, and its turn to think. */
#include "world/layouts.h"
#include "world/lobs.h"
#include "world/squads.h"
#include "world/tactics.h"

/* A sleeper gives up its objective, which it could not serve. */
static void set_sleep(ski_scene *scene, uint32_t slot, bool asleep)
{
    scene->sides.sleepers_changed = true;
    if (!asleep) {
        scene->sleep[slot] = SKI_AWAKE;
        return;
    }

    scene->sleep[slot] = scene->sleep[slot] == SKI_AWAKE ? SKI_FALLING_ASLEEP : scene->sleep[slot];
    scene->units[slot].mind->duty = (ski_duty){0};
}

/* Returns whether it is in a squad that sleeps. */
static bool enrol(sk_world *world, uint32_t slot)
{
    const ski_unit *unit = &world->scene.units[slot];
    ski_squad *squad = ski_is_human(unit) ? NULL : ski_world_find_squad(world, unit->group);
    if (squad == NULL || squad->member_count == SK_MAX_SQUAD_SIZE) {
        unit->mind->squad = 0;
        return false;
    }

    squad->members[squad->member_count++] = slot;
    unit->mind->squad = (uint32_t)(squad - world->commons.squads.items) + 1;
    return squad->detail == SK_DETAIL_ASLEEP;
}

void ski_world_call_the_roll(sk_world *world)
{
    if (!world->scene.roster_changed) {
        return;
    }

    ski_squads *squads = &world->commons.squads;
    ski_scene *scene = &world->scene;
    for (uint32_t i = 0; i < squads->count; i++) {
        squads->items[i].member_count = 0;
    }

    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(scene, rank);
        unit->peace = unit->team <= SK_MAX_PEACE_TEAM ? world->peace[unit->team] : 0;
        unit->looks_human = ski_is_human(unit);

        uint32_t slot = scene->by_key[rank];
        set_sleep(scene, slot, ski_has_bot(unit) && enrol(world, slot));
    }

    ski_observers_find_humans(&world->observers, scene);
    scene->sides.sleepers_changed = true;
    scene->roster_changed = false;
}

bool ski_muster_squad(sk_world *world, ski_squad *squad, ski_muster *out)
{
    const ski_scene *scene = &world->scene;
    *out = (ski_muster){.commons = &world->commons, .squad = squad};

    for (uint32_t i = 0; i < squad->member_count; i++) {
        const ski_unit *unit = &scene->units[squad->members[i]];
        if (!ski_can_act(unit) || !ski_thinks_here(scene, unit) || !unit->mind->alive) {
            continue;
        }

        /* A leader stays one for as long as it can act. */
        out->members[out->count++] = unit->mind;
        if (sk_unit_equal(unit->mind->unit, squad->leader)) {
            out->members[out->count - 1] = out->members[0];
            out->members[0] = unit->mind;
        }
    }

    squad->leader = out->count > 0 ? out->members[0]->unit : (sk_unit_id){0};
    if (out->count > 0) {
        const ski_unit *leader = &scene->units[squad->leader.slot];
        squad->position = leader->state.position;
        squad->team = leader->team;
    }
    return out->count > 0;
}

static void resume_member(sk_mind *mind, ski_time fell_asleep_at)
{
    /* One who joined later, or began a new life, has slept less. */
    ski_time since = mind->thought_at > fell_asleep_at ? mind->thought_at : fell_asleep_at;
    ski_time slept = ski_now(mind) - since;

    mind->thought_at += slept;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_fix *belief = &mind->memory.contacts[i].belief;
        belief->at = ski_stamp_of(ski_time_of(belief->at) + slept);
    }
    ski_shift_times(&ski_route_layout, &mind->route, slept);
    ski_shift_times(&ski_crossing_layout, &mind->crossing, slept);
    ski_shift_times(&ski_role_layout, mind->role, slept);
    ski_shift_times(&ski_lob_task_layout, mind->lob, slept);
}

/* Sleep is a pause: memories, routes and the timers of tactics all move on by its length. */
static void resume(sk_world *world, ski_squad *squad)
{
    ski_time slept = world->commons.now - squad->fell_asleep_at;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        ski_shift_times(&ski_squad_contact_layout, &squad->contacts[i], slept);
    }
    ski_shift_times(&ski_squad_tactics_layout, &squad->tactics, slept);
    ski_shift_times(&ski_squad_lobbing_layout, &squad->lobbing, slept);
    squad->thought_at = world->commons.now;

    for (uint32_t i = 0; i < squad->member_count; i++) {
        resume_member(world->scene.units[squad->members[i]].mind, squad->fell_asleep_at);
    }
}

static void set_detail(sk_world *world, ski_squad *squad, uint32_t detail)
{
    bool sleeps = detail == SK_DETAIL_ASLEEP;
    bool slept = squad->detail == SK_DETAIL_ASLEEP;
    squad->detail = detail;
    if (sleeps == slept) {
        return;
    }

    if (sleeps) {
        squad->fell_asleep_at = world->commons.now;
    } else {
        resume(world, squad);
    }
    for (uint32_t i = 0; i < squad->member_count; i++) {
        set_sleep(&world->scene, squad->members[i], sleeps);
    }
}

/* The dead and the downed are no threat, and everyone can tell. */
static void forget_the_gone(const sk_world *world, ski_squad *squad)
{
    const ski_unit *leader = &world->scene.units[squad->leader.slot];
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        ski_squad_contact *contact = &squad->contacts[i];
        const ski_unit *enemy = ski_scene_unit(&world->scene, contact->unit);
        if (enemy == NULL || !ski_is_target_of(enemy, leader)) {
            *contact = (ski_squad_contact){0};
        }
    }
}

/* Each squad keeps its own turn within the period, so that they do not all think in one step. */
static void schedule(const sk_world *world, ski_squad *squad)
{
    const ski_squad_settings *settings = &world->commons.tuning.settings.squad;
    float period_s = 1.0f / settings->rate;
    if (squad->detail == SK_DETAIL_ASLEEP) {
        period_s = settings->wake_check_time;
    } else if (squad->detail == SK_DETAIL_REDUCED) {
        period_s *= 2.0f;
    }

    ski_time period = ski_duration(period_s);
    ski_time turn = (ski_time)(sk_hash(squad->def.group, NULL, 0) % (uint64_t)period);
    squad->next_thought = ((world->commons.now + turn) / period + 1) * period - turn;
}

static void think(sk_world *world, ski_squad *squad)
{
    ski_muster muster;
    if (!ski_muster_squad(world, squad, &muster)) {
        return;
    }

    set_detail(world, squad,
               ski_detail_for(&world->observers, &world->scene, &world->commons, squad));
    if (squad->detail == SK_DETAIL_ASLEEP) {
        return;
    }

    ski_squad_pool_knowledge(&muster);
    forget_the_gone(world, squad);
    ski_world_plan_tactics(world, &muster);
    ski_world_plan_lobs(world, &muster);
    squad->thought_at = world->commons.now;
}

void ski_squads_step(sk_world *world)
{
    ski_squads *squads = &world->commons.squads;
    bool any_calls = false;
    for (uint32_t i = 0; i < squads->count; i++) {
        ski_squad *squad = &squads->items[i];
        if (world->commons.now >= squad->next_thought) {
            think(world, squad);
            schedule(world, squad);
            any_calls |= squad->calls;
        }
    }

    if (any_calls) {
        ski_world_answer_calls(world);
    }
}

void ski_squads_note_hit(sk_world *world, const ski_unit *victim)
{
    ski_squad *squad = ski_world_find_squad(world, victim->group);
    if (squad == NULL) {
        return;
    }

    const ski_commons *commons = &world->commons;
    squad->wakeful_until = commons->now + ski_duration(commons->tuning.settings.squad.wakeful_time);
    if (squad->detail != SK_DETAIL_FULL) {
        squad->next_thought = commons->now;
    }
}
