#include "stage.h"

static actor *open_with_a_bot(stage *game)
{
    stage_init(game);
    stage_tune(game, "levels.4.use_gadget", 1.0f);
    stage_tune(game, "levels.4.reload_grenade", 1.0f);
    stage_tune(game, "levels.4.flee", 1.0f);
    stage_open(game);

    actor *bot = stage_add_bot(game, 0.0f, 20.0f, NORTH);
    bot->rooted = true;
    return bot;
}

static sk_weapon_def thrown(uint32_t occasions)
{
    sk_weapon_def def = stage_weapon();
    def.occasions = occasions;
    def.damage = 100.0f;
    def.blast_radius = 4.0f;
    def.muzzle_speed = 22.0f;
    def.gravity = 20.0f;
    def.max_ammo = 2;
    return def;
}

static bool uses(stage *game, const actor *bot, uint32_t gadget, float within_s)
{
    for (float until = game->seconds + within_s; game->seconds < until;) {
        stage_step(game);
        assert_int_not_equal(bot->input.weapon, gadget);
        if (bot->input.buttons & SK_BUTTON_GADGET) {
            assert_int_equal(bot->input.gadget, gadget);
            return true;
        }
    }
    return false;
}

/* Where a throw along the bot's view comes down on the floor. */
static sk_vec3 landing_of(const actor *bot, const sk_weapon_def *def)
{
    sk_vec3 velocity = sk_scale(sk_direction(bot->input.yaw, bot->input.pitch), def->muzzle_speed);
    float rise = sqrtf(velocity.y * velocity.y + 2.0f * def->gravity * 1.56f);
    return sk_add_scaled(bot->state.position, sk_flat(velocity),
                         (velocity.y + rise) / def->gravity);
}

TEST(a_grenade_is_thrown_at_a_group_but_not_at_one)
{
    stage game;
    actor *bot = open_with_a_bot(&game);
    sk_weapon_def def = thrown(SK_OCCASION_ENEMY_GROUP);
    uint32_t grenade = stage_give(&game, bot, &def, 0, 1);

    actor *first = stage_add_human(&game, 0.0f, 6.0f);
    assert_false(uses(&game, bot, grenade, 3.0f));

    stage_add_human(&game, 1.0f, 6.0f);
    assert_true(uses(&game, bot, grenade, 3.0f));
    assert_between(sk_distance(landing_of(bot, &def), first->state.position), 0.0, 3.0);
    stage_close(&game);
}

TEST(a_grenade_follows_an_enemy_who_ducks_behind_cover_unless_a_friend_is_there)
{
    for (int with_friend = 0; with_friend <= 1; with_friend++) {
        stage game;
        actor *bot = open_with_a_bot(&game);
        sk_weapon_def def = thrown(SK_OCCASION_ENEMY_HIDDEN);
        uint32_t grenade = stage_give(&game, bot, &def, 0, 1);

        actor *enemy = stage_add_human(&game, 0.0f, 5.0f);
        actor *ally = stage_add_human(&game, with_friend ? 1.5f : 20.0f, 5.0f);
        assert_ok(sk_unit_set_team(game.world, bot->unit, 1));
        assert_ok(sk_unit_set_team(game.world, ally->unit, 1));
        assert_false(uses(&game, bot, grenade, 2.0f));

        enemy->state.position.z = -2.0f;
        assert_true(uses(&game, bot, grenade, 3.0f) == !with_friend);
        stage_close(&game);
    }
}

TEST(an_empty_magazine_brings_a_grenade_and_another_weapon)
{
    stage game;
    actor *bot = open_with_a_bot(&game);
    stage_add_human(&game, 0.0f, 6.0f);

    sk_weapon_def def = thrown(SK_OCCASION_MAGAZINE_EMPTY);
    uint32_t grenade = stage_give(&game, bot, &def, 0, 1);
    def = stage_weapon();
    def.damage = 20.0f;
    def.magazine = 30;
    def.max_ammo = 90;
    def.reload_s = 2.0f;
    uint32_t carbine = stage_give(&game, bot, &def, 30, 60);

    assert_false(uses(&game, bot, grenade, 2.0f));
    assert_int_equal(bot->input.weapon, carbine);

    assert_ok(sk_unit_give_weapon(game.world, bot->unit, carbine, 0, 60));
    assert_true(uses(&game, bot, grenade, 1.0f));
    assert_int_equal(bot->input.weapon, game.rifle);
    stage_close(&game);
}

TEST(a_fleeing_bot_puts_smoke_between_itself_and_the_enemy)
{
    stage game;
    actor *bot = open_with_a_bot(&game);
    stage_add_human(&game, 0.0f, 4.0f);

    sk_weapon_def def = thrown(SK_OCCASION_FLEEING);
    def.damage = 0.0f;
    def.gadget_aim = SK_GADGET_BETWEEN;
    uint32_t smoke = stage_give(&game, bot, &def, 0, 1);
    assert_false(uses(&game, bot, smoke, 2.0f));

    bot->state.health = 15.0f;
    assert_true(uses(&game, bot, smoke, 2.0f));
    assert_between(landing_of(bot, &def).z, 8.0, 17.0);
    stage_close(&game);
}

TEST(a_medkit_waits_until_the_enemy_is_out_of_sight)
{
    stage game;
    actor *bot = open_with_a_bot(&game);
    actor *enemy = stage_add_human(&game, 0.0f, 4.0f);
    stage_run(&game, 1.0f);

    sk_weapon_def def = thrown(SK_OCCASION_HURT);
    def.gadget_aim = SK_GADGET_ON_SELF;
    uint32_t medkit = stage_give(&game, bot, &def, 0, 1);
    bot->state.health = 45.0f;
    assert_false(uses(&game, bot, medkit, 3.0f));

    enemy->state.position.z = -2.0f;
    assert_true(uses(&game, bot, medkit, 3.0f));
    stage_close(&game);
}

TEST(a_kind_that_the_game_defines_is_used_on_its_occasion_while_there_is_one_left)
{
    stage game;
    actor *bot = open_with_a_bot(&game);

    sk_weapon_def def = thrown(SK_OCCASION_QUIET);
    def.gadget_aim = SK_GADGET_ON_SELF;
    def.interval_s = 5.0f;
    uint32_t mine = stage_give(&game, bot, &def, 0, 2);

    assert_true(uses(&game, bot, mine, 1.0f));
    assert_false(uses(&game, bot, mine, 4.8f));
    assert_true(uses(&game, bot, mine, 1.0f));

    assert_ok(sk_unit_give_weapon(game.world, bot->unit, mine, 0, 0));
    assert_false(uses(&game, bot, mine, 10.0f));
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grenade_is_thrown_at_a_group_but_not_at_one),
        cmocka_unit_test(
            a_grenade_follows_an_enemy_who_ducks_behind_cover_unless_a_friend_is_there),
        cmocka_unit_test(an_empty_magazine_brings_a_grenade_and_another_weapon),
        cmocka_unit_test(a_fleeing_bot_puts_smoke_between_itself_and_the_enemy),
        cmocka_unit_test(a_medkit_waits_until_the_enemy_is_out_of_sight),
        cmocka_unit_test(
            a_kind_that_the_game_defines_is_used_on_its_occasion_while_there_is_one_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
