#include "embree/embree_scene.h"

#include "support/testing.h"

#include <skirmish/vec3.h>

/* Returns how many triangles have a bit of `mask`, and copies their corners unless given NULL. */
static uint32_t gather_corners(const sk_level *level, uint32_t mask, sk_vec3 *corners)
{
    uint32_t count = 0;
    sk_triangle triangle = {.size = sizeof triangle};
    for (uint32_t i = 0; sk_level_get_triangle(level, i, &triangle) == SK_OK; i++) {
        if ((triangle.mask & mask) == 0) {
            continue;
        }
        if (corners != NULL) {
            memcpy(&corners[3 * count], triangle.corners, sizeof triangle.corners);
        }
        count++;
    }
    return count;
}

RTCScene make_embree_scene(const sk_level *level, uint32_t mask)
{
    RTCDevice device = rtcNewDevice("threads=1");
    require(device != NULL);

    uint32_t count = gather_corners(level, mask, NULL);
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    sk_vec3 *corners = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                               sizeof *corners, 3 * count);
    uint32_t *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                3 * sizeof *indices, count);
    require(corners != NULL && indices != NULL);

    gather_corners(level, mask, corners);
    for (uint32_t i = 0; i < 3 * count; i++) {
        indices[i] = i;
    }
    rtcCommitGeometry(mesh);

    RTCScene scene = rtcNewScene(device);
    rtcSetSceneBuildQuality(scene, RTC_BUILD_QUALITY_HIGH);
    rtcAttachGeometry(scene, mesh);
    rtcCommitScene(scene);
    require(rtcGetDeviceError(device) == RTC_ERROR_NONE);

    rtcReleaseGeometry(mesh);
    rtcReleaseDevice(device);
    return scene;
}

static struct RTCRay ray_between(sk_vec3 from, sk_vec3 to)
{
    sk_vec3 motion = sk_sub(to, from);
    return (struct RTCRay){.org_x = from.x,
                           .org_y = from.y,
                           .org_z = from.z,
                           .dir_x = motion.x,
                           .dir_y = motion.y,
                           .dir_z = motion.z,
                           .tfar = 1.0f,
                           .mask = UINT32_MAX};
}

bool embree_blocked(RTCScene scene, sk_vec3 from, sk_vec3 to)
{
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);

    struct RTCRay ray = ray_between(from, to);
    rtcOccluded1(scene, &context, &ray);
    return ray.tfar < 0.0f;
}

float embree_fraction(RTCScene scene, sk_vec3 from, sk_vec3 to)
{
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);

    struct RTCRayHit query = {.ray = ray_between(from, to), .hit.geomID = RTC_INVALID_GEOMETRY_ID};
    rtcIntersect1(scene, &context, &query);
    return query.ray.tfar;
}
