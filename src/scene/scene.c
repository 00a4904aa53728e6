#include "scene/scene.h"

#include "base/memory.h"
#include "scene/ties.h"

#include <string.h>

#define MOST_SLEEPING_SIDES 3U

/* In a small room everyone may be firing at once, and in a large one only a share ever is. */
#define BASE_SOUNDS 256U
#define BASE_PROJECTILES 512U
#define UNITS_A_PROJECTILE 2U

bool ski_scene_create(ski_scene *scene, const sk_world_def *def, const sk_allocator *allocator)
{
    scene->max_units = def->max_units;
    scene->moves_by_key = def->turn_order == SK_TURNS_BY_KEY;
    scene->roster_changed = true;
    scene->max_smokes = def->max_smokes;
    scene->max_sounds = def->max_sounds != 0 ? def->max_sounds : BASE_SOUNDS + def->max_units;
    scene->max_projectiles = def->max_projectiles != 0
                                 ? def->max_projectiles
                                 : BASE_PROJECTILES + def->max_units / UNITS_A_PROJECTILE;

    scene->units = ski_allocate(allocator, scene->max_units, sizeof *scene->units);
    scene->by_key = ski_allocate(allocator, scene->max_units, sizeof *scene->by_key);
    scene->sleep = ski_allocate(allocator, scene->max_units, sizeof *scene->sleep);
    scene->sounds = ski_allocate(allocator, scene->max_sounds, sizeof *scene->sounds);
    scene->projectiles =
        ski_allocate(allocator, scene->max_projectiles, sizeof *scene->projectiles);
    scene->smokes = ski_allocate(allocator, scene->max_smokes, sizeof *scene->smokes);
    scene->banks = ski_allocate_smoke_banks(allocator, scene->max_smokes);
    if (scene->smokes == NULL || scene->banks == NULL || scene->units == NULL ||
        scene->by_key == NULL || scene->sleep == NULL || scene->sounds == NULL ||
        scene->projectiles == NULL) {
        return false;
    }

    for (uint32_t slot = 0; slot < scene->max_units; slot++) {
        scene->by_key[slot] = slot;
    }

    uint32_t most_sounds = scene->max_units > SKI_CROWD ? scene->max_sounds : 0;
    uint32_t most = scene->max_units > most_sounds ? scene->max_units : most_sounds;
    most = scene->max_projectiles > most ? scene->max_projectiles : most;
    scene->staging = ski_allocate(allocator, most, sizeof *scene->staging);
    return scene->staging != NULL && ski_grid_create(&scene->grid, scene->max_units, allocator) &&
           ski_grid_create(&scene->sound_grid, most_sounds, allocator) &&
           ski_ties_create(scene, allocator) &&
           ski_grid_create(&scene->projectile_grid, scene->max_projectiles, allocator);
}

void ski_scene_destroy(ski_scene *scene, const sk_allocator *allocator)
{
    ski_grid_destroy(&scene->grid, allocator);
    ski_grid_destroy(&scene->sound_grid, allocator);
    ski_grid_destroy(&scene->projectile_grid, allocator);
    ski_release(allocator, scene->staging);
    ski_ties_destroy(scene, allocator);
    ski_release(allocator, scene->units);
    ski_release(allocator, scene->by_key);
    ski_release(allocator, scene->sleep);
    ski_release(allocator, scene->sounds);
    ski_release(allocator, scene->projectiles);
    ski_release(allocator, scene->smokes);
    ski_release(allocator, scene->banks);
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
    ski_untie(scene, unit);

    uint32_t rank = rank_of(scene, unit->key);
    uint32_t slot = scene->by_key[rank];
    scene->unit_count--;
    memmove(&scene->by_key[rank], &scene->by_key[rank + 1],
            (scene->unit_count - rank) * sizeof *scene->by_key);
    scene->by_key[scene->unit_count] = slot;
    scene->roster_changed = true;
    unit->generation++;
}

/* Among the sides that follow the sleepers', of which there may be `most` in all. */
static uint32_t side_of(ski_sides *sides, uint32_t team, uint32_t most)
{
    for (uint32_t side = sides->sleeping; side < sides->count; side++) {
        if (sides->teams[side] == team) {
            return side;
        }
    }
    if (sides->count == most) {
        sides->mixed |= 1U << (most - 1);
        return most - 1;
    }
    sides->teams[sides->count] = team;
    return sides->count++;
}

/* Puts the sleepers or the others in the grid, and returns the height of the tallest. */
static float index_some(ski_scene *scene, ski_sides *sides, bool sleepers)
{
    uint32_t most_sides = sleepers ? MOST_SLEEPING_SIDES : SKI_GRID_LAYERS;
    float tallest = 0.0f;
    uint32_t count = 0;

    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        uint32_t slot = scene->by_key[rank];
        const ski_unit *unit = &scene->units[slot];
        if ((scene->sleep[slot] != SKI_AWAKE) == sleepers && ski_in_play(unit)) {
            uint32_t side = side_of(sides, unit->team, most_sides);
            scene->staging[count++] = (ski_grid_entry){unit->state.position, slot, {side}};
            tallest = sk_max(tallest, unit->build.height);
        }
    }
    ski_grid_refill(&scene->grid, sides->sleeping, scene->staging, count);
    return tallest;
}

static void index_units(ski_scene *scene)
{
    ski_sides sides = scene->sides;
    if (sides.sleepers_changed) {
        sides = (ski_sides){0};
        sides.tallest_sleeper = index_some(scene, &sides, true);
        sides.sleeping = sides.count;
    }

    sides.count = sides.sleeping;
    sides.mixed &= (1U << sides.sleeping) - 1U;
    scene->tallest = sk_max(index_some(scene, &sides, false), sides.tallest_sleeper);
    scene->sides = sides;
}

static void index_sounds(ski_scene *scene)
{
    uint32_t count = 0;
    scene->loudest = 0.0f;
    for (uint32_t i = 0; i < scene->sound_count && scene->crowded; i++) {
        const ski_sound *sound = &scene->sounds[i];
        const ski_unit *source = ski_scene_unit(scene, sound->source);
        if (source != NULL && ski_in_play(source)) {
            uint32_t side = side_of(&scene->sides, source->team, SKI_GRID_LAYERS);
            scene->staging[count++] = (ski_grid_entry){sound->position, i, {side}};
            scene->loudest = sk_max(scene->loudest, sound->range);
        }
    }
    ski_grid_fill(&scene->sound_grid, scene->staging, count);
}

static void index_projectiles(ski_scene *scene, const ski_commons *commons)
{
    /* A smaller blast than this is not worth running from. */
    const float least_blast_m = 1.0f;

    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->projectile_count; i++) {
        const sk_weapon_def *weapon = &commons->weapons[scene->projectiles[i].weapon];
        if (weapon->blast_radius >= least_blast_m && weapon->damage > 0.0f) {
            scene->staging[count++] = (ski_grid_entry){scene->projectiles[i].position, i, {0}};
        }
    }
    ski_grid_fill(&scene->projectile_grid, scene->staging, count);
}

void ski_scene_begin_step(ski_scene *scene, const ski_commons *commons)
{
    ski_scene_update_smoke(scene, commons->now);

    scene->crowded = scene->unit_count > SKI_CROWD;
    index_units(scene);
    index_sounds(scene);
    index_projectiles(scene, commons);
}

void ski_scene_end_step(ski_scene *scene)
{
    scene->sound_count = 0;
    scene->projectile_count = 0;
}
