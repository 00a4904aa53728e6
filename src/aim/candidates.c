/* From the game's candidates to zones on the screen, with the cheap tests first. */
#include "aim/aim.h"

#include "base/angles.h"
#include "base/sized.h"

#include <string.h>

#define MAX_FRAME_S 10.0f
#define MAX_ANGLE 1e6f
#define CORNERS 8

/* A corner nearer than this, or behind the eye, is drawn as if it were this far ahead. */
#define NEAR_PLANE_M 0.05f

/* The distance at which the outer zone's margin is `outer_margin` times the target's size. */
#define MARGIN_DISTANCE_M 10.0f

/* It stays the default stride however the struct grows, since old programs rely on it. */
#define FIRST_CANDIDATE_BYTES 24

static const sk_aim_frame default_frame = {
    .dt = 1.0f / 60.0f,
    .field_of_view = SK_PI / 2.0f,
    .candidate_stride = FIRST_CANDIDATE_BYTES,
};

void sk_aim_frame_init(sk_aim_frame *frame, uint32_t size)
{
    ski_sized_init(frame, size, &default_frame, sizeof default_frame);
}

static sk_aim_candidate candidate_at(const sk_aim_frame *frame, uint32_t index)
{
    _Static_assert(sizeof(sk_aim_candidate) == FIRST_CANDIDATE_BYTES,
                   "copy no more than the stride, over zeros");

    sk_aim_candidate candidate;
    memcpy(&candidate, (const char *)frame->candidates + (size_t)index * frame->candidate_stride,
           sizeof candidate);
    return candidate;
}

static bool is_angle(float angle)
{
    return fabsf(angle) <= MAX_ANGLE;
}

static bool are_candidates_sound(const sk_aim_frame *frame)
{
    for (uint32_t i = 0; i < frame->candidate_count; i++) {
        sk_aim_candidate candidate = candidate_at(frame, i);
        if (candidate.key == 0 || candidate.unused != 0 || candidate.hitbox_count == 0 ||
            candidate.hitbox_count > SK_MAX_HITBOXES ||
            (uint64_t)candidate.first_hitbox + candidate.hitbox_count > frame->hitbox_count) {
            return false;
        }

        for (uint32_t k = 0; k < candidate.hitbox_count; k++) {
            const sk_hitbox *box = &frame->hitboxes[candidate.first_hitbox + k];
            sk_vec3 half = box->half_size;
            if (!sk_in_bounds(box->centre) || !sk_in_bounds(half) || !is_angle(box->yaw) ||
                sk_min(half.x, sk_min(half.y, half.z)) < 0.0f) {
                return false;
            }
        }
    }
    return true;
}

sk_status ski_read_frame(const sk_aim_frame *given, sk_aim_frame *frame)
{
    *frame = default_frame;
    sk_status status = SKI_READ(*frame, hitboxes, given);
    if (status != SK_OK) {
        return status;
    }
    if (frame->candidate_count > SK_MAX_AIM_CANDIDATES) {
        return SK_FULL;
    }

    bool has_arrays = frame->candidates != NULL && frame->hitboxes != NULL &&
                      frame->candidate_stride >= FIRST_CANDIDATE_BYTES;
    bool sound = frame->dt >= 1e-6f && frame->dt <= MAX_FRAME_S && sk_in_bounds(frame->eye) &&
                 is_angle(frame->yaw) && is_angle(frame->pitch) && is_angle(frame->look_yaw) &&
                 is_angle(frame->look_pitch) && frame->field_of_view >= 1e-3f &&
                 frame->field_of_view < SK_PI - 1e-3f &&
                 (frame->candidate_count == 0 || (has_arrays && are_candidates_sound(frame)));
    return sound ? SK_OK : SK_BAD_ARGUMENT;
}

static ski_camera camera_of(const sk_aim_frame *frame)
{
    float yaw = frame->yaw + frame->look_yaw;
    sk_vec3 forward = sk_direction(yaw, frame->pitch + frame->look_pitch);
    ski_rotation turn = ski_rotation_by(yaw);
    sk_vec3 right = sk_v3(turn.cosine, 0.0f, -turn.sine);
    return (ski_camera){
        frame->eye, forward, right, sk_cross(right, forward), ski_screen_width(frame),
    };
}

/* A candidate's hitboxes, and where their middle is from the eye. */
typedef struct body {
    const sk_hitbox *boxes;
    uint32_t count;
    sk_vec3 offset;
} body;

static body body_of(const sk_aim_frame *frame, const sk_aim_candidate *candidate)
{
    body found = {&frame->hitboxes[candidate->first_hitbox], candidate->hitbox_count, {0, 0, 0}};

    /* Big boxes count for more, so that a swinging arm does not shake the middle. */
    float total = 0.0f;
    for (uint32_t i = 0; i < found.count; i++) {
        sk_vec3 half = found.boxes[i].half_size;
        float weight = half.x * half.y + half.y * half.z + half.z * half.x + 1e-9f;
        total += weight;
        found.offset =
            sk_lerp(found.offset, sk_sub(found.boxes[i].centre, frame->eye), weight / total);
    }
    return found;
}

static bool passes_cheap_tests(const sk_aim *aim, const ski_camera *camera, const body *shape)
{
    float distance = sk_length(shape->offset);
    return sk_dot(shape->offset, camera->forward) > aim->settings.view_cone * distance &&
           distance <= aim->settings.max_distance;
}

static bool is_forbidden(const sk_aim_candidate *candidate)
{
    return (candidate->flags & (SK_CANDIDATE_FRIEND | SK_CANDIDATE_DOWNED)) != 0;
}

sk_status sk_aim_shortlist(const sk_aim *aim, const sk_aim_frame *frame, uint32_t *indices,
                           uint32_t capacity, uint32_t *count)
{
    if (aim == NULL || count == NULL || (indices == NULL && capacity > 0)) {
        return SK_BAD_ARGUMENT;
    }
    *count = 0;

    sk_aim_frame ours;
    sk_status status = ski_read_frame(frame, &ours);
    if (status != SK_OK) {
        return status;
    }

    ski_camera camera = camera_of(&ours);
    for (uint32_t i = 0; i < ours.candidate_count; i++) {
        sk_aim_candidate candidate = candidate_at(&ours, i);
        body shape = body_of(&ours, &candidate);
        if (is_forbidden(&candidate) || !passes_cheap_tests(aim, &camera, &shape)) {
            continue;
        }
        if (*count == capacity) {
            return SK_PARTIAL;
        }
        indices[(*count)++] = i;
    }
    return SK_OK;
}

/* A vector of the world along a box's own axes. */
static sk_vec3 along_axes(sk_vec3 vector, float sine, float cosine)
{
    return sk_v3(vector.x * cosine - vector.z * sine, vector.y,
                 vector.x * sine + vector.z * cosine);
}

/* How far along the centre ray the box is met; INFINITY for a miss. */
static float ray_meets_box(const ski_camera *camera, const sk_hitbox *box)
{
    sk_vec3 offset = sk_sub(camera->eye, box->centre);
    sk_vec3 aside = sk_cross(offset, camera->forward);
    if (sk_dot(aside, aside) > sk_dot(box->half_size, box->half_size)) {
        return INFINITY;
    }

    ski_rotation turn = ski_rotation_by(box->yaw);
    sk_vec3 from = along_axes(offset, turn.sine, turn.cosine);
    sk_vec3 along = along_axes(camera->forward, turn.sine, turn.cosine);

    const float starts[] = {from.x, from.y, from.z};
    const float steps[] = {along.x, along.y, along.z};
    const float halves[] = {box->half_size.x, box->half_size.y, box->half_size.z};

    float enters = 0.0f;
    float leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float step = fabsf(steps[axis]) > 1e-9f ? steps[axis] : 1e-9f;
        float first = (-halves[axis] - starts[axis]) / step;
        float second = (halves[axis] - starts[axis]) / step;
        enters = sk_max(enters, sk_min(first, second));
        leaves = sk_min(leaves, sk_max(first, second));
    }
    return enters <= leaves ? enters : INFINITY;
}

static float ray_meets_body(const ski_camera *camera, const body *shape)
{
    float nearest = INFINITY;
    for (uint32_t i = 0; i < shape->count; i++) {
        nearest = sk_min(nearest, ray_meets_box(camera, &shape->boxes[i]));
    }
    return nearest;
}

/* As the camera sees it: to the right, up and ahead. */
static sk_vec3 in_view(const ski_camera *camera, sk_vec3 vector)
{
    return sk_v3(sk_dot(vector, camera->right), sk_dot(vector, camera->up),
                 sk_dot(vector, camera->forward));
}

static void take_in_box(const ski_camera *camera, const sk_hitbox *box, sk_screen_rect *rect)
{
    static const float signs[3][CORNERS] = {
        {-1, 1, -1, 1, -1, 1, -1, 1}, {-1, -1, 1, 1, -1, -1, 1, 1}, {-1, -1, -1, -1, 1, 1, 1, 1}};

    ski_rotation turn = ski_rotation_by(box->yaw);
    sk_vec3 half = box->half_size;
    sk_vec3 middle = in_view(camera, sk_sub(box->centre, camera->eye));
    sk_vec3 wide = in_view(camera, sk_v3(half.x * turn.cosine, 0.0f, -half.x * turn.sine));
    sk_vec3 high = in_view(camera, sk_v3(0.0f, half.y, 0.0f));
    sk_vec3 deep = in_view(camera, sk_v3(half.z * turn.sine, 0.0f, half.z * turn.cosine));

    /* A loop of its own, so that the compiler does several corners at once. */
    float xs[CORNERS];
    float ys[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        sk_vec3 corner = sk_add_scaled(middle, wide, signs[0][i]);
        corner = sk_add_scaled(corner, high, signs[1][i]);
        corner = sk_add_scaled(corner, deep, signs[2][i]);

        float width = sk_max(corner.z, NEAR_PLANE_M) * camera->screen_width;
        xs[i] = corner.x / width;
        ys[i] = corner.y / width;
    }

    for (int i = 0; i < CORNERS; i++) {
        *rect = (sk_screen_rect){sk_min(rect->left, xs[i]), sk_min(rect->bottom, ys[i]),
                                 sk_max(rect->right, xs[i]), sk_max(rect->top, ys[i])};
    }
}

/* In metres: half the side of a square as large as the hitboxes look from the side. */
static float half_size_of(const sk_hitbox *boxes, uint32_t count)
{
    float area = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 half = boxes[i].half_size;
        area += (half.x + half.z) * 0.5f * half.y;
    }
    return sk_max(sqrtf(area), 1e-3f);
}

/* As a slope from the eye. A target shrinks with its distance, and this only with the root of it.
 */
static float margin_of(const sk_aim *aim, float half_size, float distance)
{
    return ski_preset_of(aim)->outer_margin * half_size / sqrtf(distance * MARGIN_DISTANCE_M);
}

static float size_along_axes(sk_vec3 vector)
{
    return fabsf(vector.x) + fabsf(vector.y) + fabsf(vector.z);
}

/* False when a ball round all the hitboxes, and so the outer zone, is clear of the crosshair. */
static bool may_hold_crosshair(const sk_aim *aim, const ski_camera *camera, const sk_hitbox *boxes,
                               uint32_t count)
{
    float radius = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        radius = sk_max(radius, size_along_axes(sk_sub(boxes[i].centre, boxes[0].centre)) +
                                    size_along_axes(boxes[i].half_size));
    }

    sk_vec3 centre = in_view(camera, sk_sub(boxes[0].centre, camera->eye));
    float nearest = sk_max(centre.z - radius, NEAR_PLANE_M);
    float farthest = sk_max(centre.z + radius, NEAR_PLANE_M);
    float margin = margin_of(aim, half_size_of(boxes, count), nearest);
    return sk_max(fabsf(centre.x), fabsf(centre.y)) <= radius + margin * farthest;
}

static ski_sighting sight(const sk_aim *aim, const ski_camera *camera, const body *shape,
                          uint64_t key)
{
    ski_sighting seen = {
        .key = key,
        .distance = sk_max(sk_length(shape->offset), NEAR_PLANE_M),
        .bearing = {sk_yaw_of(shape->offset), sk_pitch_of(shape->offset)},
        .inner = {INFINITY, INFINITY, -INFINITY, -INFINITY},
    };
    for (uint32_t i = 0; i < shape->count; i++) {
        take_in_box(camera, &shape->boxes[i], &seen.inner);
    }

    float half_size = half_size_of(shape->boxes, shape->count);
    float margin = margin_of(aim, half_size, seen.distance);
    seen.span = half_size / seen.distance + margin;

    margin /= camera->screen_width;
    seen.outer = (sk_screen_rect){seen.inner.left - margin, seen.inner.bottom - margin,
                                  seen.inner.right + margin, seen.inner.top + margin};
    return seen;
}

/* 0 with the crosshair in the middle of the zone, and 1 on its edge. */
static float off_centre(sk_screen_rect zone)
{
    float x = (zone.left + zone.right) / sk_max(zone.right - zone.left, 1e-9f);
    float y = (zone.bottom + zone.top) / sk_max(zone.top - zone.bottom, 1e-9f);
    return sk_max(fabsf(x), fabsf(y));
}

static void weigh(const sk_aim *aim, const ski_sighting *seen, float ray_distance,
                  ski_survey *survey)
{
    if (seen->key == aim->lock.key) {
        survey->target = *seen;
    }
    if (ray_distance < survey->ray_distance) {
        survey->on_ray = *seen;
        survey->ray_distance = ray_distance;
    }
    if (ski_holds_crosshair(seen->outer) &&
        (survey->nearest.key == 0 || off_centre(seen->outer) < off_centre(survey->nearest.outer))) {
        survey->nearest = *seen;
    }
}

/* A standing friend or a visible enemy, who is the target or near the crosshair. */
static bool may_matter(const sk_aim *aim, const ski_camera *camera, const sk_aim_frame *frame,
                       const sk_aim_candidate *candidate)
{
    if ((candidate->flags & SK_CANDIDATE_DOWNED) != 0 ||
        (candidate->flags & (SK_CANDIDATE_FRIEND | SK_CANDIDATE_VISIBLE)) == 0) {
        return false;
    }
    return candidate->key == aim->lock.key ||
           may_hold_crosshair(aim, camera, &frame->hitboxes[candidate->first_hitbox],
                              candidate->hitbox_count);
}

ski_survey ski_survey_candidates(const sk_aim *aim, const sk_aim_frame *frame)
{
    ski_camera camera = camera_of(frame);
    ski_survey survey = {.ray_distance = INFINITY};
    float friend_distance = INFINITY;

    for (uint32_t i = 0; i < frame->candidate_count; i++) {
        sk_aim_candidate candidate = candidate_at(frame, i);
        if (is_forbidden(&candidate)) {
            survey.target_forbidden |= candidate.key == aim->lock.key;
            survey.fired_at_forbidden |= candidate.key == aim->trigger.key;
        }
        if (!may_matter(aim, &camera, frame, &candidate)) {
            continue;
        }

        body shape = body_of(frame, &candidate);
        if (is_forbidden(&candidate)) {
            friend_distance = sk_min(friend_distance, ray_meets_body(&camera, &shape));
        } else if (passes_cheap_tests(aim, &camera, &shape)) {
            ski_sighting seen = sight(aim, &camera, &shape, candidate.key);
            weigh(aim, &seen, ray_meets_body(&camera, &shape), &survey);
        }
    }

    if (friend_distance < survey.ray_distance) {
        survey.on_ray = (ski_sighting){0};
    }
    return survey;
}
