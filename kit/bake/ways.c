/* A rough search of a draft, which tells whether a new link would save anything. The core's own
 * search cannot serve, because a level's links are fixed once it is built. */
#include "bake/draft.h"

typedef struct search {
    skk_draft *draft;
    sk_vec3 goal;
    float limit;
    bool may_leap_far; /* by pads and teleporters, which can cost less than the distance */
    uint32_t first_queued;
    uint32_t queued_count;
} search;

static void arrive(search *way, uint32_t polygon, sk_vec3 entry, float cost)
{
    skk_draft *draft = way->draft;
    skk_floor *floor = &draft->floors[polygon];
    float estimate = cost + sk_flat_distance(entry, way->goal);
    bool is_new = floor->search != draft->search;

    if ((way->may_leap_far ? cost : estimate) > way->limit ||
        (!is_new && estimate > floor->cost + sk_flat_distance(floor->entry, way->goal) - 0.1f)) {
        return;
    }

    if (is_new || !floor->is_queued) {
        draft->queue[(way->first_queued + way->queued_count++) % draft->floor_count] = polygon;
    }
    floor->search = draft->search;
    floor->is_queued = true;
    floor->cost = cost;
    floor->entry = entry;
}

/* The point of a side by which the way from `from` to `goal` is shortest. */
static sk_vec3 crossing(sk_vec3 first, sk_vec3 second, sk_vec3 from, sk_vec3 goal)
{
    sk_vec3 side = sk_flat(sk_sub(second, first));
    float from_off = fabsf(sk_cross(side, sk_sub(from, first)).y);
    float goal_off = fabsf(sk_cross(side, sk_sub(goal, first)).y);
    sk_vec3 between = sk_lerp(from, goal, from_off / (from_off + goal_off + 1e-6f));
    float share = sk_dot(sk_sub(between, first), side) / (sk_dot(side, side) + 1e-9f);

    return sk_lerp(first, second, sk_clamp(share, 0.0f, 1.0f));
}

static void leave(search *way, const skk_floor *floor)
{
    const sk_polygon *polygon = &floor->polygon;
    sk_vec3 entry = floor->entry;
    float cost = floor->cost;

    for (uint32_t side = 0; side < polygon->corner_count; side++) {
        if (polygon->neighbours[side] != SK_NONE) {
            sk_vec3 next_corner = polygon->corners[(side + 1) % polygon->corner_count];
            sk_vec3 exit = crossing(polygon->corners[side], next_corner, entry, way->goal);
            arrive(way, polygon->neighbours[side], exit, cost + sk_distance(entry, exit));
        }
    }

    for (uint32_t i = floor->first_link; i != SK_NONE; i = way->draft->links.items[i].next) {
        const skk_link *link = &way->draft->links.items[i];
        if (skk_draft_is_reached(way->draft, link->to_polygon)) {
            arrive(way, link->to_polygon, link->link.end,
                   cost + sk_distance(entry, link->link.start) + link->link.cost);
        }
    }
}

bool skk_draft_has_way(skk_draft *draft, const skk_link *link, float limit)
{
    uint32_t kind = link->link.kind;
    search way = {.draft = draft,
                  .goal = link->link.end,
                  .limit = limit,
                  .may_leap_far = kind == SK_LINK_PAD || kind == SK_LINK_TELEPORT};

    draft->search++;
    arrive(&way, link->from_polygon, link->link.start, 0.0f);

    while (way.queued_count > 0) {
        uint32_t polygon = draft->queue[way.first_queued];
        skk_floor *floor = &draft->floors[polygon];
        way.first_queued = (way.first_queued + 1) % draft->floor_count;
        way.queued_count--;
        floor->is_queued = false;

        if (polygon == link->to_polygon &&
            floor->cost + sk_distance(floor->entry, way.goal) <= limit) {
            return true;
        }
        leave(&way, floor);
    }
    return false;
}
