/* Making and unmaking a world. */
#include "world/world.h"

#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "level/parts.h"
#include "world/layouts.h"

#define MAX_REPORTS (1U << 22)

static const sk_world_def defaults = {
    .max_units = 64,
    .seed = 1,
    .max_pickups = SK_MAX_PICKUPS,
    .max_sight_rays = 16,
    .max_custom_actions = 4,
    .max_custom_bytes = 128,
    .max_history = 8,
    .thread_count = 1,
    .max_smokes = 32,
};

void sk_world_def_init(sk_world_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

static sk_status check_def(const sk_world_def *def, sk_error *error)
{
    const struct {
        const char *name;
        uint32_t value, least, most;
    } limits[] = {
        {"max_units", def->max_units, 1, SKI_MAX_UNITS},
        {"max_bots", def->max_bots, 0, def->max_units},
        {"max_pickups", def->max_pickups, 0, SK_MAX_PICKUPS},
        {"max_sounds", def->max_sounds, 0, MAX_REPORTS},
        {"max_projectiles", def->max_projectiles, 0, MAX_REPORTS},
        {"max_smokes", def->max_smokes, 0, 4096},
        {"max_sight_rays", def->max_sight_rays, 1, 255},
        {"max_custom_actions", def->max_custom_actions, 0, 200},
        {"max_custom_bytes", def->max_custom_bytes, 0, 32768},
        {"max_history", def->max_history, 0, 4096},
        {"ray_source", def->ray_source, SK_RAYS_BY_LEVEL, SK_RAYS_BY_GAME},
        {"turn_order", def->turn_order, SK_TURNS_TOGETHER, SK_TURNS_BY_KEY},
        {"thread_count", def->thread_count, 1, 64},
    };
    for (size_t i = 0; i < sizeof limits / sizeof limits[0]; i++) {
        if (limits[i].value < limits[i].least || limits[i].value > limits[i].most) {
            return ski_fail(error, SK_BAD_ARGUMENT, "%s must be from %u to %u, not %u",
                            limits[i].name, (unsigned)limits[i].least, (unsigned)limits[i].most,
                            (unsigned)limits[i].value);
        }
    }

    if (def->unused != 0) {
        return ski_fail(error, SK_NEEDS_NEWER_LIBRARY, "the def's field \"unused\" is not 0");
    }
    if (def->ray_source == SK_RAYS_BY_CALLBACK && def->cast_rays == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "SK_RAYS_BY_CALLBACK needs cast_rays");
    }
    if (def->thread_count > 1 && (def->enqueue_task == NULL || def->finish_task == NULL)) {
        return ski_fail(error, SK_BAD_ARGUMENT, "threads need enqueue_task and finish_task");
    }
    return SK_OK;
}

static sk_status choose_body(const sk_world_def *def, sk_body *body, sk_error *error)
{
    sk_body_init(body, sizeof *body);
    if (def->body == NULL) {
        return def->level != NULL ? sk_level_get_body(def->level, body) : SK_OK;
    }

    sk_status status = SKI_READ(*body, max_drop, def->body);
    if (status != SK_OK) {
        return ski_fail(error, status, "the body was not made by this version's sk_body_init");
    }
    const char *fault = ski_body_fault(body);
    return fault != NULL ? ski_fail(error, SK_BAD_ARGUMENT, "the body: %s", fault) : SK_OK;
}

static bool create_workers(sk_world *world)
{
    const sk_world_def *def = &world->def;
    const sk_allocator *allocator = &world->allocator;

    world->workers = ski_allocate(allocator, def->thread_count, sizeof *world->workers);
    for (uint32_t i = 0; world->workers != NULL && i < def->thread_count; i++) {
        ski_desk *desk = &world->workers[i].desk;
        world->workers[i].world = world;
        desk->wanted_events = def->events;
        desk->probes = ski_allocate(allocator, def->max_sight_rays, sizeof *desk->probes);
        desk->batch.rays = ski_allocate(allocator, ski_rays_a_bot(world), sizeof(sk_ray));

        if (desk->probes == NULL || desk->batch.rays == NULL ||
            (world->polygon_count > 0 &&
             sk_path_finder_create(def->level, allocator, &desk->finder) != SK_OK)) {
            return false;
        }
    }
    return world->workers != NULL;
}

static bool create_outboxes(sk_world *world)
{
    size_t ray_count = ski_ray_capacity(world);
    size_t event_count = ski_event_capacity(world);

    world->rays = ski_allocate(&world->allocator, ray_count, sizeof *world->rays);
    world->ray_answers = ski_allocate(&world->allocator, ray_count, sizeof *world->ray_answers);
    world->events = ski_allocate(&world->allocator, event_count, sizeof *world->events);
    return world->rays != NULL && world->ray_answers != NULL && world->events != NULL;
}

static bool furnish(sk_world *world)
{
    ski_commons *commons = &world->commons;
    if (world->def.tuning != NULL) {
        sk_tuning_copy(&commons->tuning, world->def.tuning);
    } else {
        ski_tuning_set_defaults(&commons->tuning);
    }
    world->def.tuning = NULL;
    world->def.body = NULL;
    world->def.allocator = NULL;
    world->next_key = 1;

    sk_level_info info = {.size = sizeof info};
    commons->level = world->def.level;
    if (commons->level != NULL) {
        sk_level_get_info(commons->level, &info);
    }
    world->polygon_count = info.polygon_count;
    world->sync_seed = ski_layouts_fingerprint() ^ info.hash;

    commons->pickups = ski_allocate(&world->allocator, world->def.max_pickups, sizeof(ski_pickup));
    world->observers.humans =
        ski_allocate(&world->allocator, world->def.max_units, sizeof(uint32_t));
    return commons->pickups != NULL && world->observers.humans != NULL &&
           ski_scene_create(&world->scene, &world->def, &world->allocator) &&
           ski_director_create(&world->director, world->def.max_units, &world->allocator) &&
           ski_handovers_create(&world->handovers, world->def.max_units, &world->allocator) &&
           ski_world_create_minds(world) && create_workers(world) && create_outboxes(world) &&
           ski_world_learn_level(world);
}

sk_status sk_world_create(const sk_world_def *def, sk_world **out, sk_error *error)
{
    if (out == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "there is nowhere to put the world");
    }
    *out = NULL;

    sk_world_def ours = defaults;
    sk_status status = def != NULL ? SKI_READ(ours, user, def) : SK_OK;
    if (status != SK_OK) {
        return ski_fail(error, status, "the def was not made by this version's sk_world_def_init");
    }

    sk_body body;
    status = check_def(&ours, error);
    if (status == SK_OK) {
        status = choose_body(&ours, &body, error);
    }
    if (status != SK_OK) {
        return status;
    }
    ours.max_bots = ours.max_bots != 0 ? ours.max_bots : ours.max_units;

    sk_allocator allocator;
    if (!ski_allocator_choose(ours.allocator, &allocator)) {
        return ski_fail(error, SK_BAD_ARGUMENT, "an allocator needs both of its functions");
    }

    sk_world *world = ski_allocate(&allocator, 1, sizeof *world);
    if (world != NULL) {
        world->def = ours;
        world->allocator = allocator;
        world->commons.body = body;
    }
    if (world == NULL || !furnish(world)) {
        sk_world_destroy(world);
        return ski_fail(error, SK_OUT_OF_MEMORY, "there is not enough memory for the world");
    }

    *out = world;
    return SK_OK;
}

void sk_world_destroy(sk_world *world)
{
    if (ski_check_world(world) != SK_OK) {
        return;
    }
    sk_allocator allocator = world->allocator;

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        ski_world_free_mind(world, &world->scene.units[world->scene.by_key[rank]]);
    }
    for (uint32_t i = 0; world->workers != NULL && i < world->def.thread_count; i++) {
        ski_desk *desk = &world->workers[i].desk;
        sk_path_finder_destroy(desk->finder);
        ski_release(&allocator, desk->probes);
        ski_release(&allocator, desk->batch.rays);
    }
    for (uint32_t i = 0; i < SK_MAX_PICKUPS / SKI_PICKUPS_A_TABLE; i++) {
        ski_release(&allocator, world->commons.pickup_costs[i]);
    }
    ski_world_forget_level(world);
    ski_world_destroy_minds(world);
    ski_release(&allocator, world->backfill.names);
    ski_director_destroy(&world->director, &allocator);
    ski_handovers_destroy(&world->handovers, &allocator);
    ski_grid_destroy(&world->free_squads, &allocator);
    ski_scene_destroy(&world->scene, &allocator);

    void *const blocks[] = {
        world->commons.pickups,
        world->commons.squads.items,
        world->observers.humans,
        world->workers,
        world->rays,
        world->ray_answers,
        world->events,
        world,
    };
    for (size_t i = 0; i < sizeof blocks / sizeof blocks[0]; i++) {
        ski_release(&allocator, blocks[i]);
    }
}

sk_action_registry *sk_world_action_registry(sk_world *world)
{
    return world != NULL ? world->registry : NULL;
}

uint64_t ski_world_level_hash(const sk_world *world)
{
    sk_level_info info = {.size = sizeof info};
    if (world->commons.level != NULL) {
        sk_level_get_info(world->commons.level, &info);
    }
    return info.hash;
}

sk_status ski_refuse(const sk_world *world, sk_status status, const char *why)
{
    if (world->def.log != NULL) {
        world->def.log(status, why, world->def.user);
    }
    return status;
}

sk_status ski_refuse_field(const sk_world *world, const char *field, const char *whose)
{
    sk_error why;
    ski_format(why.message, sizeof why.message, "\"%s\" in %s is out of range", field, whose);
    return ski_refuse(world, SK_BAD_ARGUMENT, why.message);
}

bool ski_was_told(const sk_world *world, sk_status writing)
{
    if (writing != SK_OK) {
        ski_refuse(world, writing, "the struct to be filled is NULL, or its size was not set");
    }
    return writing == SK_OK;
}

sk_status ski_check_world(const sk_world *world)
{
    if (world == NULL) {
        return SK_BAD_ARGUMENT;
    }
    if (world->stepping) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the world was called from inside its own step");
    }
    return SK_OK;
}
