#include "floor_plans.h"
#include "support/testing.h"

#define FILE_HEAD_BYTES 8
#define SECTION_HEAD_BYTES 8
#define CHECKSUM_BYTES 8

typedef struct saved_level {
    uint8_t bytes[8192];
    size_t size;
} saved_level;

static void add_one_of_everything(sk_level_builder *builder)
{
    sk_mover mover;
    sk_mover_init(&mover, sizeof mover);
    mover.travel = sk_v3(0, 3, 0);
    sk_level_add_mover(builder, &mover);
    sk_level_add_box(builder, sk_v3(0, -1, 0), sk_v3(8, 0, 8), SK_MASK_SOLID, 0);

    sk_volume volume;
    sk_volume_init(&volume, sizeof volume);
    volume.max = sk_v3(2, 2, 2);
    volume.damage = 30.0f;
    sk_plane plane = {{1, 2, 3}, 4};
    sk_level_add_volume(builder, &volume, &plane, 1);

    add_floor(builder, sk_v3(0, 0, 0), 8, 8);
    add_floor(builder, sk_v3(8, 0, 1), 3, 2);
    add_area(builder, sk_v3(8, 0, 5), 3, 2, SK_AREA_DOOR);
    add_floor(builder, sk_v3(14, 2, 0), 6, 6);
    add_way(builder, SK_LINK_JUMP, sk_v3(11.2f, 0, 2), sk_v3(15, 2, 2), 0);
    add_spot(builder, SK_POINT_PICKUP, sk_v3(2, 0, 2));
}

static sk_level *make_level(void)
{
    sk_level_builder *builder = begin_plan();
    add_one_of_everything(builder);
    return finish_plan(builder);
}

/* Saves a level and destroys it. */
static saved_level put_away(sk_level *level)
{
    saved_level saved = {0};
    assert_ok(sk_level_save(level, saved.bytes, sizeof saved.bytes, &saved.size));
    assert_int_equal(info_of(level).hash, sk_hash(0, saved.bytes, saved.size));
    sk_level_destroy(level);
    return saved;
}

static sk_level *load(const saved_level *saved)
{
    sk_level *level;
    assert_ok(sk_level_load(saved->bytes, saved->size, NULL, &level, NULL));
    return level;
}

static void assert_unreadable(const saved_level *saved, sk_status status, const char *cause)
{
    sk_level *level;
    sk_error error;
    assert_status(sk_level_load(saved->bytes, saved->size, NULL, &level, &error), status);
    assert_contains(error.message, cause);
    assert_null(level);
}

/* Puts the checksums right, so that damage reaches the checks behind them. */
static void reseal(saved_level *saved)
{
    for (size_t at = FILE_HEAD_BYTES; at + SECTION_HEAD_BYTES <= saved->size;) {
        size_t size = SECTION_HEAD_BYTES + saved->bytes[at + 4] + 256U * saved->bytes[at + 5];
        if (at + size + CHECKSUM_BYTES > saved->size) {
            return;
        }

        uint64_t checksum = sk_hash(0, &saved->bytes[at], size);
        for (size_t i = 0; i < CHECKSUM_BYTES; i++) {
            saved->bytes[at + size + i] = (uint8_t)(checksum >> (8 * i));
        }
        at += size + CHECKSUM_BYTES;
    }
}

TEST(building_again_and_loading_both_give_the_same_bytes)
{
    saved_level first = put_away(make_level());
    saved_level rebuilt = put_away(make_level());
    saved_level loaded = put_away(load(&first));

    assert_memory_equal(&first, &rebuilt, sizeof first);
    assert_memory_equal(&first, &loaded, sizeof first);
}

TEST(a_loaded_level_gives_the_same_paths)
{
    sk_level *built = make_level();
    saved_level saved = put_away(make_level());
    sk_level *loaded = load(&saved);
    sk_random random;
    sk_random_seed(&random, 5, 0);

    for (int i = 0; i < 100; i++) {
        sk_vec3 from = random_place(built, &random);
        sk_path_query query = query_between(from, random_place(built, &random));
        found_path expected = find_path(built, &query);
        found_path found = find_path(loaded, &query);
        assert_memory_equal(&found, &expected, sizeof found);
    }
    sk_level_destroy(built);
    sk_level_destroy(loaded);
}

TEST(saving_tells_the_size_that_it_needs)
{
    sk_level *level = make_level();
    uint8_t bytes[16];
    size_t size = 0;

    assert_status(sk_level_save(level, NULL, 0, &size), SK_FULL);
    assert_status(sk_level_save(level, bytes, sizeof bytes, &size), SK_FULL);
    assert_int_equal(size, put_away(level).size);
}

TEST(damage_is_refused_with_its_cause)
{
    const saved_level whole = put_away(make_level());
    saved_level saved = whole;
    saved.bytes[0] = 'X';
    assert_unreadable(&saved, SK_BAD_DATA, "not a level file");

    saved = whole;
    saved.bytes[4] = 2;
    assert_unreadable(&saved, SK_NEEDS_NEWER_LIBRARY, "version 2");

    saved = whole;
    saved.size++;
    assert_unreadable(&saved, SK_BAD_DATA, "stray bytes");

    /* The sign of the body's radius. */
    saved = whole;
    saved.bytes[FILE_HEAD_BYTES + SECTION_HEAD_BYTES + 3] ^= 0x80;
    assert_unreadable(&saved, SK_BAD_DATA, "section 1 fails its checksum");
    reseal(&saved);
    assert_unreadable(&saved, SK_BAD_DATA, "body: radius");
}

TEST(every_cut_and_every_changed_byte_is_noticed)
{
    const saved_level whole = put_away(make_level());
    for (size_t i = FILE_HEAD_BYTES; i < whole.size; i++) {
        saved_level saved = whole;
        saved.size = i;
        assert_unreadable(&saved, SK_BAD_DATA, "cut short");

        saved = whole;
        saved.bytes[i] ^= 0x10;
        assert_unreadable(&saved, SK_BAD_DATA, "section");
    }
}

TEST(nonsense_with_good_checksums_is_refused_or_usable)
{
    const saved_level whole = put_away(make_level());
    sk_path_query query = query_between(sk_v3(1, 0, 1), sk_v3(18, 2, 4));
    sk_random random;
    sk_random_seed(&random, 6, 0);
    uint32_t loaded_count = 0;

    for (int round = 0; round < 4000; round++) {
        saved_level saved = whole;
        for (int i = 0; i < 3; i++) {
            uint32_t at = sk_random_below(&random, (uint32_t)saved.size - FILE_HEAD_BYTES);
            saved.bytes[FILE_HEAD_BYTES + at] = (uint8_t)sk_random_bits(&random);
        }
        reseal(&saved);

        sk_level *level;
        sk_status status = sk_level_load(saved.bytes, saved.size, NULL, &level, NULL);
        if (status != SK_OK) {
            assert_status(status, SK_BAD_DATA);
            continue;
        }
        loaded_count++;
        assert_true(isfinite(find_path(level, &query).path.length));
        saved = put_away(level);
        assert_int_equal(put_away(load(&saved)).size, saved.size);
    }
    assert_between(loaded_count, 100, 3900);
}

/* Builds, loads and makes a finder, as far as memory allows. */
static sk_status make_everything(const sk_allocator *allocator, const saved_level *saved)
{
    sk_level_builder *builder = NULL;
    sk_level *built = NULL;
    sk_level *loaded = NULL;
    sk_path_finder *finder = NULL;

    sk_status status = sk_level_builder_create(NULL, allocator, &builder);
    if (status == SK_OK) {
        add_one_of_everything(builder);
        status = sk_level_build(builder, &built, NULL);
    }
    if (status == SK_OK) {
        status = sk_level_load(saved->bytes, saved->size, allocator, &loaded, NULL);
    }
    if (status == SK_OK) {
        status = sk_path_finder_create(loaded, allocator, &finder);
    }

    sk_path_finder_destroy(finder);
    sk_level_destroy(loaded);
    sk_level_destroy(built);
    sk_level_builder_destroy(builder);
    return status;
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    saved_level saved = put_away(make_level());
    counting_allocator allocator;
    counting_allocator_init(&allocator);
    assert_ok(make_everything(&allocator.hooks, &saved));
    assert_int_equal(allocator.live, 0);

    for (size_t call = allocator.calls; call > 0; call--) {
        counting_allocator_init(&allocator);
        allocator.fail_on = call;
        assert_status(make_everything(&allocator.hooks, &saved), SK_OUT_OF_MEMORY);
        assert_int_equal(allocator.live, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(building_again_and_loading_both_give_the_same_bytes),
        cmocka_unit_test(a_loaded_level_gives_the_same_paths),
        cmocka_unit_test(saving_tells_the_size_that_it_needs),
        cmocka_unit_test(damage_is_refused_with_its_cause),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_noticed),
        cmocka_unit_test(nonsense_with_good_checksums_is_refused_or_usable),
        cmocka_unit_test(running_out_of_memory_at_any_point_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
