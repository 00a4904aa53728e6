/* The last word on a launcher's trigger. Much can change while a bot aims, so the rules are checked
 * again in the step of the shot: on one thread, squad after squad, each seeing those before it. */
#include "bot/ballistics.h"
#include "senses/senses.h"
#include "world/lobs.h"

#include <string.h>

/* Nothing that a launcher is fired near moves faster. */
#define FASTEST_FRIEND 25.0f

/* A friend this far ahead, in the round's way, would set it off. */
#define MUZZLE_ZONE_M 30.0f

/* The nearest that a unit comes to a point, if it keeps its velocity. */
static float nearest_approach(const sk_unit_state *state, sk_vec3 point, float seconds)
{
    sk_vec3 way = sk_scale(sk_flat(state->velocity), seconds);
    float along = sk_dot(sk_sub(point, state->position), way) / sk_max(sk_dot(way, way), 1e-6f);
    return sk_flat_distance(sk_add_scaled(state->position, way, sk_clamp(along, 0.0f, 1.0f)),
                            point);
}

bool ski_lob_endangers_a_friend(const sk_world *world, const ski_unit *shooter,
                                const ski_lob_task *task)
{
    float danger = ski_danger_radius(&world->commons, task->round);
    if (danger <= 0.0f) {
        return false;
    }

    float keep_out = danger + world->commons.tuning.settings.lob.friend_speed * task->flight_s;
    uint32_t *nearby = ski_scene_spare_slots(&world->scene);
    uint32_t count = ski_grid_query(&world->scene.grid, task->aim_point,
                                    keep_out + FASTEST_FRIEND * task->flight_s, nearby);

    for (uint32_t i = 0; i < count; i++) {
        const ski_unit *other = &world->scene.units[nearby[i]];
        if (!ski_hostile(shooter, other) &&
            nearest_approach(&other->state, task->aim_point, task->flight_s) <= keep_out) {
            return true;
        }
    }
    return false;
}

static bool still_holds(const ski_commons *commons, const ski_recent_lob *lob)
{
    return commons->now - lob->at < ski_duration(commons->tuning.settings.lob.hold_time);
}

bool ski_lob_is_held(const sk_world *world, const ski_unit *shooter)
{
    const ski_commons *commons = &world->commons;
    const ski_armoury *armoury = &commons->armoury;
    float near = commons->tuning.settings.lob.hold_distance;

    uint32_t left = armoury->recent_count;
    for (; left > 0 && still_holds(commons, &armoury->recent[left - 1]); left--) {
        const ski_recent_lob *lob = &armoury->recent[left - 1];
        ski_unit lobber = {.team = lob->team};
        if (lob->group != shooter->group && !ski_hostile(shooter, &lobber) &&
            sk_flat_distance(lob->position, shooter->state.position) <= near) {
            return true;
        }
    }
    return armoury->recent_count - left == SKI_MAX_RECENT_LOBS;
}

void ski_world_note_lob(sk_world *world, const sk_lob *lob)
{
    ski_commons *commons = &world->commons;
    ski_armoury *armoury = &commons->armoury;
    if (armoury->recent_count == SKI_MAX_RECENT_LOBS) {
        armoury->recent_count--;
        memmove(armoury->recent, armoury->recent + 1,
                armoury->recent_count * sizeof *armoury->recent);
    }
    armoury->recent[armoury->recent_count++] =
        (ski_recent_lob){commons->now, lob->group, lob->position, lob->team};

    ski_squad *squad = ski_world_find_squad(world, lob->group);
    if (squad != NULL) {
        const ski_lob_settings *settings = &commons->tuning.settings.lob;
        float factor = sk_random_between(&squad->random, settings->pause_factor.low,
                                         settings->pause_factor.high);

        /* The clock of a squad that sleeps stands still. */
        ski_time from = squad->detail == SK_DETAIL_ASLEEP ? squad->fell_asleep_at : commons->now;
        squad->lobbing.pause_ends = from + ski_duration(settings->pause * factor);
    }
}

static bool is_fair_game(const sk_world *world, const ski_unit *shooter, sk_unit_id enemy)
{
    const ski_unit *unit = ski_scene_unit(&world->scene, enemy);
    return unit != NULL && ski_is_target_of(unit, shooter);
}

static bool is_still_worth_it(const sk_world *world, const ski_squad *squad,
                              const ski_unit *shooter)
{
    const ski_lob_task *task = shooter->mind->lob;
    float blast = world->commons.armoury.rounds[task->round].blast_radius;

    uint32_t enemies = 0;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        enemies += ski_is_infantry_near(contact, task->mark, blast) &&
                   is_fair_game(world, shooter, contact->unit);
    }
    return enemies >= task->least_enemies && is_fair_game(world, shooter, task->target);
}

static bool is_called_off(const sk_world *world, const ski_squad *squad, const ski_unit *shooter)
{
    const ski_lob_task *task = shooter->mind->lob;
    bool out_of_turn = !ski_squad_may(squad, SK_SQUAD_LOBS) ||
                       world->commons.now < squad->lobbing.pause_ends ||
                       ski_lob_is_held(world, shooter);

    return (out_of_turn && !task->at_vehicle) ||
           ski_pouch_count(&shooter->gear.rounds, task->round) == 0 ||
           !is_still_worth_it(world, squad, shooter) ||
           ski_lob_endangers_a_friend(world, shooter, task);
}

static bool must_wait(sk_world *world, const ski_unit *shooter)
{
    sk_mind *mind = shooter->mind;
    const ski_lob_settings *settings = &ski_settings_of(mind)->lob;
    if ((settings->stands_up != 0.0f && mind->self.stance != SK_STANCE_STAND) ||
        (mind->self.flags & SK_UNIT_RELOADING) != 0 || mind->self.weapon != mind->lob->weapon) {
        return true;
    }

    const sk_weapon_def no_blast = {0};
    float pitch = mind->input.pitch + mind->commons->weapons[mind->lob->weapon].loft;
    sk_vec3 ahead =
        sk_add_scaled(ski_eye(mind), sk_direction(mind->input.yaw, pitch), MUZZLE_ZONE_M);

    mind->desk = &world->workers[0].desk;
    ski_sense_allies(&world->scene, shooter);
    bool friend_is_ahead = ski_endangers_a_friend(mind, &no_blast, ahead);
    mind->desk = NULL;
    return friend_is_ahead;
}

static void announce(sk_world *world, ski_squad *squad, const ski_unit *shooter)
{
    const ski_lob_task *task = shooter->mind->lob;
    squad->lobbing.unread = true;
    squad->lobbing.latest = (sk_lob){
        .team = shooter->team,
        .shooter = shooter->key,
        .group = squad->def.group,
        .weapon = task->weapon,
        .round = task->round,
        .position = ski_eye(shooter->mind),
        .aim_point = task->aim_point,
        .danger_radius = ski_danger_radius(&world->commons, task->round),
        .flight_s = task->flight_s,
    };
    ski_world_note_lob(world, &squad->lobbing.latest);
}

/* Returns whether the shot goes. */
static bool release(sk_world *world, ski_squad *squad, const ski_unit *shooter)
{
    sk_mind *mind = shooter->mind;
    if (!ski_has_lob_task(mind) || mind->input.round != mind->lob->round ||
        must_wait(world, shooter)) {
        return false;
    }

    bool goes = !is_called_off(world, squad, shooter);
    if (goes) {
        const sk_weapon_def *weapon = &world->commons.weapons[mind->lob->weapon];
        mind->lob->reloaded_at = ski_after(mind, sk_max(weapon->interval_s, weapon->reload_s));
        if (!mind->lob->at_vehicle) {
            announce(world, squad, shooter);
        }
    }

    mind->wants.trigger = 0;
    ski_drop_lob_task(mind);
    return goes;
}

static bool pulls_a_launcher(const sk_world *world, const ski_unit *unit)
{
    const ski_armoury *armoury = &world->commons.armoury;
    const sk_mind *mind = unit->mind;
    return ski_thinks_here(&world->scene, unit) && (mind->input.buttons & SK_BUTTON_FIRE) != 0 &&
           ski_in_play(unit) &&
           (ski_launcher_of(armoury, mind->self.weapon) != NULL ||
            ski_launcher_of(armoury, mind->input.weapon) != NULL);
}

void ski_world_release_lobs(sk_world *world)
{
    ski_squads *squads = &world->commons.squads;
    for (uint32_t i = 0; i < squads->count && world->commons.armoury.launcher_count > 0; i++) {
        ski_squad *squad = &squads->items[i];
        squad->lobbing.unread = false;

        for (uint32_t k = 0; k < squad->member_count && squad->detail != SK_DETAIL_ASLEEP; k++) {
            const ski_unit *member = &world->scene.units[squad->members[k]];
            if (pulls_a_launcher(world, member) && !release(world, squad, member)) {
                member->mind->input.buttons &= ~(uint32_t)SK_BUTTON_FIRE;
            }
        }
    }
}
