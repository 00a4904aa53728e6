/* Each parameter of a skill level, set low and set high in otherwise equal matches. */
#include "observer.h"

#include <skirmish/maths.h>

#define YARD(seconds)                                            \
    "tick_rate: 20\nseconds: " #seconds "\nmap_pickups: false\n" \
    "map: {boxes: [{min: [-30, -1, -30], max: [30, 0, 30]}], spawns: [[0, 0, 0]]}\n"

#define POST "  - {control: dummy, at: [0, 0, 0], invulnerable: true}\n"
#define GUNNER "  - {at: [0, 0, 15], endless_ammo: true, weapons: [machinegun]}\n"
#define AT_DISTANCE(metres) "tuning: {levels: {4: {target_distance: " #metres "}}}\n"

static const char range[] = YARD(30) "units:\n" POST GUNNER;
static const char near_range[] = YARD(60) AT_DISTANCE(6) "units:\n" POST GUNNER;
static const char far_range[] = YARD(60) AT_DISTANCE(22) "units:\n" POST GUNNER;

static const char side_glance[] = YARD(5) "units:\n" POST "  - {at: [0, 0, 15], yaw: 50}\n";

static const char skeet[] =
    YARD(90) "units:\n"
             "  - {route: [[-28, 0, 0], [28, 0, 0]], loop: true, pace: 0.8, invulnerable: true}\n"
             "  - {at: [0, 0, 15], endless_ammo: true, weapons: [plasma]}\n"
             "tuning: {levels: {4: {run_speed: 0.05}}}\n";

static const char reloading[] =
    YARD(20) "units:\n" POST
             "  - {at: [0, 0, 15], endless_ammo: true, weapons: [plasma, shotgun]}\n"
             "tuning: {levels: {4: {use_gadget: 0, target_distance: 12}}}\n";

static const char brawl[] = "map: foundry\ntick_rate: 20\nseconds: 90\nbots: 6\n";

#define assert_rises(scenario, key, low, high, figure, factor) \
    assert_between(observe(scenario, key, high).figure,        \
                   fmax(observe(scenario, key, low).figure *(factor), 1e-3), INFINITY)

#define assert_falls(scenario, key, low, high, figure, factor) \
    assert_rises(scenario, key, high, low, figure, factor)

TEST(reaction_time_delays_the_first_shot)
{
    assert_between(observe(range, "reaction_time", 0.2f).first_shot_s, 0.2, 0.8);
    assert_between(observe(side_glance, "reaction_time", 1.0f).first_shot_s, 1.0, 5.0);
}

TEST(a_narrow_field_of_view_misses_an_enemy_at_the_side)
{
    static const char beside[] = YARD(1) "units:\n" POST "  - {at: [0, 0, 15], yaw: 50}\n"
                                         "tuning: {levels: {4: {run_speed: 0.05}}}\n";
    assert_rises(beside, "field_of_view_deg", 10.0f, 360.0f, human_target_s, 2.0);
}

TEST(turn_speed_caps_the_turn)
{
    assert_near(observe(range, "turn_speed_deg", 20.0f).top_turn_speed, 20.0 * SK_DEGREE, 0.01);
    assert_rises(range, "turn_speed_deg", 20.0f, 600.0f, damage, 2.0);
}

TEST(aim_speed_brings_the_first_hit_sooner)
{
    static const char off_axis[] = YARD(5) "units:\n" POST "  - {at: [0, 0, 15], yaw: 50}\n"
                                           "tuning: {levels: {4: {field_of_view_deg: 360}}}\n";
    assert_falls(off_axis, "aim_speed", 1.5f, 20.0f, first_hit_s, 1.5);
}

TEST(aim_error_costs_accuracy)
{
    static const char standing[] =
        YARD(30) "units:\n" POST GUNNER
                 "tuning: {levels: {4: {run_speed: 0.05, target_distance: 60}}}\n";
    assert_falls(standing, "aim_error_deg", 0.5f, 6.0f, accuracy, 2.0);
}

TEST(lead_hits_a_runner_with_slow_shots)
{
    assert_rises(skeet, "lead", 0.0f, 1.0f, accuracy, 1.5);
}

TEST(shots_for_show_are_flagged_and_do_no_damage)
{
    static const char guns_only[] =
        YARD(30) "units:\n" POST GUNNER "tuning: {levels: {4: {reload_grenade: 0}}}\n";

    observations show = observe(guns_only, "hurt", 0.0f);
    assert_true(show.shots > 100.0);
    assert_near(show.show_shots, show.shots, 0.0);
    assert_near(show.damage, 0.0, 0.0);

    observations half = observe(range, "hurt", 0.5f);
    assert_between(half.show_shots / half.shots, 0.3, 0.7);
    assert_near(observe(range, "hurt", 1.0f).show_shots, 0.0, 0.0);
}

TEST(short_bursts_and_long_pauses_thin_the_fire)
{
    static const char pausing[] =
        YARD(30) "units:\n" POST GUNNER "tuning: {levels: {4: {fire_pause: 1}}}\n";
    assert_rises(pausing, "burst_time", 0.2f, 3.0f, shots, 2.0);
    assert_falls(range, "fire_pause", 0.0f, 4.0f, shots, 1.7);
}

TEST(engage_starts_fights)
{
    assert_rises(range, "engage", 0.0f, 1.0f, shots, 10.0);
}

TEST(prefer_humans_picks_the_human)
{
    static const char mixed[] =
        YARD(20) "units:\n" POST "  - {at: [0, 0, 15], weapons: [rail], invulnerable: true}\n"
                 "  - {at: [2, 0, 0], yaw: 180, level: 1, weapons: [melee], invulnerable: true}\n"
                 "tuning: {levels: {1: {run_speed: 0.05, engage: 0, prefer_humans: 0}}}\n";
    assert_rises(mixed, "prefer_humans", 0.0f, 1.0f, human_target_s, 3.0);
}

TEST(turn_on_attacker_leaves_the_first_target)
{
    static const char backstab[] =
        YARD(6) "units:\n"
                "  - {name: Bot, at: [0, 0, 10], invulnerable: true}\n" POST
                "  - {name: Sneak, control: dummy, at: [0, 0, 29], invulnerable: true}\n"
                "events: [{time: 2, hurt: Bot, damage: 5, by: Sneak}]\n"
                "tuning: {levels: {4: {run_speed: 0.05}}}\n";
    assert_rises(backstab, "turn_on_attacker", 0.0f, 1.0f, mean_target_distance, 1.3);
}

TEST(target_distance_sets_the_range_of_a_fight)
{
    assert_between(observe(range, "target_distance", 6.0f).mean_target_distance, 4.0, 8.0);
    assert_between(observe(range, "target_distance", 16.0f).mean_target_distance, 10.0, 19.0);
}

TEST(dodging_differs_near_and_far)
{
    assert_rises(near_range, "dodge_near", 0.0f, 1.0f, sideways_metres, 4.0);
    assert_rises(far_range, "dodge_far", 0.0f, 1.0f, sideways_metres, 1.5);
    assert_true(observe(near_range, "dodge_far", 0.0f).sideways_metres > 300.0);
}

TEST(jumping_differs_near_and_far)
{
    assert_rises(near_range, "jump_near", 0.0f, 1.0f, jumps, 5.0);
    assert_rises(far_range, "jump_far", 0.0f, 1.0f, jumps, 3.0);
    assert_true(observe(near_range, "jump_far", 1.0f).jumps <
                0.5 * observe(near_range, "jump_near", 1.0f).jumps);
}

TEST(flee_runs_from_bad_odds)
{
    assert_rises(brawl, "flee", 0.0f, 1.0f, fleeing_s, 10.0);
}

TEST(evade_steps_away_from_rockets)
{
    static const char duel[] =
        YARD(30) "units:\n"
                 "  - {at: [0, 0, 12], weapons: [rocket], endless_ammo: true}\n"
                 "  - {at: [0, 0, -12], yaw: 180, weapons: [rocket], endless_ammo: true}\n"
                 "tuning: {levels: {4: {use_gadget: 0, target_distance: 25}}}\n";
    assert_rises(duel, "evade", 0.0f, 1.0f, evading_s, 10.0);
}

TEST(use_gadget_spends_gadgets)
{
    assert_rises(brawl, "use_gadget", 0.0f, 1.0f, gadgets, 2.0);
}

TEST(an_empty_magazine_brings_a_grenade_or_a_swap)
{
    assert_rises(reloading, "reload_grenade", 0.0f, 1.0f, gadgets, 10.0);
    assert_rises(reloading, "reload_swap", 0.0f, 1.0f, shotgun_shots, 10.0);
}

TEST(chase_and_chase_time_set_whether_and_how_long_to_search)
{
    static const char bare[] =
        "map: foundry\ntick_rate: 20\nseconds: 90\nbots: 4\nmap_pickups: false\n";
    assert_rises(bare, "chase", 0.0f, 1.0f, searching_s, 10.0);
    assert_rises(bare, "chase_time", 0.3f, 10.0f, searching_s, 2.0);
}

TEST(fetch_goes_for_pickups)
{
    assert_rises(brawl, "fetch", 0.0f, 1.0f, pickups, 1.4);
}

TEST(run_speed_sets_the_pace)
{
    static const char alone[] = YARD(30) "bots: 1\n";
    assert_rises(alone, "run_speed", 0.4f, 1.0f, metres, 2.0);
}

TEST(weapon_classes_forbid_weapons)
{
    static const char armed[] =
        YARD(10) "units:\n" POST "  - {at: [0, 0, 10], weapons: [machinegun, rocket]}\n";

    observations without = observe(armed, "weapon_classes", 65535 - (1 << ARENA_ROCKET));
    assert_true(without.shots > 10.0);
    assert_near(without.rocket_shots, 0.0, 0.0);
    assert_true(observe(armed, "weapon_classes", 65535).rocket_shots > 3.0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaction_time_delays_the_first_shot),
        cmocka_unit_test(a_narrow_field_of_view_misses_an_enemy_at_the_side),
        cmocka_unit_test(turn_speed_caps_the_turn),
        cmocka_unit_test(aim_speed_brings_the_first_hit_sooner),
        cmocka_unit_test(aim_error_costs_accuracy),
        cmocka_unit_test(lead_hits_a_runner_with_slow_shots),
        cmocka_unit_test(shots_for_show_are_flagged_and_do_no_damage),
        cmocka_unit_test(short_bursts_and_long_pauses_thin_the_fire),
        cmocka_unit_test(engage_starts_fights),
        cmocka_unit_test(prefer_humans_picks_the_human),
        cmocka_unit_test(turn_on_attacker_leaves_the_first_target),
        cmocka_unit_test(target_distance_sets_the_range_of_a_fight),
        cmocka_unit_test(dodging_differs_near_and_far),
        cmocka_unit_test(jumping_differs_near_and_far),
        cmocka_unit_test(flee_runs_from_bad_odds),
        cmocka_unit_test(evade_steps_away_from_rockets),
        cmocka_unit_test(use_gadget_spends_gadgets),
        cmocka_unit_test(an_empty_magazine_brings_a_grenade_or_a_swap),
        cmocka_unit_test(chase_and_chase_time_set_whether_and_how_long_to_search),
        cmocka_unit_test(fetch_goes_for_pickups),
        cmocka_unit_test(run_speed_sets_the_pace),
        cmocka_unit_test(weapon_classes_forbid_weapons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
