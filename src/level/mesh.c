/* Turns outlines into polygons whose edges each have one neighbour or none: an outline gains a
 * corner wherever a seam begins or ends, and is cut like a cake if it then has too many. */
#include "base/memory.h"
#include "level/level.h"
#include "level/seams.h"

/* A slice has the centre for one corner, and one more corner than it has edges on the rim. */
#define MAX_SLICE_EDGES (SK_MAX_POLYGON_CORNERS - 2)

/* A corner of an outline, and what lies along the edge after it. */
typedef struct rim_corner {
    sk_vec3 position;
    uint32_t seam; /* or SK_NONE */
} rim_corner;

typedef struct polygon_edge {
    uint32_t polygon;
    uint32_t edge;
} polygon_edge;

typedef struct cutter {
    sk_level *level;
    ski_seams seams;
    polygon_edge *seam_edges; /* what became of each side of each seam */
    SKI_ARRAY(rim_corner) rim;
} cutter;

static bool add_rim_corner(cutter *cut, sk_vec3 start, sk_vec3 end, float share, uint32_t seam)
{
    rim_corner corner = {share > 0.0f ? sk_lerp(start, end, share) : start, seam};
    return SKI_PUSH(&cut->level->allocator, cut->rim, corner);
}

static bool trace_edge(cutter *cut, sk_vec3 start, sk_vec3 end, uint32_t first_seam)
{
    float length = sk_flat_distance(start, end);
    float reached = 0.0f;

    for (uint32_t i = first_seam; i != SK_NONE; i = cut->seams.sides.items[i].next) {
        const ski_seam *seam = &cut->seams.sides.items[i];
        if (seam->start - reached > SKI_FLAT_TOLERANCE_M) {
            if (!add_rim_corner(cut, start, end, reached / length, SK_NONE)) {
                return false;
            }
            reached = seam->start;
        }
        if (!add_rim_corner(cut, start, end, reached / length, i)) {
            return false;
        }
        reached = seam->end;
    }

    bool ends_in_wall = first_seam == SK_NONE || length - reached > SKI_FLAT_TOLERANCE_M;
    return !ends_in_wall || add_rim_corner(cut, start, end, reached / length, SK_NONE);
}

/* Appends a polygon that starts with a run of the rim's edges. NULL when memory runs out. */
static ski_polygon *add_polygon(cutter *cut, uint32_t area, uint32_t first, uint32_t edge_count)
{
    sk_level *level = cut->level;
    ski_polygon polygon = {.corner_count = edge_count, .area = area};

    for (uint32_t i = 0; i < SK_MAX_POLYGON_CORNERS; i++) {
        polygon.neighbours[i] = SK_NONE;
    }
    for (uint32_t i = 0; i < edge_count; i++) {
        const rim_corner *corner = &cut->rim.items[first + i];
        polygon.corners[i] = corner->position;
        if (corner->seam != SK_NONE) {
            cut->seam_edges[corner->seam] = (polygon_edge){level->polygons.count, i};
        }
    }

    if (!SKI_PUSH(&level->allocator, level->polygons, polygon)) {
        return NULL;
    }
    return &level->polygons.items[level->polygons.count - 1];
}

/* How many of the rim's edges a slice can take and stay convex. */
static uint32_t slice_width(const cutter *cut, sk_vec3 centre, uint32_t first)
{
    sk_vec3 first_spoke = sk_sub(cut->rim.items[first].position, centre);
    uint32_t width = 1;

    while (width < MAX_SLICE_EDGES && first + width < cut->rim.count) {
        sk_vec3 end = cut->rim.items[ski_next_corner(first + width, cut->rim.count)].position;
        if (ski_turn(first_spoke, sk_sub(end, centre)) < 0.0f) {
            break;
        }
        width++;
    }
    return width;
}

static bool add_slices(cutter *cut, uint32_t area, sk_vec3 centre)
{
    sk_level *level = cut->level;
    uint32_t first_slice = level->polygons.count;

    for (uint32_t first = 0; first < cut->rim.count;) {
        uint32_t width = slice_width(cut, centre, first);
        ski_polygon *slice = add_polygon(cut, area, first, width);
        if (slice == NULL) {
            return false;
        }
        first += width;
        slice->corners[slice->corner_count++] = cut->rim.items[first % cut->rim.count].position;
        slice->corners[slice->corner_count++] = centre;
    }

    uint32_t last_slice = level->polygons.count - 1;
    for (uint32_t i = first_slice; i <= last_slice; i++) {
        ski_polygon *slice = &level->polygons.items[i];
        slice->neighbours[slice->corner_count - 2] = i < last_slice ? i + 1 : first_slice;
        slice->neighbours[slice->corner_count - 1] = i > first_slice ? i - 1 : last_slice;
    }
    return true;
}

static bool add_outline(cutter *cut, const ski_outline *outline)
{
    const sk_vec3 *corners = &cut->level->parts.corners.items[outline->first_corner];
    cut->rim.count = 0;

    for (uint32_t i = 0; i < outline->corner_count; i++) {
        sk_vec3 end = corners[ski_next_corner(i, outline->corner_count)];
        if (!trace_edge(cut, corners[i], end, cut->seams.first[outline->first_corner + i])) {
            return false;
        }
    }

    if (cut->rim.count <= SK_MAX_POLYGON_CORNERS) {
        return add_polygon(cut, outline->area, 0, cut->rim.count) != NULL;
    }
    return add_slices(cut, outline->area, ski_centre_of(corners, outline->corner_count));
}

static bool add_outlines(cutter *cut)
{
    sk_level *level = cut->level;
    uint32_t side_count = cut->seams.sides.count;
    cut->seam_edges = ski_allocate(&level->allocator, side_count, sizeof *cut->seam_edges);
    if (cut->seam_edges == NULL ||
        !SKI_RESERVE(&level->allocator, level->polygons, level->parts.outlines.count)) {
        return false;
    }

    for (uint32_t i = 0; i < level->parts.outlines.count; i++) {
        if (!add_outline(cut, &level->parts.outlines.items[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < side_count; i++) {
        polygon_edge side = cut->seam_edges[i];
        level->polygons.items[side.polygon].neighbours[side.edge] = cut->seam_edges[i ^ 1].polygon;
    }
    for (uint32_t i = 0; i < level->polygons.count; i++) {
        ski_polygon_finish(&level->polygons.items[i]);
    }
    return true;
}

static ski_extent extent_of_polygon(const void *items, uint32_t index)
{
    const ski_polygon *polygon = (const ski_polygon *)items + index;
    return ski_extent_with(SKI_NO_EXTENT, polygon->corners, polygon->corner_count);
}

sk_status ski_make_mesh(sk_level *level, sk_error *error)
{
    const sk_allocator *allocator = &level->allocator;
    cutter cut = {.level = level};

    sk_status status = ski_seams_find(&cut.seams, &level->parts, allocator, error);
    if (status == SK_OK &&
        !(add_outlines(&cut) &&
          ski_box_tree_build(&level->polygon_tree, level->polygons.count, extent_of_polygon,
                             level->polygons.items, allocator) &&
          ski_shortcuts_build(&level->polygon_shortcuts, &level->polygon_tree, allocator))) {
        status = SK_OUT_OF_MEMORY;
    }

    ski_seams_free(&cut.seams, allocator);
    ski_release(allocator, cut.seam_edges);
    ski_release(allocator, cut.rim.items);
    return status;
}
