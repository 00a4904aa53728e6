#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "yard.h"

#include <skirmish/files.h>

#include <ftw.h>
#include <stdio.h>

static char folder[64];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static int damage_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)walk;
    return kind == FTW_F ? sk_file_write(path, "rubbish", 7, NULL) : 0;
}

static int make_folder(void **state)
{
    (void)state;
    snprintf(folder, sizeof folder, "/tmp/skirmish cache XXXXXX");
    return mkdtemp(folder) ? setenv("XDG_CACHE_HOME", folder, 1) : -1;
}

static int remove_folder(void **state)
{
    (void)state;
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Also holds the level against one that is freshly baked. */
static bool is_cached(float length, const sk_body *body, const sk_bake_options *options)
{
    yard *map = new_yard(body);
    add_platform(map, 0, length, 0);

    sk_level *geometry = geometry_of(map);
    sk_level *level = NULL;
    sk_level *fresh = NULL;
    bool was_cached = false;

    assert_ok(sk_bake_cached(geometry, options, &level, &was_cached, NULL));
    assert_ok(sk_bake(geometry, options, &fresh, NULL));
    assert_int_equal(info_of(level).hash, info_of(fresh).hash);

    sk_level_destroy(fresh);
    sk_level_destroy(level);
    sk_level_destroy(geometry);
    return was_cached;
}

TEST(the_cache_is_keyed_by_geometry_body_and_options)
{
    sk_body body = default_body();
    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);

    assert_false(is_cached(10, NULL, NULL));
    assert_true(is_cached(10, &body, &options));
    assert_false(is_cached(11, &body, &options));

    body.jump_speed = 5;
    assert_false(is_cached(10, &body, &options));

    options.cell_size = 0.2f;
    assert_false(is_cached(10, &body, &options));
}

TEST(a_damaged_cache_is_replaced)
{
    assert_false(is_cached(12, NULL, NULL));
    assert_int_equal(nftw(folder, damage_entry, 8, FTW_PHYS), 0);
    assert_false(is_cached(12, NULL, NULL));
    assert_true(is_cached(12, NULL, NULL));
}

TEST(a_cache_that_cannot_be_written_is_no_error)
{
    char path[128];
    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);
    options.cache_folder = path;

    snprintf(path, sizeof path, "%s/a file", folder);
    assert_ok(sk_file_write(path, "", 0, NULL));
    assert_false(is_cached(13, NULL, &options));
    assert_false(is_cached(13, NULL, &options));

    snprintf(path, sizeof path, "%s/new/папка", folder);
    assert_false(is_cached(13, NULL, &options));
    assert_true(is_cached(13, NULL, &options));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_is_keyed_by_geometry_body_and_options),
        cmocka_unit_test(a_damaged_cache_is_replaced),
        cmocka_unit_test(a_cache_that_cannot_be_written_is_no_error),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
