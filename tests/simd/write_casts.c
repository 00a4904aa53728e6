/* Writes the results of many seeded rays and sweeps to the file that it is given. */
#include "level/obstacle_course.h"
#include "support/testing.h"

#include <stdio.h>

#define CASTS_A_COURSE 5000

/* Whole metres put rays along axes and through edges, where zeros and ties arise. */
static sk_vec3 choose_point(sk_random *random, sk_vec3 origin, bool on_grid)
{
    sk_vec3 point = random_point_near(random, sk_raised(origin, 2), COURSE_HALF_WIDTH);
    point.y = origin.y + 0.25f * (point.y - origin.y);
    return on_grid ? sk_v3(floorf(point.x), floorf(point.y), floorf(point.z)) : point;
}

static void write_casts(FILE *file, sk_vec3 origin)
{
    sk_level *level = make_obstacle_course(origin);
    sk_random random;
    sk_random_seed(&random, 5, 0);

    for (int i = 0; i < CASTS_A_COURSE; i++) {
        sk_vec3 from = choose_point(&random, origin, i % 2 == 0);
        sk_vec3 to = choose_point(&random, origin, i % 2 == 0);

        sk_hit hits[3] = {{.size = sizeof *hits}, {.size = sizeof *hits}, {.size = sizeof *hits}};
        bool is_hit = sk_level_cast_ray(level, from, to, SK_MASK_SHOT, NULL, &hits[0]);
        require(is_hit == sk_level_blocked(level, from, to, SK_MASK_SHOT, NULL));
        sk_level_cast_box(level, from, to, 0.5f, 2, SK_MASK_MOVE, NULL, &hits[1]);
        sk_level_cast_capsule(level, from, to, 0.5f, 2, SK_MASK_MOVE, NULL, &hits[2]);
        require(fwrite(hits, sizeof hits, 1, file) == 1);
    }
    sk_level_destroy(level);
}

int main(int argc, char **argv)
{
    require(argc == 2);
    FILE *file = fopen(argv[1], "wb");
    require(file != NULL);

    write_casts(file, sk_v3(0, 0, 0));
    write_casts(file, sk_v3(31000, -500, -32000));
    return fclose(file) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
