#include "import/quake/face.h"

#include <skirmish/vec3.h>

#include <string.h>

#define ON_PLANE_METRES 0.0002
#define SLIVER_METRES 0.001f

/* Corners are rounded to this, so that faces which share one agree on it. */
#define STEPS_A_METRE 65536.0

void skk_face_from_plane(bsp_face *face, sk_plane plane)
{
    static const double signs[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const double normal[3] = {plane.normal.x, plane.normal.y, plane.normal.z};

    /* Span the two axes that the plane faces least, and solve for the third. */
    int facing = 0;
    for (int axis = 1; axis < 3; axis++) {
        if (fabs(normal[axis]) > fabs(normal[facing])) {
            facing = axis;
        }
    }
    int across = (facing + (normal[facing] > 0.0 ? 1 : 2)) % 3;
    int along = 3 - facing - across;

    face->count = 4;
    for (uint32_t i = 0; i < face->count; i++) {
        double *corner = face->corners[i];
        corner[across] = signs[i][0] * SK_MAX_COORDINATE;
        corner[along] = signs[i][1] * SK_MAX_COORDINATE;
        corner[facing] =
            (plane.offset - normal[across] * corner[across] - normal[along] * corner[along]) /
            normal[facing];
    }
}

static double height_over(sk_plane plane, const double point[3])
{
    double height = plane.normal.x * point[0] + plane.normal.y * point[1] +
                    plane.normal.z * point[2] - plane.offset;
    return fabs(height) < ON_PLANE_METRES ? 0.0 : height;
}

static void add_corner(bsp_face *face, const double from[3], const double to[3], double share)
{
    if (face->count == BSP_MAX_FACE_CORNERS) {
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        face->corners[face->count][axis] = from[axis] + (to[axis] - from[axis]) * share;
    }
    face->count++;
}

void skk_face_cut(bsp_face *face, sk_plane plane)
{
    bsp_face kept;
    kept.count = 0;

    for (uint32_t i = 0; i < face->count; i++) {
        const double *from = face->corners[i];
        const double *to = face->corners[(i + 1) % face->count];
        double from_height = height_over(plane, from);
        double to_height = height_over(plane, to);

        if (from_height <= 0.0) {
            add_corner(&kept, from, to, 0.0);
        }
        if (from_height * to_height < 0.0) {
            add_corner(&kept, from, to, from_height / (from_height - to_height));
        }
    }

    face->count = kept.count >= 3 ? kept.count : 0;
    memcpy(face->corners, kept.corners, face->count * sizeof kept.corners[0]);
}

static float rounded(double metres)
{
    return (float)(floor(metres * STEPS_A_METRE + 0.5) / STEPS_A_METRE);
}

sk_vec3 skk_face_corner(const bsp_face *face, uint32_t index)
{
    const double *corner = face->corners[index];
    return sk_v3(rounded(corner[0]), rounded(corner[1]), rounded(corner[2]));
}

float skk_face_area(const bsp_face *face)
{
    float area = 0.0f;
    for (uint32_t i = 2; i < face->count; i++) {
        sk_vec3 first = skk_face_corner(face, 0);
        area += 0.5f * sk_length(sk_cross(sk_sub(skk_face_corner(face, i - 1), first),
                                          sk_sub(skk_face_corner(face, i), first)));
    }
    return area;
}

bool skk_face_is_sliver(const bsp_face *face)
{
    float length = 0.0f;
    for (uint32_t i = 1; i < face->count; i++) {
        length = sk_max(length, sk_distance(skk_face_corner(face, 0), skk_face_corner(face, i)));
    }
    return skk_face_area(face) <= length * SLIVER_METRES;
}
