#include "level/funnel.h"

#include "level/walk.h"

#define SAME_PLACE_M 0.001f

/* More polygons than this round one corner are taken for a wall. */
#define MAX_FAN 16U

/* A corner of a polygon, or with SK_NONE for `corner`, the end of a stretch. */
typedef struct bend {
    sk_place place;
    uint32_t corner;
} bend;

typedef struct tracer {
    const sk_level *level;
    const sk_path_query *query;
    sk_corner *corners;
    uint32_t capacity;
    sk_path *path;
    sk_place last; /* the last corner written */
    bend held;     /* a bend that the next one may make needless, if `is_holding` */
    bool is_holding;
} tracer;

/* One side of the funnel. */
typedef struct side {
    sk_vec3 offset; /* from the apex */
    uint32_t step;  /* of the portal that it belongs to */
} side;

static void write_corner(tracer *trace, sk_place place, uint32_t link, float cost)
{
    if (trace->path->corner_count < trace->capacity) {
        trace->corners[trace->path->corner_count++] = (sk_corner){place.position, link};
    } else {
        trace->path->has_more = 1;
    }
    trace->path->length += cost;
    trace->last = place;
}

static void run_to(tracer *trace, sk_place place, uint32_t link)
{
    write_corner(trace, place, link, sk_distance(trace->last.position, place.position));
}

static bool is_same_place(sk_vec3 a, sk_vec3 b)
{
    sk_vec3 gap = sk_sub(a, b);
    return ski_flat_dot(gap, gap) < SAME_PLACE_M * SAME_PLACE_M;
}

static uint32_t nearest_corner(const ski_polygon *polygon, sk_vec3 position)
{
    uint32_t nearest = 0;
    float nearest_squared = INFINITY;
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        sk_vec3 gap = sk_sub(polygon->corners[i], position);
        if (ski_flat_dot(gap, gap) < nearest_squared) {
            nearest_squared = ski_flat_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

/* Whether there is mesh all round a bend, as at the corner of a tile in a field. */
static bool is_in_the_open(const sk_level *level, bend at)
{
    uint32_t polygon = at.place.polygon;
    uint32_t corner = at.corner;

    for (uint32_t i = 0; i < MAX_FAN; i++) {
        polygon = level->polygons.items[polygon].neighbours[corner];
        if (polygon == SK_NONE || polygon == at.place.polygon) {
            return polygon != SK_NONE;
        }
        corner = nearest_corner(&level->polygons.items[polygon], at.place.position);
    }
    return false;
}

static bool can_cut_across(const tracer *trace, sk_place to)
{
    const sk_level *level = trace->level;
    float max_area_cost = sk_min(ski_metre_cost(level, trace->query, trace->last.polygon),
                                 ski_metre_cost(level, trace->query, to.polygon));
    sk_place reached;
    return ski_walk(level, trace->last, to.position, trace->query, max_area_cost, &reached) &&
           fabsf(reached.position.y - to.position.y) < level->parts.body.height / 2.0f;
}

/* A bend in the open comes from the choice of polygons, not from an obstacle, so it is held back
 * and dropped if the way to the next one is straight. */
static void pass_bend(tracer *trace, bend next)
{
    if (trace->is_holding && !can_cut_across(trace, next.place)) {
        run_to(trace, trace->held.place, SK_NONE);
    }

    trace->held = next;
    trace->is_holding = next.corner != SK_NONE && is_in_the_open(trace->level, next);
    if (next.corner != SK_NONE && !trace->is_holding) {
        run_to(trace, next.place, SK_NONE);
    }
}

/* An end of the edge at a step of a stretch. After the last edge comes the stretch's own end. */
static inline bend portal_end(const sk_level *level, const ski_route *stretch, uint32_t step,
                              bool is_left)
{
    if (step == stretch->crossing_count) {
        return (bend){stretch->end, SK_NONE};
    }

    const ski_crossing *crossing = &level->graph.crossings[stretch->crossings[step]];
    const ski_polygon *polygon = &level->polygons.items[crossing->from];
    uint32_t corner =
        is_left ? ski_next_corner(crossing->edge, polygon->corner_count) : crossing->edge;
    return (bend){{polygon->corners[corner], crossing->from}, corner};
}

/* Narrows a funnel from `apex` through the portals from `*step` on, until one side crosses the
 * other. Returns the bend that this makes, and moves `*step` past it. */
static bend next_bend(const sk_level *level, const ski_route *stretch, sk_vec3 apex, uint32_t *step)
{
    side left = {.step = *step};
    side right = left;

    for (uint32_t i = *step; i <= stretch->crossing_count; i++) {
        sk_vec3 new_left = sk_sub(portal_end(level, stretch, i, true).place.position, apex);
        sk_vec3 new_right = sk_sub(portal_end(level, stretch, i, false).place.position, apex);

        /* A portal that the apex lies on, or a hair beyond, has been passed already. */
        bool is_first = i == *step;
        if (is_first && i < stretch->crossing_count &&
            ski_turn(new_right, new_left) <= SAME_PLACE_M * sk_flat_distance(new_left, new_right) &&
            ski_flat_dot(new_right, new_left) <=
                SKI_FLAT_TOLERANCE_M * sk_flat_distance(new_left, new_right)) {
            (*step)++;
            continue;
        }

        if (!is_first && ski_turn(left.offset, new_right) > 0.0f &&
            ski_turn(right.offset, new_right) >= 0.0f) {
            *step = left.step + 1;
            return portal_end(level, stretch, left.step, true);
        }
        if (!is_first && ski_turn(right.offset, new_left) < 0.0f &&
            ski_turn(left.offset, new_left) <= 0.0f) {
            *step = right.step + 1;
            return portal_end(level, stretch, right.step, false);
        }

        if (is_first || ski_turn(right.offset, new_right) >= 0.0f) {
            right = (side){new_right, i};
        }
        if (is_first || ski_turn(left.offset, new_left) <= 0.0f) {
            left = (side){new_left, i};
        }
    }
    return (bend){stretch->end, SK_NONE};
}

/* Writes the corners of a stretch with no links in it. `link` is the one that follows. */
static void trace_stretch(tracer *trace, const ski_route *stretch, uint32_t link)
{
    sk_vec3 apex = stretch->start.position;
    uint32_t step = 0;
    bend next;

    do {
        next = next_bend(trace->level, stretch, apex, &step);
        bool is_repeat = is_same_place(next.place.position, apex) ||
                         is_same_place(next.place.position, stretch->end.position);
        if (next.corner == SK_NONE || !is_repeat) {
            pass_bend(trace, next);
        }
        apex = next.place.position;
    } while (next.corner != SK_NONE);

    run_to(trace, stretch->end, link);
}

void ski_pull_tight(const ski_search *search, const sk_path_query *query, const ski_route *route,
                    sk_corner *corners, uint32_t capacity, sk_path *path)
{
    tracer trace = {
        .level = search->level, .query = query, .capacity = capacity, .last = route->start};
    trace.corners = corners;
    trace.path = path;
    ski_route stretch = {.start = route->start, .crossings = route->crossings};

    for (uint32_t i = 0; i < route->crossing_count; i++) {
        const ski_crossing *crossing = ski_search_crossing(search, route->crossings[i]);
        if (crossing->link == SK_NONE) {
            stretch.crossing_count++;
            continue;
        }

        stretch.end = (sk_place){crossing->start, crossing->from};
        trace_stretch(&trace, &stretch, crossing->link);

        stretch = (ski_route){.start = {crossing->end, crossing->to},
                              .crossings = &route->crossings[i + 1]};
        write_corner(&trace, stretch.start, SK_NONE, crossing->cost);
    }

    stretch.end = route->end;
    trace_stretch(&trace, &stretch, SK_NONE);
    path->end = route->end.position;
}
