/* The step: sense, think, commit. */
#include "base/sized.h"
#include "bot/bot.h"
#include "drone/drone.h"
#include "senses/senses.h"
#include "world/level_knowledge.h"
#include "world/lobs.h"
#include "world/objectives.h"
#include "world/squads.h"
#include "world/world.h"

#include <string.h>

#define MAX_STEP_S 10.0f

static float rate_of_thought(const sk_mind *mind)
{
    const ski_settings *settings = ski_settings_of(mind);
    if (mind->build.kind == SK_KIND_DRONE) {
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

static void think(ski_worker *worker, const ski_unit *unit)
{
    sk_world *world = worker->world;
    sk_mind *mind = unit->mind;
    ski_ray_batch *batch = &worker->desk.batch;

    batch->count = 0;
    ski_sense_surroundings(&world->scene, unit);
    ski_bot_think(mind);

    worker->desk.stats.thoughts++;
    worker->desk.stats.rays += batch->count;

    if (world->def.ray_source == SK_RAYS_LEVEL) {
        ski_world_answer_from_level(mind, batch);
    } else {
        sk_ray *outbox = &world->rays[worker->first_bot * ski_rays_a_bot(world)];
        memcpy(&outbox[worker->ray_count], batch->rays, batch->count * sizeof *outbox);
        worker->ray_count += batch->count;
    }
}

static void run_bot(ski_worker *worker, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    ski_sense_self(&worker->world->scene, unit);

    if (mind->alive ? mind->died : ski_in_play(unit)) {
        ski_bot_reset(mind);
    }
    mind->alive = ski_in_play(unit);
    mind->died = false;
    if (!mind->alive) {
        return;
    }
    if (!ski_can_act(unit) || ski_is_asleep(mind)) {
        ski_bot_rest(mind);
        return;
    }

    /* Each bot has its own share of room, so what overflows does not depend on the threads. */
    ski_desk *desk = &worker->desk;
    desk->event_capacity = desk->event_count + SKI_EVENTS_A_BOT;

    mind->desk = desk;
    if (is_time_to_think(mind)) {
        think(worker, unit);
    }
    ski_bot_drive(mind);
    mind->desk = NULL;
}

static void run_worker(void *task_data)
{
    ski_worker *worker = task_data;
    for (uint32_t i = 0; i < worker->bot_count; i++) {
        run_bot(worker, worker->world->bots[worker->first_bot + i]);
    }
}

static void share_out_bots(sk_world *world)
{
    const ski_scene *scene = &world->scene;
    uint32_t count = 0;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        ski_unit *unit = &scene->units[scene->by_key[rank]];
        if (ski_thinks_here(scene, unit)) {
            unit->least_sync = UINT32_MAX; /* what it thinks here is newer than any sync state */
            world->bots[count++] = unit;
        }
    }

    uint32_t workers = world->def.thread_count;
    for (uint32_t i = 0; i < workers; i++) {
        ski_worker *worker = &world->workers[i];
        worker->first_bot = count * i / workers;
        worker->bot_count = count * (i + 1) / workers - worker->first_bot;
        worker->ray_count = 0;
        worker->desk.event_count = 0;
        if (world->def.events != 0) {
            worker->desk.events = &world->events[worker->first_bot * SKI_EVENTS_A_BOT];
        }
    }
}

static void run_workers(sk_world *world)
{
    const sk_world_def *def = &world->def;
    for (uint32_t i = 1; i < def->thread_count; i++) {
        world->workers[i].handle = def->enqueue_task(run_worker, &world->workers[i], def->user);
    }
    run_worker(&world->workers[0]);
    for (uint32_t i = 1; i < def->thread_count; i++) {
        def->finish_task(world->workers[i].handle, def->user);
    }
}

/* Workers hold runs of bots in key order, so joining their output keeps that order. */
static void commit(sk_world *world)
{
    world->ray_count = 0;
    world->event_count = 0;
    world->events_read = 0;

    for (uint32_t i = 0; i < world->def.thread_count; i++) {
        const ski_worker *worker = &world->workers[i];
        if (worker->ray_count > 0) {
            memmove(&world->rays[world->ray_count],
                    &world->rays[worker->first_bot * ski_rays_a_bot(world)],
                    worker->ray_count * sizeof *world->rays);
            world->ray_count += worker->ray_count;
        }
        if (worker->desk.event_count > 0) {
            memmove(&world->events[world->event_count], worker->desk.events,
                    worker->desk.event_count * sizeof *world->events);
            world->event_count += worker->desk.event_count;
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
    if (world->def.ray_source == SK_RAYS_LEVEL) {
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
    mind->alive = ski_in_play(unit) && !mind->drone.ended;

    bool flies_here = mind->alive && unit->claim.owner == world->scene.self;
    mind->drone.launched =
        mind->drone.launched && flies_here && !mind->died && !ski_drone_was_moved(unit);
    mind->died = false;
    if (!flies_here) {
        return;
    }

    unit->least_sync = UINT32_MAX;
    if (!mind->drone.launched) {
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
    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(&world->scene, rank);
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
    ski_scene_begin_step(&world->scene, commons->now);
    ski_world_call_the_roll(world);
    ski_director_step(&world->director, &world->scene, commons);
    ski_objectives_step(world);
    ski_squads_step(world);
    ski_sense_sounds(&world->scene, world->workers[0].desk.nearby);

    share_out_bots(world);
    run_workers(world);
    ski_world_release_lobs(world);

    commit(world);
    run_drones(world);
    ski_world_hand_over_rays(world);
    ski_scene_end_step(&world->scene);
    world->stepping = false;
    return SK_OK;
}

bool sk_world_next_event(sk_world *world, sk_event *out)
{
    if (ski_check_world(world) != SK_OK || world->events_read == world->event_count ||
        SKI_WRITE(out, world->events[world->events_read]) != SK_OK) {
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
