/* A squad in the arena, in the open beside a low wall, with an enemy far beyond it. */
#include "support/testing.h"

#include <arena/snapshot.h>
#include <skirmish/skirmish.h>

#define SIZE 4U
#define FIELD_M 150.0f
#define WALL_END_M 20.0f
#define WALL_HEIGHT_M 0.9f
#define CLEARANCE_M 0.8f

static sk_level *field;

static void add_floor(sk_level_builder *builder, float west, float north, float east, float south)
{
    const sk_vec3 corners[] = {
        {west, 0, north}, {west, 0, south}, {east, 0, south}, {east, 0, north}};
    assert_ok(sk_level_add_polygon(builder, corners, 4, SK_AREA_GROUND));
}

static int build_field(__attribute__((unused)) void **state)
{
    const float end = WALL_END_M + CLEARANCE_M;

    sk_level_builder *builder;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    add_floor(builder, -FIELD_M, -FIELD_M, FIELD_M, -CLEARANCE_M);
    add_floor(builder, -FIELD_M, CLEARANCE_M, FIELD_M, FIELD_M);
    add_floor(builder, -FIELD_M, -CLEARANCE_M, -end, CLEARANCE_M);
    add_floor(builder, end, -CLEARANCE_M, FIELD_M, CLEARANCE_M);

    assert_ok(sk_level_add_box(builder, sk_v3(-FIELD_M, -1, -FIELD_M), sk_v3(FIELD_M, 0, FIELD_M),
                               SK_MASK_SOLID, SK_NONE));
    assert_ok(sk_level_add_box(builder, sk_v3(-WALL_END_M, 0, -0.25f),
                               sk_v3(WALL_END_M, WALL_HEIGHT_M, 0.25f), SK_MASK_SOLID, SK_NONE));
    assert_ok(sk_level_build(builder, &field, NULL));
    sk_level_builder_destroy(builder);
    return 0;
}

static int destroy_field(__attribute__((unused)) void **state)
{
    sk_level_destroy(field);
    return 0;
}

static arena_match *open_match(uint32_t abilities)
{
    arena_def def = arena_def_default();
    def.level = field;
    def.max_players = SIZE + 1;

    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));
    for (uint32_t i = 0; i <= SIZE; i++) {
        arena_player_def player = arena_player_def_default();
        player.is_bot = i < SIZE;
        player.team = player.is_bot ? 1 : 2;
        player.group = player.is_bot ? 1 : 0;
        player.has_start = true;
        player.start =
            player.is_bot ? sk_v3(-26.0f - 2.0f * (float)i, 0.1f, 4.0f) : sk_v3(0, 0.1f, -100);
        player.weapons = 1U << ARENA_RIFLE;
        player.invulnerable = true;

        uint32_t number;
        assert_ok(arena_add_player(match, &player, &number, NULL));
    }

    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    squad.group = 1;
    squad.abilities = abilities;
    assert_ok(sk_squad_create(arena_world(match), &squad));
    return match;
}

static void play(arena_match *match, uint32_t seconds)
{
    for (uint32_t step = 0; step < seconds * 20; step++) {
        assert_ok(arena_step(match, 0.05f));
    }
}

static uint32_t firing_over_the_wall(uint32_t abilities)
{
    arena_match *match = open_match(abilities);
    play(match, 20);

    uint32_t count = 0;
    arena_player member;
    for (uint32_t i = 0; i < SIZE && arena_get_player(match, i, &member); i++) {
        count += member.position.x > -WALL_END_M - 1.0f && member.position.z > 0.0f &&
                 member.stance != SK_STANCE_STAND && member.figures.shots > 30;
    }
    arena_destroy(match);
    return count;
}

/* It is within reach of the nearer half. */
TEST(members_move_in_behind_a_wall)
{
    assert_between(firing_over_the_wall(SK_SQUAD_TACTICS), 2, SIZE);
    assert_int_equal(firing_over_the_wall(SK_SQUAD_TACTICS & ~SK_SQUAD_COVER), 0);
}

TEST(a_fight_resumes_from_a_snapshot)
{
    arena_match *match = open_match(SK_SQUAD_TACTICS);
    arena_match *resumed = open_match(0);
    play(match, 3);

    size_t size;
    assert_status(arena_save(match, NULL, 0, NULL, 0, &size), SK_FULL);
    void *bytes = malloc(size);
    require(bytes != NULL);
    assert_ok(arena_save(match, NULL, 0, bytes, size, &size));
    assert_ok(arena_load(resumed, bytes, size, NULL));
    free(bytes);

    play(match, 10);
    play(resumed, 10);
    assert_true(arena_hash(match) == arena_hash(resumed));
    arena_destroy(match);
    arena_destroy(resumed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(members_move_in_behind_a_wall),
        cmocka_unit_test(a_fight_resumes_from_a_snapshot),
    };
    return cmocka_run_group_tests(tests, build_field, destroy_field);
}
