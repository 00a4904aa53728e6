/* The memory of minds. Each has one block:
 *
 *     mind | probes | action list
 *
 * A drone's list is shorter than a bot's, and the drone's own state takes the rest. */
#include "actions/embedded.h"
#include "base/memory.h"
#include "bot/bot.h"
#include "drone/drone.h"
#include "squad/squad.h"
#include "world/world.h"

#include <string.h>

static size_t whole_words(size_t bytes)
{
    return (bytes + 7U) & ~(size_t)7U;
}

static uint32_t own_probes(const sk_world *world)
{
    return world->def.ray_source != SK_RAYS_BY_LEVEL ? world->def.max_sight_rays : 0;
}

static size_t list_offset(const sk_world *world)
{
    return whole_words(sizeof(sk_mind) + own_probes(world) * sizeof(ski_probe));
}

static void add_bot_actions(sk_action_list *list)
{
    ski_bot_add_actions(list);
    ski_squad_add_actions(list);
}

static bool create_actions(sk_world *world)
{
    sk_action_list_def extra = {
        .max_actions = world->def.max_custom_actions,
        .max_state_bytes = world->def.max_custom_bytes,
        .max_history = world->def.max_history,
    };
    world->lists = ski_action_store_create(&world->allocator, &extra);

    if (world->lists == NULL ||
        sk_action_registry_create(&world->allocator, &world->registry) != SK_OK ||
        ski_bot_register_actions(world->registry) != SK_OK ||
        ski_squad_register_actions(world->registry) != SK_OK ||
        ski_drone_register_actions(world->registry) != SK_OK) {
        return false;
    }

    ski_action_store_set_lock(world->lists, &world->stepping);
    world->bot_actions = ski_action_store_add_model(world->lists, world->registry, add_bot_actions);
    world->drone_actions =
        ski_action_store_add_model(world->lists, world->registry, ski_drone_add_actions);
    return world->bot_actions != NULL && world->drone_actions != NULL;
}

bool ski_world_create_minds(sk_world *world)
{
    const sk_world_def *def = &world->def;
    const sk_allocator *allocator = &world->allocator;

    if (!create_actions(world)) {
        return false;
    }

    size_t bot_bytes = ski_action_list_bytes(world->bot_actions);
    size_t drone_bytes = ski_action_list_bytes(world->drone_actions) + sizeof(ski_drone);
    world->mind_stride =
        whole_words(list_offset(world) + (bot_bytes > drone_bytes ? bot_bytes : drone_bytes));

    world->mind_memory = ski_allocate(allocator, def->max_bots, world->mind_stride);
    world->free_minds = ski_allocate(allocator, def->max_bots, sizeof *world->free_minds);
    world->awake.bots = ski_allocate(allocator, def->max_bots, sizeof(sk_unit_id));
    world->awake.outputs = ski_allocate(allocator, def->max_bots, sizeof(ski_output));
    world->awake.tiles = ski_allocate(allocator, def->max_bots, sizeof(uint16_t));
    world->awake.order = ski_allocate(allocator, def->max_bots, sizeof(uint16_t));
    if (world->mind_memory == NULL || world->free_minds == NULL || world->awake.bots == NULL ||
        world->awake.outputs == NULL || world->awake.tiles == NULL || world->awake.order == NULL) {
        return false;
    }

    for (uint32_t i = 0; i < def->max_bots; i++) {
        world->free_minds[i] = (uint16_t)i;
    }
    return true;
}

void ski_world_destroy_minds(sk_world *world)
{
    ski_action_store_destroy(world->lists);
    sk_action_registry_destroy(world->registry);
    ski_release(&world->allocator, world->mind_memory);
    ski_release(&world->allocator, world->parts);
    ski_release(&world->allocator, world->free_minds);
    ski_release(&world->allocator, world->awake.bots);
    ski_release(&world->allocator, world->awake.outputs);
    ski_release(&world->allocator, world->awake.tiles);
    ski_release(&world->allocator, world->awake.order);
}

static uint16_t index_of(const sk_world *world, const sk_mind *mind)
{
    return (uint16_t)((size_t)((const uint8_t *)mind - world->mind_memory) / world->mind_stride);
}

static void attach_blank_part(const sk_world *world, sk_mind *mind)
{
    ski_squad_part *part = &world->parts[index_of(world, mind)];

    *part = (ski_squad_part){0};
    mind->role = &part->role;
    mind->lob = &part->lob;
}

bool ski_world_create_squad_parts(sk_world *world)
{
    if (world->parts != NULL) {
        return true;
    }

    world->parts = ski_allocate(&world->allocator, world->def.max_bots, sizeof *world->parts);
    for (uint32_t rank = 0; world->parts != NULL && rank < world->scene.unit_count; rank++) {
        sk_mind *mind = ski_scene_ranked(&world->scene, rank)->mind;
        if (mind != NULL) {
            attach_blank_part(world, mind);
        }
    }
    return world->parts != NULL;
}

void ski_world_blank_mind(const sk_world *world, sk_mind *mind, uint32_t kind)
{
    memset(mind, 0, world->mind_stride);

    const ski_action_model *model =
        kind == SK_KIND_DRONE ? world->drone_actions : world->bot_actions;
    uint8_t *list_memory = (uint8_t *)mind + list_offset(world);

    mind->commons = &world->commons;
    mind->probes = own_probes(world) > 0 ? (ski_probe *)(mind + 1) : NULL;
    mind->probe_count = world->def.max_sight_rays;
    mind->actions = ski_action_list_place(list_memory, model, world->registry, mind);
    if (kind == SK_KIND_DRONE) {
        mind->drone = (ski_drone *)(list_memory + ski_action_list_bytes(model));
    }
}

sk_mind *ski_world_attach_blank_mind(sk_world *world, ski_unit *unit)
{
    size_t index = world->free_minds[world->bot_count++];
    sk_mind *mind = (sk_mind *)(world->mind_memory + index * world->mind_stride);
    ski_world_blank_mind(world, mind, unit->build.kind);
    mind->unit = ski_scene_id(&world->scene, unit);
    mind->build = &unit->build;
    mind->gear = &unit->gear;
    if (world->parts != NULL) {
        attach_blank_part(world, mind);
    }

    unit->mind = mind;
    world->scene.roster_changed = true;
    ski_scene_stir(&world->scene, unit);
    return mind;
}

void ski_world_give_back_mind(sk_world *world, sk_mind *mind)
{
    ski_action_list_retire(mind->actions);
    world->free_minds[--world->bot_count] = index_of(world, mind);
}
