#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "import/fixtures.h"

#include <skirmish/files.h>
#include <skirmish/level_queries.h>

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

static char scratch_folder[] = "scratch карты XXXXXX";
static sk_error last_error;

int enter_scratch_folder(void **state)
{
    (void)state;
    return mkdtemp(scratch_folder) != NULL ? chdir(scratch_folder) : -1;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk)
{
    (void)about;
    (void)type;
    (void)walk;
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    (void)state;
    return chdir("..") == 0 ? nftw(scratch_folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) : -1;
}

static void expect_success(sk_status status)
{
    if (status != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", last_error.message);
    }
}

void write_text(const char *path, const char *text)
{
    expect_success(sk_file_write(path, text, strlen(text), &last_error));
}

sk_level *import_file(const char *path, const sk_import_options *options)
{
    sk_level *level;
    expect_success(sk_import_file(path, options, &level, &last_error));
    return level;
}

sk_level *import_shapes(const char *text)
{
    sk_level *level;
    expect_success(sk_import_shapes(text, strlen(text), "map.yaml", NULL, &level, &last_error));
    return level;
}

const char *file_fault(const char *path, const sk_import_options *options)
{
    sk_level *level;
    require(sk_import_file(path, options, &level, &last_error) < 0 && level == NULL);
    return last_error.message;
}

const char *shapes_fault(const char *text)
{
    sk_level *level;
    require(sk_import_shapes(text, strlen(text), "map.yaml", NULL, &level, &last_error) < 0);
    require(level == NULL);
    return last_error.message;
}

sk_import_options default_options(void)
{
    sk_import_options options;
    sk_import_options_init(&options, sizeof options);
    return options;
}

sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    assert_ok(sk_level_get_info(level, &info));
    return info;
}

sk_body body_of(const sk_level *level)
{
    sk_body body = {.size = sizeof body};
    assert_ok(sk_level_get_body(level, &body));
    return body;
}

sk_point point_of(const sk_level *level, uint32_t index)
{
    sk_point point = {.size = sizeof point};
    assert_ok(sk_level_get_point(level, index, &point));
    return point;
}

sk_volume volume_of(const sk_level *level, uint32_t index)
{
    sk_volume volume = {.size = sizeof volume};
    assert_ok(sk_level_get_volume(level, index, &volume));
    return volume;
}

sk_mover mover_of(const sk_level *level, uint32_t index)
{
    sk_mover mover = {.size = sizeof mover};
    assert_ok(sk_level_get_mover(level, index, &mover));
    return mover;
}

float top_at(const sk_level *level, float x, float z)
{
    sk_vec3 from = sk_v3(x, 100.0f, z);
    sk_vec3 to = sk_v3(x, -100.0f, z);
    sk_hit hit = {.size = sizeof hit};
    bool found = sk_level_cast_ray(level, from, to, SK_MASK_MOVE, NULL, &hit);
    return found ? sk_lerp(from, to, hit.fraction).y : NAN;
}

float enclosed_volume(const sk_level *level)
{
    float volume = 0.0f;
    sk_triangle triangle = {.size = sizeof triangle};
    for (uint32_t i = 0; sk_level_get_triangle(level, i, &triangle) == SK_OK; i++) {
        const sk_vec3 *corners = triangle.corners;
        volume += sk_dot(corners[0], sk_cross(corners[1], corners[2])) / 6.0f;
    }
    return volume;
}

sk_vec3 thrown(const sk_level *level, sk_vec3 start, sk_vec3 velocity, float seconds)
{
    float fallen = 0.5f * body_of(level).gravity * seconds * seconds;
    return sk_raised(sk_add_scaled(start, velocity, seconds), -fallen);
}
