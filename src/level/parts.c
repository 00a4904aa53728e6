#include "level/parts.h"

#include "base/memory.h"
#include "base/sized.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

/* Far above real use, and low enough that sums and squares stay finite. */
#define MAX_QUANTITY 1e6f
#define MIN_DIVISOR 0.01f
#define MAX_BODY_SIZE_M 100.0f
#define MIN_BODY_SIZE_M 0.01f

#define IN_BOUNDS "finite and within 32768 m of the origin"

#define COPY_ARRAY(allocator, to, from)                                                          \
    ((from).count == 0 || (SKI_RESERVE(allocator, to, (from).count) &&                           \
                           (memcpy((to).items, (from).items, (from).count * sizeof *(to).items), \
                            (to).count = (from).count, true)))

void sk_body_init(sk_body *body, uint32_t size)
{
    sk_body defaults = {
        .radius = 0.47f,
        .height = 1.75f,
        .eye_height = 1.56f,
        .step_height = 0.5625f,
        .max_slope = 45.0f * SK_DEGREE,
        .run_speed = 10.0f,
        .jump_speed = 8.44f,
        .gravity = 25.0f,
        .air_acceleration = 10.0f,
        .max_drop = 12.0f,
    };
    ski_sized_init(body, size, &defaults, sizeof defaults);
}

void sk_link_init(sk_link *link, uint32_t size)
{
    sk_link defaults = {.kind = SK_LINK_WALK, .mover = SK_NONE};
    ski_sized_init(link, size, &defaults, sizeof defaults);
}

void sk_point_init(sk_point *point, uint32_t size)
{
    sk_point defaults = {.kind = SK_POINT_SPAWN, .weight = 1.0f};
    ski_sized_init(point, size, &defaults, sizeof defaults);
}

void sk_volume_init(sk_volume *volume, uint32_t size)
{
    sk_volume defaults = {.kind = SK_VOLUME_HAZARD};
    ski_sized_init(volume, size, &defaults, sizeof defaults);
}

void sk_mover_init(sk_mover *mover, uint32_t size)
{
    sk_mover defaults = {.kind = SK_MOVER_DOOR, .speed = 3.0f, .wait_s = 2.0f};
    ski_sized_init(mover, size, &defaults, sizeof defaults);
}

static bool is_between(float value, float low, float high)
{
    return value >= low && value <= high;
}

bool ski_is_quantity(float value)
{
    return is_between(value, 0.0f, MAX_QUANTITY);
}

static bool is_positive(float value)
{
    return value > 0.0f && value <= MAX_QUANTITY;
}

bool ski_is_box(sk_vec3 min, sk_vec3 max)
{
    return sk_in_bounds(min) && sk_in_bounds(max) && min.x <= max.x && min.y <= max.y &&
           min.z <= max.z;
}

const char *ski_body_fault(const sk_body *body)
{
    if (!is_between(body->radius, MIN_BODY_SIZE_M, MAX_BODY_SIZE_M) ||
        !is_between(body->height, MIN_BODY_SIZE_M, MAX_BODY_SIZE_M)) {
        return "radius and height must be from 0.01 to 100 m";
    }
    if (!is_between(body->eye_height, 0.0f, MAX_BODY_SIZE_M) ||
        !is_between(body->step_height, 0.0f, MAX_BODY_SIZE_M)) {
        return "eye_height and step_height must be from 0 to 100 m";
    }
    if (!is_between(body->max_slope, 0.0f, SK_PI / 2.0f)) {
        return "max_slope must be from 0 to 90 degrees, in radians";
    }
    if (!is_between(body->run_speed, MIN_DIVISOR, MAX_QUANTITY) ||
        !is_between(body->gravity, MIN_DIVISOR, MAX_QUANTITY)) {
        return "run_speed and gravity must be from 0.01 to a million";
    }
    if (!ski_is_quantity(body->jump_speed) || !ski_is_quantity(body->air_acceleration) ||
        !ski_is_quantity(body->max_drop)) {
        return "jump_speed, air_acceleration and max_drop must be from 0 to a million";
    }
    return NULL;
}

const char *ski_triangle_fault(const ski_triangle *triangle)
{
    for (uint32_t i = 0; i < 3; i++) {
        if (!sk_in_bounds(triangle->corners[i])) {
            return "its corners must be " IN_BOUNDS;
        }
    }
    if (triangle->mask == 0 || triangle->mask > SK_MASK_SOLID) {
        return "its mask must be one or more of SK_MASK_*";
    }
    return NULL;
}

const char *ski_link_fault(const sk_link *link)
{
    if (link->kind > SK_LINK_SWIM) {
        return "its kind must be one of SK_LINK_*";
    }
    if (!sk_in_bounds(link->start) || !sk_in_bounds(link->end) || !sk_in_bounds(link->via)) {
        return "start, end and via must be " IN_BOUNDS;
    }
    if (!ski_is_quantity(link->speed) || !ski_is_quantity(link->coast_s) ||
        !ski_is_quantity(link->cost)) {
        return "speed, coast_s and cost must be from 0 to a million";
    }
    return NULL;
}

const char *ski_point_fault(const sk_point *point)
{
    if (point->kind > SK_POINT_WAYPOINT) {
        return "its kind must be one of SK_POINT_*";
    }
    if (!sk_in_bounds(point->position)) {
        return "its position must be " IN_BOUNDS;
    }
    if (!ski_is_quantity(fabsf(point->yaw))) {
        return "its yaw must be within a million radians of 0";
    }
    if (!ski_is_quantity(point->weight) || !ski_is_quantity(point->amount)) {
        return "weight and amount must be from 0 to a million";
    }
    if (memchr(point->label, '\0', sizeof point->label) == NULL) {
        return "its label must be at most 31 bytes, and terminated";
    }
    return NULL;
}

const char *ski_volume_fault(const sk_volume *volume)
{
    if (volume->kind > SK_VOLUME_LADDER) {
        return "its kind must be one of SK_VOLUME_*";
    }
    if (!ski_is_box(volume->min, volume->max)) {
        return "min must not exceed max, and both must be " IN_BOUNDS;
    }
    if (!sk_in_bounds(volume->vector)) {
        return "its vector must be " IN_BOUNDS;
    }
    if (!ski_is_quantity(fabsf(volume->yaw))) {
        return "its yaw must be within a million radians of 0";
    }
    if (!isfinite(volume->damage) || volume->damage < 0.0f) {
        return "its damage must be finite and not negative";
    }
    return NULL;
}

const char *ski_plane_fault(const sk_plane *plane)
{
    float length = sk_length(plane->normal);
    if (!is_between(length, 1.0f / MAX_QUANTITY, MAX_QUANTITY)) {
        return "the normal of a plane must be finite and not zero";
    }
    if (!ski_is_quantity(fabsf(plane->offset / length))) {
        return "a plane must pass within a million metres of the origin";
    }
    return NULL;
}

const char *ski_mover_fault(const sk_mover *mover)
{
    if (mover->kind > SK_MOVER_SHUTTLE) {
        return "its kind must be one of SK_MOVER_*";
    }
    if (!sk_in_bounds(mover->travel)) {
        return "its travel must be " IN_BOUNDS;
    }
    if (!is_positive(mover->speed) || !ski_is_quantity(mover->wait_s)) {
        return "speed must be above 0, wait_s at least 0, and both at most a million";
    }
    if (!ski_is_box(mover->trigger_min, mover->trigger_max)) {
        return "trigger_min must not exceed trigger_max, and both must be " IN_BOUNDS;
    }
    return NULL;
}

bool ski_parts_copy(ski_level_parts *to, const ski_level_parts *from, const sk_allocator *allocator)
{
    *to = (ski_level_parts){.body = from->body};
    return COPY_ARRAY(allocator, to->triangles, from->triangles) &&
           COPY_ARRAY(allocator, to->outlines, from->outlines) &&
           COPY_ARRAY(allocator, to->corners, from->corners) &&
           COPY_ARRAY(allocator, to->links, from->links) &&
           COPY_ARRAY(allocator, to->points, from->points) &&
           COPY_ARRAY(allocator, to->waypoints, from->waypoints) &&
           COPY_ARRAY(allocator, to->volumes, from->volumes) &&
           COPY_ARRAY(allocator, to->planes, from->planes) &&
           COPY_ARRAY(allocator, to->movers, from->movers);
}

void ski_parts_free(ski_level_parts *parts, const sk_allocator *allocator)
{
    ski_release(allocator, parts->triangles.items);
    ski_release(allocator, parts->outlines.items);
    ski_release(allocator, parts->corners.items);
    ski_release(allocator, parts->links.items);
    ski_release(allocator, parts->points.items);
    ski_release(allocator, parts->waypoints.items);
    ski_release(allocator, parts->volumes.items);
    ski_release(allocator, parts->planes.items);
    ski_release(allocator, parts->movers.items);
}
