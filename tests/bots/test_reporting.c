/* How a game tells the world of its units. */
#include "stage.h"

TEST(a_world_takes_the_body_in_its_def_and_its_snapshot_carries_it)
{
    sk_body body;
    sk_body_init(&body, sizeof body);
    body.run_speed = 3.0f;

    stage first;
    stage_init(&first);
    first.def.body = &body;
    stage_open(&first);
    stage_add_bot(&first, 0.0f, 20.0f, NORTH);

    static uint8_t bytes[1 << 20];
    size_t size;
    assert_ok(sk_world_save(first.world, bytes, sizeof bytes, &size));
    stage_close(&first);

    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_bot(&game, 0.0f, 20.0f, NORTH);
    assert_ok(sk_world_load(game.world, bytes, size, SK_LOAD_EXACT, NULL));

    float fastest = 0.0f;
    while (game.seconds < 3.0f) {
        stage_step(&game);
        fastest = sk_max(fastest, sk_length(bot->intent.velocity));
    }
    assert_near(fastest, 3.0, 0.01);
    stage_close(&game);
}

TEST(a_body_that_makes_no_sense_is_refused)
{
    sk_body body;
    sk_body_init(&body, sizeof body);
    body.radius = NAN;

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.body = &body;

    sk_world *world;
    sk_error error;
    assert_status(sk_world_create(&def, &world, &error), SK_BAD_ARGUMENT);
    assert_non_null(strstr(error.message, "body"));
}

TEST(a_list_of_weapons_replaces_what_was_carried)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    stage_add_human(&game, 0.0f, 8.0f);

    sk_weapon_def def = stage_weapon();
    def.damage = 1.0f;
    sk_carried pistol = {.loaded = 0};
    assert_ok(sk_weapon_create(game.world, &def, &pistol.weapon));

    sk_carried with_a_fault[] = {pistol, {.weapon = 99}};
    assert_status(sk_unit_set_weapons(game.world, bot->unit, with_a_fault, 2), SK_BAD_ARGUMENT);
    stage_run(&game, 3.0f);
    assert_int_equal(bot->input.weapon, game.rifle);

    assert_ok(sk_unit_set_weapons(game.world, bot->unit, &pistol, 1));
    stage_run(&game, 3.0f);
    assert_int_equal(bot->input.weapon, pistol.weapon);
    stage_close(&game);
}

TEST(a_bot_that_is_respawned_forgets_its_enemies)
{
    stage game;
    stage_open_plain(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    actor *enemy = stage_add_human(&game, 0.0f, 8.0f);
    stage_run(&game, 1.0f);
    assert_true(stage_knows(&game, bot, enemy, NULL));

    assert_ok(sk_report_respawn(game.world, bot->unit));
    stage_step(&game);
    assert_false(stage_knows(&game, bot, enemy, NULL));
    stage_close(&game);
}

TEST(a_unit_exists_until_it_is_destroyed)
{
    stage game;
    stage_open_plain(&game);
    sk_unit_id unit;
    assert_ok(sk_unit_create(game.world, NULL, &unit));
    assert_true(sk_unit_exists(game.world, unit));

    assert_ok(sk_unit_destroy(game.world, unit));
    assert_false(sk_unit_exists(game.world, unit));
    assert_false(sk_unit_exists(game.world, (sk_unit_id){0}));
    stage_close(&game);
}

TEST(a_flag_or_trait_from_a_later_release_is_refused)
{
    stage game;
    stage_open_plain(&game);
    actor *human = stage_add_human(&game, 0.0f, 8.0f);

    sk_unit_state state = human->state;
    state.flags = 1U << 30;
    assert_status(sk_unit_set_state(game.world, human->unit, &state), SK_NEEDS_NEWER_LIBRARY);

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.traits = 1U << 30;
    sk_unit_id unit;
    assert_status(sk_unit_create(game.world, &def, &unit), SK_NEEDS_NEWER_LIBRARY);
    stage_close(&game);
}

static void count_refusal(sk_status status, const char *message, void *user)
{
    *(int *)user += status == SK_BAD_ARGUMENT && strstr(message, "size") != NULL;
}

TEST(an_event_read_without_its_size_is_logged_and_kept)
{
    int refusals = 0;
    stage game;
    stage_init(&game);
    game.def.events = 1U << SK_EVENT_ENEMY_SPOTTED;
    game.def.log = count_refusal;
    game.def.user = &refusals;
    stage_open(&game);
    actor *bot = stage_add_statue(&game, 0.0f, 20.0f, NORTH);
    stage_time_to_know(&game, bot, stage_add_human(&game, 0.0f, 8.0f), 2.0f);

    sk_event event = {0};
    assert_false(sk_world_next_event(game.world, &event));
    assert_int_equal(refusals, 1);

    event.size = sizeof event;
    assert_true(sk_world_next_event(game.world, &event));
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_takes_the_body_in_its_def_and_its_snapshot_carries_it),
        cmocka_unit_test(a_body_that_makes_no_sense_is_refused),
        cmocka_unit_test(a_list_of_weapons_replaces_what_was_carried),
        cmocka_unit_test(a_bot_that_is_respawned_forgets_its_enemies),
        cmocka_unit_test(a_unit_exists_until_it_is_destroyed),
        cmocka_unit_test(a_flag_or_trait_from_a_later_release_is_refused),
        cmocka_unit_test(an_event_read_without_its_size_is_logged_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
