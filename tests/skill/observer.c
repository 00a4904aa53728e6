#include "observer.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <stdio.h>

#define MAX_CAST 16

typedef struct watch {
    observations seen;
    arena_player before[MAX_CAST];
    double target_s;
} watch;

static void watch_target(watch *notes, const match *game, const arena_player *bot, double dt)
{
    sk_intent intent = {.size = sizeof intent};
    arena_player target;
    assert_ok(sk_bot_get_intent(arena_world(game->arena), bot->unit, &intent));
    if (!arena_get_player(game->arena, arena_player_of_unit(game->arena, intent.target), &target)) {
        return;
    }

    sk_vec3 offset = sk_flat(sk_sub(target.position, bot->position));
    notes->target_s += dt;
    notes->seen.mean_target_distance += sk_length(offset) * dt;
    notes->seen.human_target_s += target.is_bot ? 0.0 : dt;
    notes->seen.sideways_metres += fabsf(sk_cross(sk_normalized(offset), bot->velocity).y) * dt;
}

static void watch_bot(watch *notes, const match *game, uint32_t id, double dt)
{
    observations *seen = &notes->seen;
    const arena_player *bot = &game->cast[id].state;
    const arena_player *before = &notes->before[id];

    seen->metres += sk_length(sk_flat(bot->velocity)) * dt;
    seen->jumps += bot->velocity.y > 5.0f && before->velocity.y <= 0.0f;
    seen->top_turn_speed =
        fmax(seen->top_turn_speed, fabsf(sk_wrap_angle(bot->yaw - before->yaw)) / dt);

    const char *activity = match_activity(game, id);
    seen->searching_s += strcmp(activity, "search") == 0 ? dt : 0.0;
    seen->fleeing_s += strcmp(activity, "flee") == 0 ? dt : 0.0;
    seen->evading_s += strcmp(activity, "evade") == 0 ? dt : 0.0;
    watch_target(notes, game, bot, dt);
}

static void watch_events(observations *seen, const match *game)
{
    for (size_t i = 0; i < game->events.count; i++) {
        const arena_event *event = &game->events.items[i];
        if (event->kind == ARENA_EVENT_SHOT) {
            seen->first_shot_s = fmin(seen->first_shot_s, game->time_s);
            seen->rocket_shots += event->weapon == ARENA_ROCKET;
            seen->shotgun_shots += event->weapon == ARENA_SHOTGUN;
        } else if (event->kind == ARENA_EVENT_HIT) {
            seen->first_hit_s = fmin(seen->first_hit_s, game->time_s);
        }
    }
}

static void sum_up(watch *notes, const match *game)
{
    observations *seen = &notes->seen;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const arena_figures *counted = &game->cast[id].state.figures;
        seen->shots += counted->shots;
        seen->show_shots += counted->show_shots;
        seen->accuracy += counted->hits;
        seen->damage += counted->damage_dealt;
        seen->kills += counted->kills;
        seen->pickups += counted->pickups;
        seen->gadgets += counted->gadgets_used;
    }
    seen->accuracy /= fmax(seen->shots, 1.0);
    seen->mean_target_distance /= fmax(notes->target_s, 1e-6);
}

observations observe(const char *scenario_text, const char *key, float value)
{
    char whole_key[64];
    snprintf(whole_key, sizeof whole_key, "levels.4.%s", key);

    scenario plan;
    match *game;
    sk_error error;
    if (scenario_open_text(scenario_text, "skill.yaml", &plan, &error) != SK_OK ||
        sk_tuning_set(plan.tuning, whole_key, value, &error) != SK_OK ||
        match_create(&plan, 1, &game, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    require(game->cast_size <= MAX_CAST);

    watch notes = {.seen = {.first_shot_s = plan.seconds, .first_hit_s = plan.seconds}};
    while (!match_is_over(game)) {
        assert_ok(match_step(game, NULL));
        watch_events(&notes.seen, game);

        for (uint32_t id = 0; id < game->cast_size; id++) {
            const arena_player *player = &game->cast[id].state;
            if (player->is_bot && player->alive && notes.before[id].alive) {
                watch_bot(&notes, game, id, 1.0 / plan.tick_rate);
            }
            notes.before[id] = *player;
        }
    }

    sum_up(&notes, game);
    match_destroy(game);
    scenario_close(&plan);
    return notes.seen;
}
