/* A snapshot cannot bring in what the API would refuse from a game, or no step could lead to. */
#include "saved.h"

#include <skirmish/launchers.h>
#include <skirmish/waypoints.h>

/* Each is given to one thing alone, so that it can be found among the bytes. */
static const float RADIUS = 0.4375f;
static const float PLATING = 0.3125f;
static const float SPEED = 1.4375f;
static const float HEALTH = 93.625f;
static const float INTERVAL = 0.1875f;
static const float MUZZLE_SPEED = 77.375f;
static const float AMOUNT = 23.375f;
static const float WEIGHT = 2.6875f;

static stage game;

static void add_unit(void)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.radius = RADIUS;
    def.plating = PLATING;

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.velocity.x = SPEED;
    state.health = HEALTH;

    sk_unit_id unit;
    assert_ok(sk_unit_create(game.world, &def, &unit));
    assert_ok(sk_unit_set_state(game.world, unit, &state));
}

static void add_things(void)
{
    sk_weapon_def weapon = stage_weapon();
    weapon.interval_s = INTERVAL;
    assert_ok(sk_weapon_create(game.world, &weapon, NULL));

    sk_round_def round;
    sk_round_def_init(&round, sizeof round);
    round.muzzle_speed = MUZZLE_SPEED;
    assert_ok(sk_round_create(game.world, &round, NULL));

    sk_pickup_def pickup;
    sk_pickup_id id;
    sk_pickup_def_init(&pickup, sizeof pickup);
    pickup.amount = AMOUNT;
    assert_ok(sk_pickup_create(game.world, &pickup, &id));

    sk_waypoint waypoint;
    uint32_t index;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position.z = 15.0f;
    waypoint.weight = WEIGHT;
    assert_ok(sk_waypoint_create(game.world, &waypoint, &index));
}

static int open_stage(__attribute__((unused)) void **state)
{
    stage_open_plain(&game);
    add_unit();
    add_things();
    return 0;
}

static int close_stage(__attribute__((unused)) void **state)
{
    stage_close(&game);
    return 0;
}

/* Puts `wrong` in the place of the float that lies `words` after `mark` in a section. */
static void expect_refusal(const char *tag, float mark, size_t words, float wrong,
                           const char *cause)
{
    saved snapshot = save_world(game.world);
    size_t size;
    uint8_t *bytes = section_of(snapshot, tag, &size);

    uint8_t wanted[sizeof mark];
    memcpy(wanted, &mark, sizeof mark);
    size_t at = 0;
    while (memcmp(bytes + at, wanted, sizeof wanted) != 0) {
        require(++at + sizeof wanted <= size);
    }
    memcpy(bytes + at + words * sizeof wrong, &wrong, sizeof wrong);
    reseal(snapshot, tag);

    sk_error error;
    uint32_t part = strcmp(tag, "EXCT") == 0 ? SK_LOAD_EXACT : SK_LOAD_DURABLE;
    assert_status(sk_world_load(game.world, snapshot.bytes, snapshot.size, part, &error),
                  SK_BAD_DATA);
    assert_contains(error.message, cause);
    free(snapshot.bytes);
}

TEST(a_unit_that_no_game_could_report_is_refused_in_either_part)
{
    static const char *const tags[] = {"UNIT", "EXCT"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        expect_refusal(tags[i], RADIUS, 0, -1.0f, "a unit's build");
        expect_refusal(tags[i], RADIUS, 0, 1e9f, "a unit's build");
        expect_refusal(tags[i], PLATING, 1, 1.0f, "a unit's build"); /* its kind */
        expect_refusal(tags[i], SPEED, 0, 1e6f, "a unit's state");
        expect_refusal(tags[i], HEALTH, 0, -1e9f, "a unit's state");
    }
}

TEST(things_that_no_game_could_create_are_refused)
{
    expect_refusal("EXCT", INTERVAL, 0, 0.0f, "a weapon");
    expect_refusal("EXCT", MUZZLE_SPEED, 0, 0.0f, "a kind of round");
    expect_refusal("EXCT", AMOUNT, 0, -5.0f, "a pickup");
    expect_refusal("EXCT", WEIGHT, 0, -5.0f, "a waypoint");
}

/* A bot that has had time to notice the unit with that key. */
static sk_unit_id add_bot_with_enemy(uint64_t key)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.key = key;

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = sk_v3(8.0f, 0.0f, 15.0f);

    sk_unit_id enemy;
    assert_ok(sk_unit_create(game.world, &def, &enemy));
    assert_ok(sk_unit_set_state(game.world, enemy, &state));

    sk_unit_id bot = stage_add_statue(&game, -8.0f, 15.0f, EAST)->unit;
    stage_run(&game, 1.0f);
    return bot;
}

TEST(a_memory_of_nobody_is_refused_in_either_part)
{
    static const char *const tags[] = {"UNIT", "EXCT"};
    const uint64_t key = 0x1122334455667788U;
    sk_unit_id bot = add_bot_with_enemy(key);

    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        static uint8_t memory[16384];
        saved snapshot = {memory, 0};
        assert_ok(sk_unit_save(game.world, bot, memory, sizeof memory, &snapshot.size));

        size_t size;
        uint8_t *bytes = section_of(snapshot, tags[i], &size);
        for (size_t at = 0; at + sizeof key <= size; at++) {
            if (memcmp(bytes + at, &key, sizeof key) == 0) {
                memset(bytes + at, 0, sizeof key);
            }
        }
        reseal(snapshot, tags[i]);

        sk_error error;
        assert_status(sk_world_load(game.world, memory, snapshot.size, SK_LOAD_EXACT, &error),
                      SK_BAD_DATA);
        assert_contains(error.message, "a contact that names nobody");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_that_no_game_could_report_is_refused_in_either_part),
        cmocka_unit_test(things_that_no_game_could_create_are_refused),
        cmocka_unit_test(a_memory_of_nobody_is_refused_in_either_part),
    };
    return cmocka_run_group_tests(tests, open_stage, close_stage);
}
