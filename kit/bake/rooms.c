#include "bake/rooms.h"

#include "bake/mesh.h"

/* A ray tells nothing of the triangle that it hit, so a copy of the geometry keeps in its masks
 * which way each one faces. */
enum {
    FACES_UP = SK_MASK_SIGHT,
    FACES_DOWN = SK_MASK_SHOT
};

/* Not quite nothing, because a room whose ceiling has only an outer face looks the same. */
#define HOLLOW_WEIGHT 0.01f

static sk_status sort_faces(const skk_course *course, sk_level **out)
{
    sk_level_builder *builder = NULL;
    sk_status status = sk_level_builder_create(&course->body, NULL, &builder);

    for (uint32_t i = 0; status == SK_OK && i < course->info.triangle_count; i++) {
        sk_triangle triangle = {.size = sizeof triangle};
        sk_level_get_triangle(course->level, i, &triangle);

        const sk_vec3 *corners = triangle.corners;
        float upward = sk_cross(sk_sub(corners[1], corners[0]), sk_sub(corners[2], corners[0])).y;
        if (upward != 0.0f && (triangle.mask & SK_MASK_MOVE) && triangle.mover == SK_NONE) {
            status = sk_level_add_triangles(builder, corners, 3, NULL, 1,
                                            upward > 0.0f ? FACES_UP : FACES_DOWN, SK_NONE);
        }
    }

    if (status == SK_OK) {
        status = sk_level_build(builder, out, NULL);
    }
    sk_level_builder_destroy(builder);
    return status;
}

/* The height of the first such face above a point, or INFINITY. */
static float height_above(const sk_level *faces, sk_vec3 point, float top, uint32_t facing)
{
    sk_hit hit = {.size = sizeof hit};

    return sk_level_cast_ray(faces, point, sk_v3(point.x, top, point.z), facing, NULL, &hit)
               ? point.y + hit.fraction * (top - point.y)
               : INFINITY;
}

static void weigh_floor(const skk_draft *draft, const sk_level *faces, uint32_t index,
                        float *weights)
{
    const sk_body *body = &draft->course->body;
    const sk_polygon *polygon = &draft->floors[index].polygon;
    float area = skk_polygon_area(polygon->corners, polygon->corner_count);
    float top = sk_min(draft->course->info.max.y + body->height, SK_MAX_COORDINATE);
    sk_vec3 waist = sk_raised(skk_polygon_centre(polygon), 0.5f * body->height);
    float ceiling = height_above(faces, waist, top, FACES_DOWN);
    float next_floor = height_above(faces, waist, top, FACES_UP);

    /* Going up, a ray leaves a solid by a face that looks up, without having entered by another.
     * Stacked solids share that height with the underside of the next. */
    bool is_hollow = isfinite(next_floor) && next_floor <= ceiling + 0.001f;
    weights[index] += is_hollow ? HOLLOW_WEIGHT * area : area;

    sk_place roof;
    if (!is_hollow && isfinite(next_floor) &&
        skk_place_under(draft->course, draft->mesh, sk_v3(waist.x, next_floor, waist.z), &roof) &&
        draft->floors[roof.polygon].polygon.island != polygon->island &&
        !isfinite(height_above(faces, sk_raised(roof.position, body->height), top, FACES_DOWN))) {
        weights[roof.polygon] -= area;
    }
}

sk_status skk_weigh_floors(const skk_draft *draft, float *weights)
{
    sk_level *faces = NULL;
    sk_status status = sort_faces(draft->course, &faces);

    for (uint32_t i = 0; status == SK_OK && i < draft->floor_count; i++) {
        weigh_floor(draft, faces, i, weights);
    }
    sk_level_destroy(faces);
    return status;
}
