#include "stage.h"

#define MAX_QUEUED 4096

static void cast_on_level(const sk_ray *rays, uint32_t count, uint8_t *blocked, void *user)
{
    const stage *game = user;
    for (uint32_t i = 0; i < count; i++) {
        blocked[i] = sk_level_blocked(game->level, rays[i].from, rays[i].to, rays[i].mask, NULL);
    }
}

typedef struct ray_queue {
    sk_ray rays[MAX_QUEUED];
    uint32_t due[MAX_QUEUED];
    uint32_t added;
    uint32_t answered;
} ray_queue;

/* Answers each ray of a mask in `masks` some steps after it was asked. */
static void run_answering(stage *game, uint32_t steps, uint32_t lateness, uint32_t masks)
{
    static ray_queue queue;
    queue.added = queue.answered = 0;

    for (uint32_t step = 0; step < steps; step++) {
        stage_step(game);

        const sk_ray *rays;
        uint32_t count = sk_world_rays(game->world, &rays);
        for (uint32_t i = 0; i < count; i++) {
            if (rays[i].mask & masks) {
                queue.rays[queue.added % MAX_QUEUED] = rays[i];
                queue.due[queue.added++ % MAX_QUEUED] = step + lateness;
            }
        }

        while (queue.answered < queue.added && queue.due[queue.answered % MAX_QUEUED] <= step) {
            const sk_ray *ray = &queue.rays[queue.answered++ % MAX_QUEUED];
            uint8_t blocked;
            cast_on_level(ray, 1, &blocked, game);
            sk_world_answer_ray(game->world, ray->ticket, blocked != 0);
        }
    }
}

static void open_with(stage *game, uint32_t ray_source)
{
    stage_init(game);
    game->def.ray_source = ray_source;
    game->def.cast_rays = cast_on_level;
    game->def.user = game;
    stage_open(game);
}

static uint64_t hash_of_match(uint32_t ray_source)
{
    stage game;
    open_with(&game, ray_source);
    for (int i = 0; i < 6; i++) {
        stage_add_bot(&game, (float)i * 8.0f - 20.0f, i % 2 ? 10.0f : -10.0f, (float)i);
    }
    run_answering(&game, 400, 0, SK_MASK_SOLID);

    assert_true(game.actors[0].firing_s > 1.0f);
    uint64_t hash = sk_world_hash(game.world);
    stage_close(&game);
    return hash;
}

TEST(the_level_a_callback_and_the_game_give_one_match)
{
    uint64_t hash = hash_of_match(SK_RAYS_BY_LEVEL);
    assert_int_equal(hash_of_match(SK_RAYS_BY_CALLBACK), hash);
    assert_int_equal(hash_of_match(SK_RAYS_BY_GAME), hash);
}

static float firing_time(uint32_t lateness, uint32_t masks, bool *knows)
{
    stage game;
    open_with(&game, SK_RAYS_BY_GAME);
    actor *bot = stage_add_bot(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 8.0f);
    bot->rooted = true;
    run_answering(&game, 100, lateness, masks);

    *knows = stage_knows(&game, bot, enemy, NULL);
    float seconds = bot->firing_s;
    stage_close(&game);
    return seconds;
}

TEST(a_bot_fights_on_rays_that_are_answered_late)
{
    bool knows;
    assert_between(firing_time(4, SK_MASK_SOLID, &knows), 3.0, 5.0);
}

TEST(a_pending_ray_shows_nothing_and_permits_no_shot)
{
    bool knows;
    assert_near(firing_time(0, 0, &knows), 0.0, 0.0);
    assert_false(knows);

    assert_near(firing_time(0, SK_MASK_SIGHT, &knows), 0.0, 0.0);
    assert_true(knows);
}

static void ask_for_two_rays(stage *game)
{
    open_with(game, SK_RAYS_BY_GAME);
    stage_add_statue(game, 0.0f, 20.0f, NORTH);
    stage_add_human(game, -1.0f, 8.0f);
    stage_add_human(game, 1.0f, 8.0f);
    stage_step(game);
}

TEST(an_answer_after_the_timeout_or_a_second_one_is_refused)
{
    stage game;
    ask_for_two_rays(&game);

    const sk_ray *rays;
    require(sk_world_rays(game.world, &rays) == 2);
    uint64_t late = rays[1].ticket;
    assert_ok(sk_world_answer_ray(game.world, rays[0].ticket, true));
    assert_status(sk_world_answer_ray(game.world, rays[0].ticket, false), SK_OUTDATED);

    stage_run(&game, 1.0f);
    assert_status(sk_world_answer_ray(game.world, late, false), SK_OUTDATED);
    assert_status(sk_world_answer_ray(game.world, UINT64_MAX, false), SK_OUTDATED);
    stage_close(&game);
}

TEST(a_batch_of_answers_is_taken_as_far_as_it_is_in_time)
{
    stage game;
    ask_for_two_rays(&game);

    const sk_ray *rays;
    const uint8_t blocked[2] = {1, 0};
    require(sk_world_rays(game.world, &rays) == 2);
    assert_status(sk_world_answer_rays(game.world, rays, 2, NULL), SK_BAD_ARGUMENT);
    assert_ok(sk_world_answer_rays(game.world, rays, 1, blocked));
    assert_status(sk_world_answer_rays(game.world, rays, 2, blocked), SK_PARTIAL);
    assert_status(sk_world_answer_ray(game.world, rays[1].ticket, false), SK_OUTDATED);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_a_callback_and_the_game_give_one_match),
        cmocka_unit_test(a_bot_fights_on_rays_that_are_answered_late),
        cmocka_unit_test(a_pending_ray_shows_nothing_and_permits_no_shot),
        cmocka_unit_test(an_answer_after_the_timeout_or_a_second_one_is_refused),
        cmocka_unit_test(a_batch_of_answers_is_taken_as_far_as_it_is_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
