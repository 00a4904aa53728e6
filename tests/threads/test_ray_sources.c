/* Real threads on one world, with each of the ways to answer its rays. */
#include "bots/stage.h"
#include "crew.h"

#define STEPS 50

/* The crew is first, since the task callbacks are given the same pointer as the rays'. */
typedef struct host {
    crew workers;
    stage game;
    uint64_t rays_hash; /* of those that the game was asked, in order */
} host;

static bool is_blocked(host *owner, const sk_ray *ray)
{
    owner->rays_hash = sk_hash(owner->rays_hash, ray, sizeof *ray);
    return sk_level_blocked(owner->game.level, ray->from, ray->to, ray->mask, NULL);
}

static void cast_rays(const sk_ray *rays, uint32_t count, uint8_t *blocked, void *user)
{
    for (uint32_t i = 0; i < count; i++) {
        blocked[i] = is_blocked(user, &rays[i]);
    }
}

static void answer_rays(host *owner)
{
    const sk_ray *rays;
    uint32_t count = sk_world_rays(owner->game.world, &rays);
    for (uint32_t i = 0; i < count; i++) {
        sk_world_answer_ray(owner->game.world, rays[i].ticket, is_blocked(owner, &rays[i]));
    }
}

static uint64_t hash_of_a_brawl(uint32_t ray_source, uint32_t threads)
{
    host owner = {.workers.size = threads - 1};
    stage *game = &owner.game;
    stage_init(game);
    game->def.ray_source = ray_source;
    game->def.cast_rays = cast_rays;
    game->def.thread_count = threads;
    game->def.enqueue_task = crew_enqueue;
    game->def.finish_task = crew_finish;
    game->def.user = &owner;
    stage_open(game);

    for (int i = 0; i < STAGE_MAX_ACTORS; i++) {
        stage_add_bot(game, (float)i * 1.5f - 24.0f, i % 2 ? 10.0f : -10.0f, (float)i);
    }
    for (int step = 0; step < STEPS; step++) {
        stage_step(game);
        answer_rays(&owner);
    }
    require(game->actors[0].firing_s + game->actors[1].firing_s > 0.0f);
    require((owner.rays_hash == 0) == (ray_source == SK_RAYS_BY_LEVEL));

    uint64_t hash = sk_world_hash(game->world) ^ owner.rays_hash;
    stage_close(game);
    return hash;
}

TEST(threads_change_neither_the_match_nor_the_order_of_its_rays)
{
    for (uint32_t source = SK_RAYS_BY_LEVEL; source <= SK_RAYS_BY_GAME; source++) {
        uint64_t alone = hash_of_a_brawl(source, 1);
        assert_int_equal(hash_of_a_brawl(source, 2), alone);
        assert_int_equal(hash_of_a_brawl(source, 8), alone);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_neither_the_match_nor_the_order_of_its_rays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
