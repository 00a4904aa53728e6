/* Most mesh files do not say their unit or their up axis, and a wrong one may bake without a fault:
 * bots then walk on a wall. These guesses are only ever advice. */
#include "import/mesh/scene.h"

#include <math.h>

#define FACING 0.9f   /* the cosine within which a triangle faces along an axis */
#define SIDEWAYS 0.1f /* and the one beyond which it is a wall */

#define TALLEST_USUAL_WALLS_M 80.0
#define WIDEST_USUAL_TRIANGLES_M 300.0
#define SMALLEST_MAP_M 2.0

/* Of the mesh, as if one axis were up. In its own units. */
typedef struct stance {
    double height;
    double span;
    double floor_area;
    double wall_area;
    double wall_height; /* the mean, by area */
} stance;

static float along(sk_vec3 v, uint32_t up)
{
    return up == SK_UP_Z ? v.z : v.y;
}

static stance measure(const mesh_scene *scene, uint32_t up)
{
    stance found = {0};
    skk_box whole = {scene->corners.items[0], scene->corners.items[0]};

    for (size_t i = 0; i + 2 < scene->corners.count; i += 3) {
        const sk_vec3 *corners = &scene->corners.items[i];
        skk_box bounds = skk_box_joined(skk_box_between(corners[0], corners[1]),
                                        (skk_box){corners[2], corners[2]});
        whole = skk_box_joined(whole, bounds);

        sk_vec3 normal = sk_cross(sk_sub(corners[1], corners[0]), sk_sub(corners[2], corners[0]));
        float length = sk_length(normal);
        if (along(normal, up) > FACING * length) {
            found.floor_area += 0.5 * length;
        } else if (fabsf(along(normal, up)) < SIDEWAYS * length) {
            found.wall_area += 0.5 * length;
            found.wall_height += 0.5 * length * along(skk_box_size(bounds), up);
        }
    }

    sk_vec3 size = skk_box_size(whole);
    found.height = along(size, up);
    found.span = fmaxf(size.x, fmaxf(size.y, size.z));
    found.wall_height = found.wall_area > 0.0 ? found.wall_height / found.wall_area : 0.0;
    return found;
}

uint32_t skk_guess_up(const mesh_scene *scene)
{
    uint32_t other = scene->up == SK_UP_Z ? SK_UP_Y : SK_UP_Z;
    stance now = measure(scene, scene->up);
    stance turned = measure(scene, other);

    bool lies_flatter = turned.floor_area > 1.5 * now.floor_area && turned.height < now.height;
    return lies_flatter ? other : scene->up;
}

float skk_guess_scale(const mesh_scene *scene, uint32_t up)
{
    stance found = measure(scene, up);
    if (found.span * scene->scale < SMALLEST_MAP_M) {
        return found.span * scene->scale * 100.0 < SMALLEST_MAP_M ? scene->scale
                                                                  : 100.0f * scene->scale;
    }

    /* Open country is as wide in metres as a house is in centimetres, but its walls are lower. */
    double triangle_width = sqrt(found.floor_area * 3.0 / (double)scene->corners.count);
    double excess = found.wall_area > 0.0 ? found.wall_height / TALLEST_USUAL_WALLS_M
                                          : triangle_width / WIDEST_USUAL_TRIANGLES_M;
    excess *= scene->scale;

    /* A tower has tall walls too, but would shrink to less than a map. */
    double room_to_shrink = found.span * scene->scale / SMALLEST_MAP_M;
    if (excess > 20.0 && room_to_shrink >= 1000.0) {
        return 0.001f * scene->scale;
    }
    return excess > 1.0 && room_to_shrink >= 100.0 ? 0.01f * scene->scale : scene->scale;
}
