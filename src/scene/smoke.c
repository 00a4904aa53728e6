/* Balls of smoke, and what they hide. */
#include "scene/scene.h"
#include "scene/vector4.h"

void ski_scene_update_smoke(ski_scene *scene, ski_time now)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene->smoke_count; i++) {
        if (scene->smokes[i].clears_at > now) {
            scene->smokes[kept++] = scene->smokes[i];
        }
    }
    scene->smoke_count = kept;

    /* The last ball fills the lanes that are left over. */
    scene->cloud_count = (kept + SKI_LANES - 1) / SKI_LANES;
    for (uint32_t i = 0; i < scene->cloud_count * SKI_LANES; i++) {
        const ski_smoke *smoke = &scene->smokes[i < kept ? i : kept - 1];
        ski_cloud *cloud = &scene->clouds[i / SKI_LANES];
        cloud->x[i % SKI_LANES] = smoke->centre.x;
        cloud->y[i % SKI_LANES] = smoke->centre.y;
        cloud->z[i % SKI_LANES] = smoke->centre.z;
        cloud->radius_squared[i % SKI_LANES] = smoke->radius * smoke->radius;
    }
}

static ski_vector4 centres_from(const ski_cloud *cloud, sk_vec3 point)
{
    return ski_v4_sub(ski_v4_load(cloud->x, cloud->y, cloud->z), ski_v4_all(point));
}

static bool any_holds(const ski_cloud *cloud, ski_vector4 offset)
{
    return ski_f4_at_most(ski_f4_load(cloud->radius_squared), ski_v4_dot(offset, offset)) !=
           SKI_ALL_LANES;
}

bool ski_scene_in_smoke(const ski_scene *scene, sk_vec3 point)
{
    for (uint32_t i = 0; i < scene->cloud_count; i++) {
        if (any_holds(&scene->clouds[i], centres_from(&scene->clouds[i], point))) {
            return true;
        }
    }
    return false;
}

bool ski_scene_smoke_between(const ski_scene *scene, sk_vec3 from, sk_vec3 to)
{
    sk_vec3 along = sk_sub(to, from);
    float length_squared = sk_dot(along, along);
    if (scene->cloud_count == 0 || length_squared <= SKI_SMOKE_SHOWS_M * SKI_SMOKE_SHOWS_M) {
        return false;
    }

    ski_vector4 shares = ski_v4_all(sk_scale(along, 1.0f / length_squared));
    for (uint32_t i = 0; i < scene->cloud_count; i++) {
        ski_vector4 centres = centres_from(&scene->clouds[i], from);
        ski_float4 share = ski_f4_max(ski_v4_dot(centres, shares), ski_f4_all(0.0f));
        ski_vector4 nearest = ski_v4_scale(ski_v4_all(along), ski_f4_min(share, ski_f4_all(1.0f)));
        if (any_holds(&scene->clouds[i], ski_v4_sub(centres, nearest))) {
            return true;
        }
    }
    return false;
}
