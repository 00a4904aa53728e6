#include "bake/draft.h"

#include "bake/mesh.h"

/* In body radii. */
#define EDGE_SPACING 2.2f
#define EDGE_INSET 0.05f
#define INSIDE_MARGIN 1.5f
#define BRINK_DISTANCE 2.5f

static int compare_edges(const void *left, const void *right)
{
    const sk_vec3 *a = &((const skk_edge *)left)->place.position;
    const sk_vec3 *b = &((const skk_edge *)right)->place.position;
    float difference = a->x != b->x ? a->x - b->x : a->z != b->z ? a->z - b->z : a->y - b->y;

    return (difference > 0.0f) - (difference < 0.0f);
}

static bool is_deadly_edge(const skk_course *course, const skk_edge *edge)
{
    sk_vec3 waist = sk_raised(edge->place.position, 0.5f * course->body.height);
    float distance = BRINK_DISTANCE * course->body.radius;

    return skk_course_clearance(course, waist, edge->outward, distance) >= distance &&
           skk_course_is_deadly_below(course, sk_add_scaled(waist, edge->outward, distance),
                                      course->body.max_drop + course->body.height);
}

static void sample_side(skk_draft *draft, uint32_t index, uint32_t side)
{
    sk_polygon *polygon = &draft->floors[index].polygon;
    float radius = draft->course->body.radius;
    sk_vec3 from = polygon->corners[side];
    sk_vec3 to = polygon->corners[(side + 1) % polygon->corner_count];
    sk_vec3 outward = sk_normalized(sk_cross(sk_sub(to, from), sk_v3(0.0f, 1.0f, 0.0f)));
    int count = 1 + (int)(sk_flat_distance(from, to) / (EDGE_SPACING * radius));

    for (int i = 0; i < count; i++) {
        sk_vec3 on_side = sk_lerp(from, to, ((float)i + 0.5f) / (float)count);
        sk_vec3 inward = sk_normalized(sk_sub(skk_polygon_centre(polygon), on_side));
        skk_edge edge = {
            {sk_add_scaled(on_side, inward, EDGE_INSET * radius), index}, outward, polygon->island};

        SKK_DRAFT_PUSH(draft, draft->edges, edge);
        if (polygon->area == SK_AREA_GROUND && is_deadly_edge(draft->course, &edge)) {
            polygon->area = SK_AREA_LEDGE;
        }
    }
}

static bool stands_alone(const sk_polygon *polygon)
{
    bool alone = true;

    for (uint32_t side = 0; side < polygon->corner_count; side++) {
        alone &= polygon->neighbours[side] == SK_NONE;
    }
    return alone;
}

static void sort_out_points(skk_draft *draft)
{
    sk_point point = {.size = sizeof point};
    sk_place place;

    for (uint32_t i = 0; sk_level_get_point(draft->course->level, i, &point) == SK_OK; i++) {
        if (point.kind != SK_POINT_PICKUP && point.kind != SK_POINT_FLAG) {
            continue;
        }

        if (!skk_place_of_point(draft->course, draft->mesh, &point, &place)) {
            SKK_DRAFT_PUSH(draft, draft->hanging, point.position);
        } else if (stands_alone(&draft->floors[place.polygon].polygon)) {
            SKK_DRAFT_PUSH(draft, draft->footholds, place);
        }
    }
}

sk_status skk_draft_open(skk_draft *draft, const skk_course *course, const sk_level *mesh)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(mesh, &info);

    *draft = (skk_draft){.course = course, .mesh = mesh, .floor_count = info.polygon_count};
    draft->floors = calloc(info.polygon_count, sizeof *draft->floors);
    draft->island_rounds = calloc(info.polygon_count, sizeof *draft->island_rounds);
    draft->queue = calloc(info.polygon_count, sizeof *draft->queue);
    draft->mover_offsets = calloc(course->info.mover_count + 1, sizeof *draft->mover_offsets);
    if (!draft->floors || !draft->island_rounds || !draft->queue || !draft->mover_offsets) {
        return SK_OUT_OF_MEMORY;
    }

    for (uint32_t i = 0; i < draft->floor_count; i++) {
        skk_floor *floor = &draft->floors[i];
        *floor = (skk_floor){.polygon.size = sizeof floor->polygon, .first_link = SK_NONE};
        sk_level_get_polygon(mesh, i, &floor->polygon);

        for (uint32_t side = 0; side < floor->polygon.corner_count; side++) {
            if (floor->polygon.neighbours[side] == SK_NONE) {
                sample_side(draft, i, side);
            }
        }
    }

    sort_out_points(draft);
    if (draft->edges.count > 0) {
        qsort(draft->edges.items, draft->edges.count, sizeof *draft->edges.items, compare_edges);
    }
    return draft->ran_out_of_memory ? SK_OUT_OF_MEMORY : SK_OK;
}

void skk_draft_close(skk_draft *draft)
{
    free(draft->floors);
    free(draft->edges.items);
    free(draft->links.items);
    free(draft->footholds.items);
    free(draft->hanging.items);
    free(draft->island_rounds);
    free(draft->mover_offsets);
    free(draft->queue);
}

void skk_draft_add_link(skk_draft *draft, const skk_link *link)
{
    skk_floor *floor = &draft->floors[link->from_polygon];
    skk_link added = *link;

    added.next = floor->first_link;
    SKK_DRAFT_PUSH(draft, draft->links, added);
    if (!draft->ran_out_of_memory) {
        floor->first_link = (uint32_t)draft->links.count - 1;
        skk_draft_reach(draft, link->to_polygon);
    }
}

void skk_draft_reach(skk_draft *draft, uint32_t polygon)
{
    if (!skk_draft_is_reached(draft, polygon)) {
        draft->island_rounds[draft->floors[polygon].polygon.island] = draft->round + 1;
    }
}

bool skk_draft_is_reached(const skk_draft *draft, uint32_t polygon)
{
    return draft->island_rounds[draft->floors[polygon].polygon.island] != 0;
}

bool skk_draft_is_current(const skk_draft *draft, const skk_edge *edge)
{
    return draft->island_rounds[edge->island] == draft->round;
}

bool skk_draft_is_current_floor(const skk_draft *draft, uint32_t polygon)
{
    return draft->island_rounds[draft->floors[polygon].polygon.island] == draft->round;
}

size_t skk_draft_edge_from(const skk_draft *draft, float x)
{
    size_t low = 0;
    size_t high = draft->edges.count;

    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (draft->edges.items[middle].place.position.x < x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static float room_towards(const skk_draft *draft, const sk_place *place, sk_vec3 direction,
                          float limit)
{
    sk_place reached = *place;

    sk_level_walk(draft->mesh, place, sk_add_scaled(place->position, direction, limit), &reached);
    return sk_flat_distance(place->position, reached.position);
}

sk_place skk_draft_inside(const skk_draft *draft, sk_place place)
{
    static const sk_vec3 axes[] = {{0.7071f, 0.0f, 0.7071f},
                                   {0.7071f, 0.0f, -0.7071f},
                                   {1.0f, 0.0f, 0.0f},
                                   {0.0f, 0.0f, 1.0f}};
    float margin = INSIDE_MARGIN * draft->course->body.radius;

    for (size_t i = 0; i < SKK_COUNT_OF(axes); i++) {
        float ahead = room_towards(draft, &place, axes[i], 2.0f * margin);
        float behind = room_towards(draft, &place, sk_scale(axes[i], -1.0f), 2.0f * margin);
        float wanted = sk_min(margin, 0.5f * (ahead + behind));
        float shift = sk_max(wanted - behind, 0.0f) - sk_max(wanted - ahead, 0.0f);

        sk_place before = place;
        sk_level_walk(draft->mesh, &before, sk_add_scaled(before.position, axes[i], shift), &place);
    }
    return place;
}
