/* A draft is a second world to load a snapshot into, which then takes the first one's place. It
 * borrows the first one's action types. */
#include "actions/embedded.h"
#include "world/world.h"

sk_world *ski_world_begin_draft(const sk_world *world)
{
    sk_world_def def = world->def;
    def.size = sizeof def;
    def.allocator = &world->allocator;

    sk_world *draft;
    if (sk_world_create(&def, &draft, NULL) != SK_OK) {
        return NULL;
    }

    sk_action_registry_destroy(draft->registry);
    draft->registry = world->registry;
    draft->commons.tuning.allocator = world->allocator;
    draft->scene.self = world->scene.self;
    draft->scene.server = world->scene.server;
    return draft;
}

/* In place, since a world is too large for a small stack. */
static void swap_bytes(void *one, void *other, size_t size)
{
    uint8_t *left = one;
    uint8_t *right = other;
    for (size_t i = 0; i < size; i++) {
        uint8_t kept = left[i];
        left[i] = right[i];
        right[i] = kept;
    }
}

static void rewire(sk_world *world)
{
    ski_action_store_set_lock(world->lists, &world->stepping);
    for (uint32_t i = 0; i < world->def.thread_count; i++) {
        world->workers[i].world = world;
    }
    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        sk_mind *mind = ski_scene_ranked(&world->scene, rank)->mind;
        if (mind != NULL) {
            mind->commons = &world->commons;
        }
    }
}

void ski_world_end_draft(sk_world *world, sk_world *draft, bool keep)
{
    if (keep) {
        draft->backfill.names = world->backfill.names;
        draft->backfill.name_count = world->backfill.name_count;
        world->backfill.names = NULL;

        swap_bytes(world, draft, sizeof *world);
        rewire(world);
        rewire(draft);
    } else {
        /* Its actions never ran here, so they are not told to stop. */
        draft->scene.unit_count = 0;
    }

    /* The game's actions are told to stop, and must not call the world meanwhile. */
    draft->registry = NULL;
    world->stepping = true;
    sk_world_destroy(draft);
    world->stepping = false;
}
