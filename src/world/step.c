/* The step: sense, think, commit. */
#include "base/sized.h"
#include "bot/bot.h"
#include "drone/drone.h"
#include "scene/ties.h"
#include "senses/senses.h"
#include "world/level_knowledge.h"
#include "world/lobs.h"
#include "world/objectives.h"
#include "world/squads.h"
#include "world/workers.h"

#include <string.h>

#define MAX_STEP_S 10.0f

static float rate_of_thought(const sk_mind *mind)
{
    const ski_settings *settings = ski_settings_of(mind);
    if (mind->build->kind == SK_KIND_DRONE) {
        return settings->drone.rate;
    }

    bool reduced = ski_detail_of(mind) == SK_DETAIL_REDUCED;
    return reduced ? sk_min(settings->squad.reduced_rate, settings->think.rate)
                   : settings->think.rate;
}

static bool is_time_to_think(sk_mind *mind)
{
    if (!ski_due(mind, mind->next_thought)) {
        return false;
    }

    /* Skipping whole periods keeps the mind's turn among the others. */
    ski_time period = ski_duration(1.0f / rate_of_thought(mind));
    mind->next_thought += ((ski_now(mind) - mind->next_thought) / period + 1) * period;
    return true;
}

/* `index` is among the awake bots. */
static void think(ski_worker *worker, const ski_unit *unit, uint32_t index)
{
    sk_world *world = worker->world;
    sk_mind *mind = unit->mind;
    ski_ray_batch *batch = &worker->desk.batch;

    batch->count = 0;
    ski_fetch_pickup_costs(mind);
    ski_fetch_quarter_of_next_mind(worker, 1);
    ski_sense_surroundings(&world->scene, unit);
    ski_fetch_quarter_of_next_mind(worker, 2);
    ski_bot_think(mind);
    ski_fetch_quarter_of_next_mind(worker, 3);
    if (worker->runs_next_mind) {
        ski_fetch_acquaintances(&world->scene, (const sk_mind *)worker->next_mind);
    }

    worker->desk.stats.thoughts++;
    worker->desk.stats.rays += batch->count;

    if (world->def.ray_source == SK_RAYS_BY_LEVEL) {
        ski_world_answer_from_level(mind, batch);
    } else {
        sk_ray *outbox = &world->rays[index * ski_rays_a_bot(world)];
        memcpy(outbox, batch->rays, batch->count * sizeof *outbox);
        world->awake.outputs[index].rays = (uint16_t)batch->count;
    }
}

/* Brings a mind up to date with its unit. Returns whether it can act. */
static bool catch_up(const ski_scene *scene, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    ski_sense_sounds(scene, unit);
    ski_sense_self(scene, unit);

    if (mind->alive ? mind->died : ski_in_play(unit)) {
        ski_bot_reset(mind);
    }
    mind->alive = ski_in_play(unit);
    mind->died = false;
    if (!mind->alive) {
        return false;
    }
    if (!ski_can_act(unit) || ski_is_asleep(mind)) {
        ski_bot_rest(mind);
        return false;
    }
    return true;
}

void ski_world_run_bot(ski_worker *worker, uint32_t index)
{
    sk_world *world = worker->world;
    const ski_unit *unit = &world->scene.units[world->awake.bots[index].slot];
    if (!catch_up(&world->scene, unit)) {
        return;
    }

    /* Each bot has its own room, so what overflows does not depend on the threads. */
    ski_desk *desk = &worker->desk;
    desk->events = world->def.events != 0 ? &world->events[index * SKI_EVENTS_A_BOT] : NULL;
    desk->event_count = 0;
    desk->event_capacity = SKI_EVENTS_A_BOT;

    sk_mind *mind = unit->mind;
    mind->desk = desk;
    if (is_time_to_think(mind)) {
        think(worker, unit, index);
    }
    ski_bot_drive(mind);
    mind->desk = NULL;

    if (desk->event_count > 0) {
        world->awake.outputs[index].events = (uint16_t)desk->event_count;
    }
}

/* A sleeper costs one byte here: neither its unit nor its mind is read. */
static void gather_the_awake(sk_world *world)
{
    ski_scene *scene = &world->scene;
    ski_awake *awake = &world->awake;
    awake->bot_count = 0;

    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        uint32_t slot = scene->by_key[rank];
        uint8_t sleep = scene->sleep[slot];
        if (sleep == SKI_ASLEEP) {
            continue;
        }

        ski_unit *unit = &scene->units[slot];
        scene->sleep[slot] = sleep == SKI_AWAKE ? SKI_AWAKE : SKI_ASLEEP;
        if (!ski_thinks_here(scene, unit)) {
            continue;
        }

        unit->least_sync = UINT32_MAX; /* what it thinks here is newer than any sync state */
        if (sleep == SKI_STIRRED) {
            catch_up(scene, unit);
        } else {
            awake->tiles[awake->bot_count] = ski_tile_at(unit->state.position);
            awake->outputs[awake->bot_count] = (ski_output){0};
            awake->bots[awake->bot_count++] = (sk_unit_id){slot, unit->generation};
        }
    }
}

/* Closes the gaps between the bots' outputs, which leaves those in the order of the keys. */
static void commit(sk_world *world)
{
    world->ray_count = 0;
    world->event_count = 0;
    world->events_read = 0;

    for (uint32_t i = 0; i < world->awake.bot_count; i++) {
        ski_output output = world->awake.outputs[i];
        if (output.rays > 0) {
            memmove(&world->rays[world->ray_count], &world->rays[i * ski_rays_a_bot(world)],
                    output.rays * sizeof *world->rays);
            world->ray_count += output.rays;
        }
        if (output.events > 0) {
            memmove(&world->events[world->event_count], &world->events[i * SKI_EVENTS_A_BOT],
                    output.events * sizeof *world->events);
            world->event_count += output.events;
        }
    }
}

static void think_for_drone(sk_world *world, ski_unit *unit)
{
    ski_desk *desk = &world->workers[0].desk;
    desk->batch.count = 0;
    unit->mind->desk = desk;
    ski_drone_think(&world->scene, unit);
    unit->mind->desk = NULL;

    desk->stats.thoughts++;
    desk->stats.rays += desk->batch.count;
    if (world->def.ray_source == SK_RAYS_BY_LEVEL) {
        ski_world_answer_from_level(unit->mind, &desk->batch);
    } else {
        memcpy(&world->rays[world->ray_count], desk->batch.rays,
               desk->batch.count * sizeof *world->rays);
        world->ray_count += desk->batch.count;
    }
}

static void run_drone(sk_world *world, ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    mind->self = unit->state;
    mind->alive = ski_in_play(unit) && !mind->drone->ended;

    bool flies_here = mind->alive && unit->claim.owner == world->scene.self;
    mind->drone->launched =
        mind->drone->launched && flies_here && !mind->died && !ski_drone_was_moved(unit);
    mind->died = false;
    if (!flies_here) {
        return;
    }

    unit->least_sync = UINT32_MAX;
    if (!mind->drone->launched) {
        ski_drone_launch(unit);
    }
    if (is_time_to_think(mind)) {
        think_for_drone(world, unit);
    }
    ski_drone_move(&world->scene, unit);
}

/* Drones write their units' states and read each other's marks, so they go last, on one thread. */
static void run_drones(sk_world *world)
{
    ski_tied drones = ski_drones_of(&world->scene);
    for (uint32_t i = 0; i < drones.count; i++) {
        ski_unit *unit = &world->scene.units[drones.slots[i]];
        if (ski_is_autonomous(unit)) {
            run_drone(world, unit);
        }
    }
}

sk_status sk_world_step(sk_world *world, float dt)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (!(dt > 0.0f && dt <= MAX_STEP_S)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "dt must be above 0 and at most 10 seconds");
    }

    ski_commons *commons = &world->commons;
    commons->step = ski_duration(sk_max(dt, 1e-6f));
    commons->now += commons->step;
    commons->step_count++;

    world->stepping = true;
    ski_world_catch_up(world);
    ski_world_call_the_roll(world);
    ski_scene_begin_step(&world->scene, commons);
    ski_director_step(&world->director, &world->scene, commons);
    ski_objectives_step(world);
    ski_squads_step(world);

    gather_the_awake(world);
    ski_world_run_workers(world);
    ski_world_release_lobs(world);

    commit(world);
    run_drones(world);
    ski_world_hand_over_rays(world);
    ski_scene_end_step(&world->scene);
    world->stepping = false;
    return SK_OK;
}

uint32_t sk_world_awake_bots(const sk_world *world, const sk_unit_id **bots)
{
    if (bots == NULL || ski_check_world(world) != SK_OK) {
        return 0;
    }
    *bots = world->awake.bots;
    return world->awake.bot_count;
}

bool sk_world_next_event(sk_world *world, sk_event *out)
{
    if (ski_check_world(world) != SK_OK || world->events_read == world->event_count ||
        !ski_was_told(world, SKI_WRITE(out, world->events[world->events_read]))) {
        return false;
    }
    world->events_read++;
    return true;
}

sk_world_stats ski_world_sum_work(const sk_world *world)
{
    sk_world_stats total = {0};
    for (uint32_t i = 0; i < world->def.thread_count; i++) {
        const sk_world_stats *share = &world->workers[i].desk.stats;
        total.thoughts += share->thoughts;
        total.rays += share->rays;
        total.path_searches += share->path_searches;
        total.path_work += share->path_work;
        total.overflows += share->overflows;
    }
    return total;
}

sk_status sk_world_get_stats(const sk_world *world, sk_world_stats *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_world_stats total = ski_world_sum_work(world);
    total.time_us = (uint64_t)world->commons.now;
    total.overflows += world->overflows;
    return SKI_WRITE(out, total);
}
