/* The arena's snapshots, on real maps. */
#include "maps/maps.h"
#include "saved.h"

#include <arena/snapshot.h>

#define BOTS 6
#define MOST_BOTS 70 /* which is a crowd */

static arena_match *create_match(const sk_level *level, arena_mode mode, uint32_t bots)
{
    arena_def def = arena_def_default();
    def.level = level;
    def.mode = mode;
    def.max_players = MOST_BOTS;

    arena_match *match;
    assert_ok(arena_create(&def, &match, NULL));
    arena_player_def bot = arena_player_def_default();
    for (uint32_t i = 0; i < bots; i++) {
        uint32_t number;
        assert_ok(arena_add_player(match, &bot, &number, NULL));
    }
    return match;
}

static saved save_match(const arena_match *match)
{
    saved snapshot;
    assert_status(arena_save(match, NULL, 0, NULL, 0, &snapshot.size), SK_FULL);
    snapshot.bytes = malloc(snapshot.size);
    require(snapshot.bytes != NULL);
    assert_ok(arena_save(match, NULL, 0, snapshot.bytes, snapshot.size, &snapshot.size));
    return snapshot;
}

static void play_a_second(arena_match *match)
{
    for (uint32_t step = 0; step < 30; step++) {
        assert_ok(arena_step(match, 1.0f / 30.0f));
    }
}

/* One match plays unbroken, while its twin moves to a new arena every second. */
static void expect_to_survive_many_moves(const char *map, arena_mode mode, uint32_t bots,
                                         uint32_t seconds)
{
    sk_level *level = test_map_baked(map);
    arena_match *unbroken = create_match(level, mode, bots);
    arena_match *moved = create_match(level, mode, bots);

    for (uint32_t second = 0; second < seconds; second++) {
        saved snapshot = save_match(moved);
        arena_destroy(moved);
        moved = create_match(level, mode, 0);

        sk_error error;
        if (arena_load(moved, snapshot.bytes, snapshot.size, &error) != SK_OK) {
            fail_at(__FILE__, __LINE__, "%s at %u s: %s", map, second, error.message);
        }
        free(snapshot.bytes);

        play_a_second(unbroken);
        play_a_second(moved);
        assert_int_equal(arena_hash(moved), arena_hash(unbroken));
    }

    arena_destroy(unbroken);
    arena_destroy(moved);
    sk_level_destroy(level);
}

TEST(a_deathmatch_survives_many_moves)
{
    expect_to_survive_many_moves("oa_dm1", ARENA_DEATHMATCH, BOTS, 30);
    expect_to_survive_many_moves("wrackdm17", ARENA_DEATHMATCH, BOTS, 30);
}

TEST(a_crowd_survives_moves)
{
    expect_to_survive_many_moves("oa_dm1", ARENA_TEAM_DEATHMATCH, MOST_BOTS, 4);
}

TEST(capture_the_flag_survives_many_moves)
{
    expect_to_survive_many_moves("oa_ctf2", ARENA_CAPTURE_THE_FLAG, BOTS, 30);
}

static void pass_off_as_another_versions(saved snapshot)
{
    arena_snapshot parts;
    assert_ok(arena_snapshot_open(snapshot.bytes, snapshot.size, &parts, NULL));
    saved world = {snapshot.bytes + (parts.world.from - snapshot.bytes), parts.world.capacity};
    section_of(world, "HEAD", NULL)[0] ^= 1U;
    reseal(world, "HEAD");

    size_t checked = snapshot.size - sizeof(uint64_t);
    uint64_t checksum = sk_hash(0, snapshot.bytes, checked);
    memcpy(snapshot.bytes + checked, &checksum, sizeof checksum);
}

static arena_player player_of(const arena_match *match, uint32_t number)
{
    arena_player player;
    require(arena_get_player(match, number, &player));
    return player;
}

TEST(a_match_from_another_version_goes_on_with_the_same_players)
{
    sk_level *level = test_map_baked("oa_ctf2");
    arena_match *first = create_match(level, ARENA_CAPTURE_THE_FLAG, BOTS);
    for (uint32_t second = 0; second < 30; second++) {
        play_a_second(first);
    }
    saved snapshot = save_match(first);
    pass_off_as_another_versions(snapshot);

    arena_match *later = create_match(level, ARENA_CAPTURE_THE_FLAG, 0);
    assert_status(arena_load(later, snapshot.bytes, snapshot.size, NULL), SK_PARTIAL);
    for (uint32_t i = 0; i < BOTS; i++) {
        assert_near(sk_distance(player_of(later, i).position, player_of(first, i).position), 0.0,
                    0.0);
        assert_int_equal(player_of(later, i).figures.kills, player_of(first, i).figures.kills);
        assert_non_null(sk_bot_mind(arena_world(later), player_of(later, i).unit));
    }

    for (uint32_t second = 0; second < 30; second++) {
        play_a_second(later);
    }
    for (uint32_t i = 0; i < BOTS; i++) {
        assert_true(player_of(later, i).figures.shots > player_of(first, i).figures.shots);
    }

    free(snapshot.bytes);
    arena_destroy(first);
    arena_destroy(later);
    sk_level_destroy(level);
}

TEST(a_damaged_match_is_refused_and_changes_nothing)
{
    sk_level *level = test_map_baked("oa_dm1");
    arena_match *match = create_match(level, ARENA_DEATHMATCH, BOTS);
    saved snapshot = save_match(match);
    play_a_second(match);
    uint64_t hash = arena_hash(match);

    for (size_t at = 0; at < snapshot.size; at += 1 + at / 8) {
        snapshot.bytes[at] ^= 1U;
        assert_status(arena_load(match, snapshot.bytes, snapshot.size, NULL), SK_BAD_DATA);
        snapshot.bytes[at] ^= 1U;
        assert_status(arena_load(match, snapshot.bytes, at, NULL), SK_BAD_DATA);
    }
    assert_int_equal(arena_hash(match), hash);

    free(snapshot.bytes);
    arena_destroy(match);
    sk_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deathmatch_survives_many_moves),
        cmocka_unit_test(a_crowd_survives_moves),
        cmocka_unit_test(capture_the_flag_survives_many_moves),
        cmocka_unit_test(a_match_from_another_version_goes_on_with_the_same_players),
        cmocka_unit_test(a_damaged_match_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
