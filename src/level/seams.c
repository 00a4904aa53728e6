#include "level/seams.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/box_tree.h"
#include "level/polygon.h"

/* Edges that match this well are joined first, so that looser matches cannot take their place. */
#define EXACT_TOLERANCE_M 0.001f

/* A shorter seam is only two corners touching, unless it is most of both edges. */
#define MIN_SEAM_M 0.05f
#define MOST 0.9f

/* A real mesh needs some tens of steps an edge. A heap of polygons would need them all squared. */
#define BASE_WORK 50000000U
#define WORK_PER_EDGE 256U

typedef struct edge {
    uint32_t index;
    sk_vec3 start;
    sk_vec3 end;
    sk_vec3 slope; /* the change for each flat metre */
    float length;  /* flat */
} edge;

typedef struct joiner {
    ski_seams *seams;
    const ski_level_parts *parts;
    const sk_allocator *allocator;
    ski_box_tree tree;
    float flat_tolerance;
    float height_tolerance;
    int64_t work_left;
} joiner;

static ski_extent extent_of_outline(const void *items, uint32_t index)
{
    const ski_level_parts *parts = items;
    const ski_outline *outline = &parts->outlines.items[index];
    return ski_extent_with(SKI_NO_EXTENT, &parts->corners.items[outline->first_corner],
                           outline->corner_count);
}

static edge edge_of(const ski_level_parts *parts, const ski_outline *outline, uint32_t corner)
{
    const sk_vec3 *corners = &parts->corners.items[outline->first_corner];
    edge result = {
        .index = outline->first_corner + corner,
        .start = corners[corner],
        .end = corners[ski_next_corner(corner, outline->corner_count)],
    };
    result.length = sk_flat_distance(result.start, result.end);
    result.slope = sk_scale(sk_sub(result.end, result.start), 1.0f / result.length);
    return result;
}

static float metres_along(const edge *line, sk_vec3 offset_from_start)
{
    return ski_flat_dot(offset_from_start, line->slope);
}

/* From the start of `theirs` to the point some metres along `ours`. */
static sk_vec3 offset_between(const edge *ours, float metres, const edge *theirs)
{
    return sk_add_scaled(sk_sub(ours->start, theirs->start), ours->slope, metres);
}

static float height_over(const edge *ours, float metres, const edge *theirs)
{
    sk_vec3 offset = offset_between(ours, metres, theirs);
    return offset.y - theirs->slope.y * metres_along(theirs, offset);
}

/* Shortens a seam to where the heights agree, as at the foot of a ramp that runs beside a floor. */
static bool clip_to_height(ski_seam *seam, const edge *ours, const edge *theirs, float tolerance)
{
    float first = height_over(ours, seam->start, theirs);
    float last = height_over(ours, seam->end, theirs);
    if (sk_min(first, last) > tolerance || sk_max(first, last) < -tolerance) {
        return false;
    }

    float length = seam->end - seam->start;
    if (fabsf(first) > tolerance) {
        seam->start += length * (fabsf(first) - tolerance) / fabsf(last - first);
    }
    if (fabsf(last) > tolerance) {
        seam->end -= length * (fabsf(last) - tolerance) / fabsf(last - first);
    }
    return true;
}

/* Writes both sides of the stretch that two edges share, if there is one. */
static bool match(const joiner *join, const edge *ours, const edge *theirs, ski_seam sides[2])
{
    ski_seam seam = {
        .start = sk_max(metres_along(ours, sk_sub(theirs->end, ours->start)), 0.0f),
        .end = sk_min(metres_along(ours, sk_sub(theirs->start, ours->start)), ours->length),
    };
    float min_length = sk_min(MIN_SEAM_M, MOST * sk_max(ours->length, theirs->length));
    if (seam.end - seam.start < min_length) {
        return false;
    }

    /* An exact match has to hold all along, or it would take the place of a longer, looser one. */
    ski_seam whole = seam;
    bool is_exact_pass = join->flat_tolerance == EXACT_TOLERANCE_M;
    if (!clip_to_height(&seam, ours, theirs, join->height_tolerance) ||
        seam.end - seam.start < (is_exact_pass ? whole.end - whole.start : min_length)) {
        return false;
    }

    sk_vec3 first = offset_between(ours, seam.start, theirs);
    sk_vec3 last = offset_between(ours, seam.end, theirs);
    sides[0] = seam;
    sides[1] = (ski_seam){.start = metres_along(theirs, last), .end = metres_along(theirs, first)};
    return fabsf(ski_turn(theirs->slope, first)) <= join->flat_tolerance &&
           fabsf(ski_turn(theirs->slope, last)) <= join->flat_tolerance;
}

/* Where a side belongs in an edge's list, or NULL when that stretch is taken. */
static uint32_t *find_room(joiner *join, uint32_t edge_index, const ski_seam *side)
{
    uint32_t *slot = &join->seams->first[edge_index];
    while (*slot != SK_NONE) {
        ski_seam *other = &join->seams->sides.items[*slot];
        float shorter = sk_min(side->end - side->start, other->end - other->start);
        float slack = sk_min(SKI_FLAT_TOLERANCE_M, shorter / 4.0f);

        if (side->end <= other->start + slack) {
            break;
        }
        if (side->start < other->end - slack) {
            return NULL;
        }
        slot = &other->next;
        join->work_left--;
    }
    return slot;
}

/* False when memory runs out. */
static bool join_edges(joiner *join, const edge *ours, const edge *theirs)
{
    ski_seams *seams = join->seams;
    ski_seam sides[2];
    if (!match(join, ours, theirs, sides)) {
        return true;
    }
    if (!SKI_RESERVE(join->allocator, seams->sides, 2)) {
        return false;
    }

    uint32_t *slots[] = {find_room(join, ours->index, &sides[0]),
                         find_room(join, theirs->index, &sides[1])};
    for (uint32_t i = 0; i < 2 && slots[0] != NULL && slots[1] != NULL; i++) {
        sides[i].next = *slots[i];
        *slots[i] = seams->sides.count;
        seams->sides.items[seams->sides.count++] = sides[i];
    }
    return true;
}

static bool is_wholly_joined(const ski_seams *seams, const edge *line)
{
    if (seams->first[line->index] == SK_NONE) {
        return false;
    }
    const ski_seam *seam = &seams->sides.items[seams->first[line->index]];
    return seam->end - seam->start >= line->length - EXACT_TOLERANCE_M;
}

/* Joins an edge to those of later outlines. False when memory runs out. */
static bool join_to_later(joiner *join, uint32_t outline, const edge *ours)
{
    sk_vec3 margin = sk_v3(join->flat_tolerance, join->height_tolerance, join->flat_tolerance);
    ski_extent around = {sk_sub(sk_lowest(ours->start, ours->end), margin),
                         sk_add(sk_highest(ours->start, ours->end), margin)};
    uint32_t cursor = 0;

    while (!is_wholly_joined(join->seams, ours) && join->work_left > 0) {
        uint32_t found = ski_box_tree_next(&join->tree, &around, &cursor);
        if (found == SK_NONE) {
            break;
        }

        const ski_outline *other = &join->parts->outlines.items[found];
        join->work_left -= other->corner_count;
        for (uint32_t i = 0; found > outline && i < other->corner_count; i++) {
            edge theirs = edge_of(join->parts, other, i);
            if (!join_edges(join, ours, &theirs)) {
                return false;
            }
        }
    }
    return true;
}

static sk_status join_all(joiner *join, float flat_tolerance, float height_tolerance,
                          sk_error *error)
{
    join->flat_tolerance = flat_tolerance;
    join->height_tolerance = height_tolerance;

    for (uint32_t i = 0; i < join->parts->outlines.count; i++) {
        const ski_outline *outline = &join->parts->outlines.items[i];
        for (uint32_t corner = 0; corner < outline->corner_count; corner++) {
            edge ours = edge_of(join->parts, outline, corner);
            if (!join_to_later(join, i, &ours)) {
                return SK_OUT_OF_MEMORY;
            }
        }
        if (join->work_left <= 0) {
            return ski_fail(error, SK_FULL, "polygon %u: too many polygons overlap around it", i);
        }
    }
    return SK_OK;
}

sk_status ski_seams_find(ski_seams *seams, const ski_level_parts *parts,
                         const sk_allocator *allocator, sk_error *error)
{
    uint32_t edge_count = parts->corners.count;
    *seams = (ski_seams){.first = ski_allocate(allocator, edge_count, sizeof *seams->first)};
    if (seams->first == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < edge_count; i++) {
        seams->first[i] = SK_NONE;
    }

    joiner join = {.seams = seams, .parts = parts, .allocator = allocator};
    join.work_left = BASE_WORK + (int64_t)WORK_PER_EDGE * edge_count;

    sk_status status = SK_OUT_OF_MEMORY;
    if (ski_box_tree_build(&join.tree, parts->outlines.count, extent_of_outline, parts,
                           allocator)) {
        status = join_all(&join, EXACT_TOLERANCE_M, EXACT_TOLERANCE_M, error);
    }
    if (status == SK_OK) {
        float step = parts->body.step_height + SKI_FLAT_TOLERANCE_M;
        status = join_all(&join, SKI_FLAT_TOLERANCE_M, step, error);
    }
    ski_release(allocator, join.tree.nodes);
    return status;
}

void ski_seams_free(ski_seams *seams, const sk_allocator *allocator)
{
    ski_release(allocator, seams->sides.items);
    ski_release(allocator, seams->first);
}
