/* Gadgets, and shots for show. */
#include "arena/ground.h"

static void use_gadget(ground *place, uint32_t player, uint32_t gadget, float pitch)
{
    press(place, player,
          (sk_input){.buttons = SK_BUTTON_GADGET, .gadget = gadget, .yaw = EAST, .pitch = pitch});
    tick(place);
    press(place, player, (sk_input){.yaw = EAST});
}

TEST(a_hand_grenade_drops_at_the_feet_of_whom_it_hits_and_waits_for_its_fuse)
{
    for (int rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        start_match(&place);
        uint32_t thrower = join(&place, scripted(sk_v3(0, 0, 0)));
        uint32_t victim = join(&place, scripted(sk_v3(6, 0, 0)));

        use_gadget(&place, thrower, ARENA_HAND_GRENADE, 0);
        play(&place, 1.6f);
        assert_near(look_at(&place, victim).health, 100, 0);

        play(&place, 0.3f);
        assert_int_equal(place.event_counts[ARENA_EVENT_EXPLOSION], 1);
        assert_between(look_at(&place, victim).health, 0, 20);
        assert_string_equal(place.last[ARENA_EVENT_HIT].cause, "hand_grenade");

        use_gadget(&place, thrower, ARENA_HAND_GRENADE, 0);
        assert_int_equal(place.event_counts[ARENA_EVENT_GADGET], 1);
        assert_int_equal(look_at(&place, thrower).figures.gadgets_used, 1);
        assert_int_equal(look_at(&place, thrower).figures.hits, 0);
        clear_ground(&place);
    }
}

TEST(smoke_hides_a_player_from_a_bot_until_it_clears)
{
    ground place = lay_ground(20);
    start_match(&place);
    arena_player_def def = scripted(sk_v3(0, 0, 0));
    def.invulnerable = true;
    uint32_t thrower = join(&place, def);
    use_gadget(&place, thrower, ARENA_SMOKE, -1.5f);
    play(&place, 0.5f);
    assert_int_equal(place.event_counts[ARENA_EVENT_SMOKE], 1);

    def = scripted(sk_v3(-20, 0, 0));
    def.is_bot = true;
    join(&place, def);
    play(&place, 7);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);

    play(&place, 15);
    assert_true(place.event_counts[ARENA_EVENT_SHOT] > 0);
    clear_ground(&place);
}

TEST(a_medkit_heals_the_hurt_and_keeps_the_gun_quiet_for_a_moment)
{
    ground place = lay_ground(60);
    start_match(&place);
    uint32_t player = join(&place, scripted(sk_v3(0, 0, 0)));

    use_gadget(&place, player, ARENA_MEDKIT, 0);
    assert_int_equal(look_at(&place, player).reserve[ARENA_MEDKIT], 1);

    assert_ok(arena_hurt_player(place.match, player, SK_NONE, 70));
    use_gadget(&place, player, ARENA_MEDKIT, 0);
    assert_near(look_at(&place, player).health, 70, 0.01);

    press(&place, player, (sk_input){.buttons = SK_BUTTON_FIRE});
    play(&place, 0.9f);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);
    play(&place, 0.2f);
    assert_true(place.event_counts[ARENA_EVENT_SHOT] > 0);
    clear_ground(&place);
}

TEST(gadgets_are_picked_up_unless_the_match_has_none)
{
    for (uint32_t allowed = 0; allowed <= 1; allowed++) {
        ground place = lay_ground(20);
        place.def.gadgets = allowed;
        start_match(&place);
        arena_player_def def = scripted(sk_v3(0, 0, 0));
        def.gadgets = 1U << ARENA_SMOKE;
        uint32_t player = join(&place, def);

        assert_ok(arena_add_pickup(place.match, "gadget:grenade", def.start, 0));
        assert_status(arena_add_pickup(place.match, "gadget:hat", def.start, 0), SK_NOT_FOUND);
        tick(&place);

        arena_player state = look_at(&place, player);
        assert_int_equal(state.reserve[ARENA_HAND_GRENADE], allowed);
        assert_int_equal(state.reserve[ARENA_SMOKE], allowed);
        assert_int_equal(state.reserve[ARENA_MEDKIT], 0);
        clear_ground(&place);
    }
}

TEST(a_gadget_is_never_in_hand_and_a_weapon_is_no_gadget)
{
    ground place = lay_ground(20);
    start_match(&place);
    arena_player_def def = scripted(sk_v3(0, 0, 0));
    uint32_t player = join(&place, def);

    assert_ok(arena_set_input(place.match, player, &(sk_input){.weapon = ARENA_SMOKE}));
    play(&place, 1);
    assert_int_equal(look_at(&place, player).weapon, ARENA_MACHINEGUN);

    use_gadget(&place, player, ARENA_MACHINEGUN, 0);
    use_gadget(&place, player, SK_NONE, 0);
    assert_int_equal(place.event_counts[ARENA_EVENT_GADGET], 0);

    def.gadgets = 1U << ARENA_RAIL;
    assert_status(arena_add_player(place.match, &def, NULL, NULL), SK_BAD_ARGUMENT);
    clear_ground(&place);
}

TEST(a_shot_for_show_spends_a_round_and_does_no_harm)
{
    const uint32_t weapons[] = {ARENA_RAIL, ARENA_ROCKET};

    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        ground place = lay_ground(20);
        start_match(&place);
        arena_player_def def = scripted(sk_v3(0, 0, 0));
        def.weapons = 1U << weapons[i];
        uint32_t shooter = join(&place, def);
        join(&place, scripted(sk_v3(6, 0, 0)));

        press(&place, shooter,
              (sk_input){.buttons = SK_BUTTON_FIRE, .yaw = EAST, .flags = SK_INPUT_FOR_SHOW});
        play(&place, 0.5f);

        assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 1);
        assert_int_equal(place.event_counts[ARENA_EVENT_HIT], 0);
        assert_int_equal(look_at(&place, shooter).figures.show_shots, 1);
        assert_int_equal(look_at(&place, shooter).reserve[weapons[i]], 9);
        clear_ground(&place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_grenade_drops_at_the_feet_of_whom_it_hits_and_waits_for_its_fuse),
        cmocka_unit_test(smoke_hides_a_player_from_a_bot_until_it_clears),
        cmocka_unit_test(a_medkit_heals_the_hurt_and_keeps_the_gun_quiet_for_a_moment),
        cmocka_unit_test(gadgets_are_picked_up_unless_the_match_has_none),
        cmocka_unit_test(a_gadget_is_never_in_hand_and_a_weapon_is_no_gadget),
        cmocka_unit_test(a_shot_for_show_spends_a_round_and_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
