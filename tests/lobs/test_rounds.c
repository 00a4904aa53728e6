/* Which round is for what, and the withholding of anti-tank rounds. */
#include "heath.h"

#define OTHER_OWNER 7

/* A rocketeer, the first soldier, that has had time to learn of three enemies in a huddle. */
static heath *stage_infantry(void)
{
    heath *game = heath_open(1);
    heath_add_rocketeer(game, OUR_GROUP, 0.0f, 0.0f);
    for (int i = 0; i < 3; i++) {
        heath_add_enemy(game, 0.8f * (float)i, -90.0f);
    }
    heath_run(game, 4.5f);
    return game;
}

static int32_t put_aside(const heath *game)
{
    return game->soldiers[0].put_aside[ANTI_TANK];
}

static bool squad_knows(const heath *game, const soldier *enemy)
{
    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_squad_get_contact(game->world, OUR_GROUP, i, &contact) == SK_OK; i++) {
        if (contact.unit.slot == enemy->unit.slot) {
            return true;
        }
    }
    return false;
}

TEST(infantry_get_the_wide_blast_from_a_compatible_magazine)
{
    heath *game = stage_infantry();
    assert_int_equal(put_aside(game), 2);
    assert_int_equal(game->soldiers[0].put_aside[THERMOBARIC], 0);
    assert_int_equal(heath_run_to_shot(game)->round, THERMOBARIC);
    heath_close(game);
}

static heath *stage_without_thermobarics(void)
{
    heath *game = stage_infantry();
    assert_ok(sk_unit_give_rounds(game->world, game->soldiers[0].unit, THERMOBARIC, 0));
    assert_ok(sk_unit_give_rounds(game->world, game->soldiers[0].unit, MISFIT, 3));
    return game;
}

TEST(they_get_no_anti_tank_round_nor_one_that_does_not_fit)
{
    assert_int_equal(heath_finish(stage_without_thermobarics()), 0);

    heath *game = stage_without_thermobarics();
    heath_set_abilities(game, OUR_GROUP, SK_SQUAD_SHARES | SK_SQUAD_LOBS);
    assert_int_equal(heath_run_to_shot(game)->round, ANTI_TANK);
    assert_int_equal(put_aside(game), 0);
    heath_close(game);
}

TEST(rounds_are_told_apart_by_blast_radius)
{
    heath *game = stage_infantry();
    heath_tune(game, "lob.fragmentation_radius", "11");
    heath_step(game);
    assert_int_equal(game->soldiers[0].put_aside[THERMOBARIC], 1);

    heath_tune(game, "lob.fragmentation_radius", "1");
    heath_step(game);
    assert_int_equal(game->soldiers[0].put_aside[THERMOBARIC] + put_aside(game), 0);
    heath_close(game);
}

TEST(distant_infantry_are_no_reason_to_withhold)
{
    heath *game = stage_infantry();
    heath_tune(game, "lob.withhold_distance", "50");
    heath_run(game, 1.0f);
    assert_int_equal(put_aside(game), 0);
    heath_close(game);
}

TEST(all_come_back_in_the_step_in_which_a_vehicle_becomes_known)
{
    heath *game = stage_infantry();
    const soldier *second = heath_add_rocketeer(game, OUR_GROUP, 10.0f, 0.0f);
    soldier *tank = heath_add_unit(game, THEIR_TEAM, SK_KIND_VEHICLE, 20.0f, -150.0f);

    while (!squad_knows(game, tank)) {
        require(game->seconds < 20.0f);
        heath_step(game);
        assert_int_equal(put_aside(game) + second->put_aside[ANTI_TANK],
                         squad_knows(game, tank) ? 0 : 4);
    }

    tank->state.flags = SK_UNIT_DEAD;
    heath_run(game, 1.0f);
    assert_int_equal(put_aside(game), 2);
    heath_close(game);
}

TEST(a_moving_vehicle_gets_an_anti_tank_round_outside_the_rhythm)
{
    heath *game = heath_open(1);
    heath_add_rocketeer(game, OUR_GROUP, 0.0f, 0.0f);
    soldier *tank = heath_add_unit(game, THEIR_TEAM, SK_KIND_VEHICLE, -30.0f, -140.0f);
    tank->state.velocity.x = 6.0f;
    heath_run(game, 2.0f);
    heath_add_block(game, sk_v3(-99.0f, 0.0f, -141.0f), sk_v3(99.0f, 9.0f, -140.5f));

    const shot *first = heath_run_to_shot(game);
    sk_vec3 hull_a_second_later = sk_add(tank->state.position, sk_v3(6.0f, 1.0f, 0.0f));
    assert_int_equal(first->round, ANTI_TANK);
    assert_int_equal(first->lob.shooter, 0);
    assert_between(sk_distance(first->landing, hull_a_second_later), 0.0, 2.0);
    assert_between(heath_run_to_shot(game)->at_s - first->at_s, 4.0, 9.0);
    heath_close(game);
}

static void die(heath *game)
{
    game->soldiers[0].state.flags = SK_UNIT_DEAD;
    assert_ok(sk_unit_take_weapon(game->world, game->soldiers[0].unit, SK_NONE));
}

static void leave_the_squad(heath *game)
{
    assert_ok(sk_unit_set_group(game->world, game->soldiers[0].unit, 0));
}

static void disband(heath *game)
{
    assert_ok(sk_squad_destroy(game->world, OUR_GROUP));
}

static void hand_over(heath *game)
{
    assert_ok(sk_group_hand_over(game->world, OUR_GROUP, OTHER_OWNER));
}

static void give_way_to_a_human(heath *game)
{
    assert_ok(sk_bot_destroy(game->world, game->soldiers[0].unit));
    game->soldiers[0].is_bot = false;
}

TEST(rounds_come_back_once_however_the_withholding_ends)
{
    void (*const ends[])(heath * game) = {die, leave_the_squad, disband, hand_over,
                                          give_way_to_a_human};

    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        heath *game = stage_infantry();
        assert_int_equal(put_aside(game), 2);
        ends[i](game);
        heath_step(game);
        assert_int_equal(put_aside(game), 0);
        heath_run(game, 5.0f);
        assert_int_equal(put_aside(game), 0);
        heath_close(game);
    }
}

TEST(an_event_waits_until_it_is_read)
{
    heath *game = stage_infantry();
    game->ignores_rounds = true;
    die(game);
    heath_run(game, 30.0f);
    assert_false(sk_world_next_round_event(game->world, NULL));

    game->ignores_rounds = false;
    heath_step(game);
    assert_int_equal(put_aside(game), 0);
    heath_close(game);
}

TEST(sleep_changes_nothing)
{
    heath *game = stage_infantry();
    heath_set_abilities(game, OUR_GROUP, SK_SQUAD_SHARES | SK_SQUAD_WITHHOLDS | SK_SQUAD_SLEEPS);
    heath_tune(game, "squad.dead_band", "0");
    heath_tune(game, "squad.sleep_distance", "10");
    heath_tune(game, "squad.reduce_distance", "5");
    heath_run(game, 200.0f);

    sk_squad_info info = {.size = sizeof info};
    assert_ok(sk_squad_get_info(game->world, OUR_GROUP, &info));
    assert_int_equal(info.detail, SK_DETAIL_ASLEEP);
    assert_int_equal(put_aside(game), 2);

    die(game);
    heath_step(game);
    assert_int_equal(put_aside(game), 0);
    heath_close(game);
}

TEST(humans_keep_their_rounds)
{
    heath *game = stage_infantry();
    soldier *human = heath_add_rocketeer(game, OUR_GROUP, 10.0f, 0.0f);
    assert_ok(sk_bot_destroy(game->world, human->unit));
    human->is_bot = false;

    heath_run(game, 10.0f);
    assert_int_equal(human->put_aside[ANTI_TANK], 0);
    heath_close(game);
}

static void copy_world(const heath *from, heath *to, uint64_t group, uint32_t part)
{
    const size_t capacity = 1U << 20U;
    void *bytes = malloc(capacity);
    size_t size = 0;

    assert_ok(group != 0 ? sk_group_save(from->world, group, bytes, capacity, &size)
                         : sk_world_save(from->world, bytes, capacity, &size));
    assert_status(sk_world_load(to->world, bytes, size, part, NULL),
                  part == SK_LOAD_EXACT ? SK_OK : SK_PARTIAL);
    free(bytes);
}

static int32_t rounds_returned_on_leaving(heath *game)
{
    assert_ok(sk_unit_set_group(game->world, sk_unit_find(game->world, 1), 0));

    int32_t count = 0;
    for (sk_round_event event = {.size = sizeof event};
         sk_world_next_round_event(game->world, &event);) {
        assert_int_equal(event.kind, SK_ROUNDS_RETURNED);
        count += (int32_t)event.count;
    }
    heath_close(game);
    return count;
}

TEST(a_snapshot_keeps_what_is_owed)
{
    heath *game = stage_infantry();
    for (uint32_t part = SK_LOAD_EXACT; part <= SK_LOAD_DURABLE; part++) {
        for (uint64_t group = 0; group <= OUR_GROUP; group++) {
            heath *resumed = heath_open(1);
            copy_world(game, resumed, group, part);
            assert_int_equal(rounds_returned_on_leaving(resumed), 2);
        }
    }
    heath_close(game);
}

TEST(a_handover_by_snapshot_leaves_the_debt_with_one_world)
{
    heath *game = stage_infantry();
    heath *other = heath_open(1);
    assert_ok(sk_world_set_owner(other->world, OTHER_OWNER, 0));

    hand_over(game);
    copy_world(game, other, OUR_GROUP, SK_LOAD_EXACT);
    assert_int_equal(rounds_returned_on_leaving(other), 0);
    assert_int_equal(rounds_returned_on_leaving(game), 2);
}

TEST(a_snapshot_taken_mid_aim_goes_on_to_the_same_shot)
{
    heath *game = stage_infantry();
    heath_run_to_aim(game, &game->soldiers[0]);

    heath *resumed = heath_open(1);
    sk_world *its_world = resumed->world;
    *resumed = *game;
    resumed->world = its_world;
    copy_world(game, resumed, 0, SK_LOAD_EXACT);

    float fired_at_s = heath_run_to_shot(game)->at_s;
    assert_near(heath_run_to_shot(resumed)->at_s, fired_at_s, 0.0);
    assert_int_equal(sk_world_hash(resumed->world), sk_world_hash(game->world));
    heath_close(resumed);
    heath_close(game);
}

TEST(bad_launchers_rounds_and_lobs_are_refused)
{
    heath *game = stage_infantry();
    sk_world *world = game->world;

    sk_round_def round;
    sk_round_def_init(&round, sizeof round);
    round.muzzle_speed = NAN;
    assert_status(sk_round_create(world, &round, NULL), SK_BAD_ARGUMENT);

    sk_launcher_def launcher;
    sk_launcher_def_init(&launcher, sizeof launcher);
    assert_status(sk_weapon_set_launcher(world, &launcher), SK_BAD_ARGUMENT);
    launcher.weapon = ROCKET_LAUNCHER;
    assert_status(sk_weapon_set_launcher(world, &launcher), SK_BAD_ARGUMENT);
    launcher.weapon = RIFLE;
    launcher.round_count = 1;
    launcher.rounds[0] = ROUND_COUNT;
    assert_status(sk_weapon_set_launcher(world, &launcher), SK_BAD_ARGUMENT);

    sk_lob lob = {.size = sizeof lob, .position.x = NAN};
    assert_status(sk_report_lob(world, &lob), SK_BAD_ARGUMENT);
    assert_status(sk_report_lob(world, NULL), SK_BAD_ARGUMENT);

    sk_unit_id unit = game->soldiers[1].unit;
    assert_status(sk_unit_give_rounds(world, unit, ROUND_COUNT, 1), SK_BAD_ARGUMENT);
    for (uint32_t kind = 0; kind < SK_MAX_ROUNDS; kind++) {
        assert_status(sk_round_create(world, NULL, NULL),
                      kind + ROUND_COUNT < SK_MAX_ROUNDS ? SK_OK : SK_FULL);
        assert_status(sk_unit_give_rounds(world, unit, kind, 1),
                      kind < SK_MAX_CARRIED_ROUNDS ? SK_OK : SK_FULL);
    }
    heath_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(infantry_get_the_wide_blast_from_a_compatible_magazine),
        cmocka_unit_test(they_get_no_anti_tank_round_nor_one_that_does_not_fit),
        cmocka_unit_test(rounds_are_told_apart_by_blast_radius),
        cmocka_unit_test(distant_infantry_are_no_reason_to_withhold),
        cmocka_unit_test(all_come_back_in_the_step_in_which_a_vehicle_becomes_known),
        cmocka_unit_test(a_moving_vehicle_gets_an_anti_tank_round_outside_the_rhythm),
        cmocka_unit_test(rounds_come_back_once_however_the_withholding_ends),
        cmocka_unit_test(an_event_waits_until_it_is_read),
        cmocka_unit_test(sleep_changes_nothing),
        cmocka_unit_test(humans_keep_their_rounds),
        cmocka_unit_test(a_snapshot_keeps_what_is_owed),
        cmocka_unit_test(a_handover_by_snapshot_leaves_the_debt_with_one_world),
        cmocka_unit_test(a_snapshot_taken_mid_aim_goes_on_to_the_same_shot),
        cmocka_unit_test(bad_launchers_rounds_and_lobs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
