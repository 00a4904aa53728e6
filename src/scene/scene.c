#include "scene/scene.h"

#include "base/memory.h"

#include <string.h>

#define SOUNDS_A_UNIT 4U
#define PROJECTILES_A_UNIT 8U

bool ski_scene_create(ski_scene *scene, const sk_world_def *def, const sk_allocator *allocator)
{
    scene->max_units = def->max_units;
    scene->moves_by_key = def->turn_order == SK_TURNS_BY_KEY;
    scene->roster_changed = true;
    scene->max_smokes = def->max_smokes;
    scene->max_sounds = def->max_sounds != 0 ? def->max_sounds : def->max_units * SOUNDS_A_UNIT;
    scene->max_projectiles =
        def->max_projectiles != 0 ? def->max_projectiles : def->max_units * PROJECTILES_A_UNIT;

    scene->units = ski_allocate(allocator, scene->max_units, sizeof *scene->units);
    scene->by_key = ski_allocate(allocator, scene->max_units, sizeof *scene->by_key);
    scene->sleep = ski_allocate(allocator, scene->max_units, sizeof *scene->sleep);
    scene->sounds = ski_allocate(allocator, scene->max_sounds, sizeof *scene->sounds);
    scene->projectiles =
        ski_allocate(allocator, scene->max_projectiles, sizeof *scene->projectiles);
    scene->smokes = ski_allocate(allocator, scene->max_smokes, sizeof *scene->smokes);
    if (scene->smokes == NULL || scene->units == NULL || scene->by_key == NULL ||
        scene->sleep == NULL || scene->sounds == NULL || scene->projectiles == NULL) {
        return false;
    }

    for (uint32_t slot = 0; slot < scene->max_units; slot++) {
        scene->by_key[slot] = slot;
    }
    return ski_grid_create(&scene->grid, scene->max_units, allocator) &&
           ski_grid_create(&scene->projectile_grid, scene->max_projectiles, allocator);
}

void ski_scene_destroy(ski_scene *scene, const sk_allocator *allocator)
{
    ski_grid_destroy(&scene->grid, allocator);
    ski_grid_destroy(&scene->projectile_grid, allocator);
    ski_release(allocator, scene->units);
    ski_release(allocator, scene->by_key);
    ski_release(allocator, scene->sleep);
    ski_release(allocator, scene->sounds);
    ski_release(allocator, scene->projectiles);
    ski_release(allocator, scene->smokes);
}

/* How many units have a lower key. */
static uint32_t rank_of(const ski_scene *scene, uint64_t key)
{
    uint32_t low = 0;
    uint32_t high = scene->unit_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (scene->units[scene->by_key[middle]].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

ski_unit *ski_scene_find_key(const ski_scene *scene, uint64_t key)
{
    uint32_t rank = rank_of(scene, key);
    if (rank == scene->unit_count || scene->units[scene->by_key[rank]].key != key) {
        return NULL;
    }
    return &scene->units[scene->by_key[rank]];
}

ski_unit *ski_scene_add_unit(ski_scene *scene, uint64_t key)
{
    uint32_t slot = scene->by_key[scene->unit_count];
    uint32_t rank = rank_of(scene, key);
    memmove(&scene->by_key[rank + 1], &scene->by_key[rank],
            (scene->unit_count - rank) * sizeof *scene->by_key);
    scene->by_key[rank] = slot;
    scene->unit_count++;
    scene->roster_changed = true;

    ski_unit *unit = &scene->units[slot];
    *unit = (ski_unit){.generation = unit->generation + 1, .key = key};
    return unit;
}

void ski_scene_remove_unit(ski_scene *scene, ski_unit *unit)
{
    uint32_t rank = rank_of(scene, unit->key);
    uint32_t slot = scene->by_key[rank];
    scene->unit_count--;
    memmove(&scene->by_key[rank], &scene->by_key[rank + 1],
            (scene->unit_count - rank) * sizeof *scene->by_key);
    scene->by_key[scene->unit_count] = slot;
    scene->roster_changed = true;
    unit->generation++;
}

bool ski_scene_smoke_between(const ski_scene *scene, sk_vec3 from, sk_vec3 to)
{
    /* A body at arm's length shows even in smoke. */
    const float clear_m = 1.5f;

    sk_vec3 along = sk_sub(to, from);
    float length_squared = sk_dot(along, along);
    for (uint32_t i = 0; i < scene->smoke_count && length_squared > clear_m * clear_m; i++) {
        const ski_smoke *smoke = &scene->smokes[i];
        float share = sk_dot(sk_sub(smoke->centre, from), along) / length_squared;
        sk_vec3 nearest = sk_lerp(from, to, sk_clamp(share, 0.0f, 1.0f));
        if (sk_distance(nearest, smoke->centre) < smoke->radius) {
            return true;
        }
    }
    return false;
}

static void clear_old_smoke(ski_scene *scene, ski_time now)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene->smoke_count; i++) {
        if (scene->smokes[i].clears_at > now) {
            scene->smokes[kept++] = scene->smokes[i];
        }
    }
    scene->smoke_count = kept;
}

void ski_scene_begin_step(ski_scene *scene, ski_time now)
{
    clear_old_smoke(scene, now);

    ski_grid_clear(&scene->grid);
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        uint32_t slot = scene->by_key[rank];
        if (ski_in_play(&scene->units[slot])) {
            ski_grid_add(&scene->grid, slot, scene->units[slot].state.position);
        }
    }
    ski_grid_finish(&scene->grid);

    ski_grid_clear(&scene->projectile_grid);
    for (uint32_t i = 0; i < scene->projectile_count; i++) {
        ski_grid_add(&scene->projectile_grid, i, scene->projectiles[i].position);
    }
    ski_grid_finish(&scene->projectile_grid);
}

void ski_scene_end_step(ski_scene *scene)
{
    scene->sound_count = 0;
    scene->projectile_count = 0;
}
