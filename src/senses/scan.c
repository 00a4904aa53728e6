/* Looking for enemies. Each in the view gets a probe; of more than there are probes, the nearest do
 * and the others take turns.
 *
 * How far a bot looks follows only from what it has perceived, so an unseen enemy has no say in who
 * is seen until there are more in the view than probes. */
#include "senses/look.h"

#define MOST_NEAREST 16U

/* A throng is half as many again in the view as there are probes, in a crowd. A bot that sees
 * nobody in one sifts the enemies, and one that is busy has little time for them. */
#define MOST_SIFTED 56U
#define NEAREST_SIFTED 8U
#define NEAREST_WANTED 2U
#define ALL_WANTED 6U
#define UNSIFTED 2U
#define NEAREST_WHEN_BUSY 4U
#define OTHERS_WHEN_BUSY 2U

/* Shares of 2^32: the golden ratio and the roots of 2, 3 and 7, without their whole parts. Steps of
 * each come near to every place soon, and no two keep in time with each other. */
#define PACE_OF_FINDS 2654435769U
#define PACE_OF_PARTS 1779033703U
#define PACE_OF_SIDES 3144134277U
#define PACE_OF_STARTS 2773480762U

static uint32_t turn_among(const ski_look *look, uint32_t count, uint32_t pace)
{
    uint32_t share = look->beat * pace;
    return (uint32_t)((uint64_t)share * count >> 32);
}

typedef struct candidates {
    ski_find finds[3 * SKI_GRID_ROOM];
    uint32_t count;
} candidates;

static void search(const ski_look *look, uint32_t side, const ski_region *region, uint32_t skipped,
                   candidates *found)
{
    const uint32_t room = sizeof found->finds / sizeof found->finds[0];
    if (found->count + SKI_GRID_ROOM <= room) {
        found->count +=
            ski_grid_search(&look->scene->grid, side, region, skipped, &found->finds[found->count]);
    }
}

/* Of too many to test, it takes those nearby and a different part of the rest in each thought. */
static void search_side(const ski_look *look, uint32_t side, ski_region region, candidates *found)
{
    const uint32_t most = SKI_GRID_MOST_TESTED;
    const float least_radius_m = 2.0f;

    const ski_grid *grid = &look->scene->grid;
    uint32_t cost = grid->layers[side].count > most ? ski_grid_cost(grid, side, &region) : 0;
    if (cost <= most) {
        search(look, side, &region, 0, found);
        return;
    }

    ski_region near = region;
    do {
        near.radius *= 0.6f;
    } while (near.radius > least_radius_m && ski_grid_cost(grid, side, &near) > most / 2);
    search(look, side, &near, 0, found);
    search(look, side, &region, turn_among(look, (cost - 1) / most + 1, PACE_OF_PARTS) * most,
           found);
}

static void gather(const ski_look *look, float reach, candidates *found)
{
    const ski_scene *scene = look->scene;
    sk_vec3 feet = look->mind->self.position;

    ski_wedge wedge;
    ski_region region = {feet, reach, NULL};
    if (scene->grid.count > SKI_FEW) {
        region.wedge = ski_wedge_of(&look->screen, feet, scene->tallest, &wedge);
    }

    found->count = 0;
    uint32_t sides = scene->grid.layer_count;
    uint32_t first = turn_among(look, sides, PACE_OF_SIDES);
    for (uint32_t i = first; i < first + sides; i++) {
        uint32_t side = i < sides ? i : i - sides;
        if (ski_side_may_be_hostile(scene, side, look->unit)) {
            search_side(look, side, region, found);
        }
    }
}

static void try_find(ski_look *look, ski_find find)
{
    const ski_unit *other = &look->scene->units[ski_found_item(find)];
    if (ski_is_target_of(other, look->unit)) {
        ski_look_at(look, other);
    }
}

/* What has been sifted is all but sure to be seen, so a few are enough. */
static bool wants_more(const ski_look *look)
{
    return ski_free_probes(look->mind) > 0 && (!look->sifts || look->still_wanted > 0);
}

static void try_nearest(ski_look *look, const candidates *found, uint32_t count)
{
    count = count < MOST_NEAREST ? count : MOST_NEAREST;
    if (count == 0) {
        return;
    }

    ski_find nearest[MOST_NEAREST];
    memset(nearest, 0xFF, sizeof nearest);
    for (uint32_t i = 0; i < found->count; i++) {
        if (found->finds[i] < nearest[count - 1]) {
            ski_keep_nearest(nearest, count, found->finds[i]);
        }
    }
    for (uint32_t i = 0; i < count && nearest[i] != SKI_NO_FIND && wants_more(look); i++) {
        try_find(look, nearest[i]);
    }
}

/* Returns how many had no turn. */
static uint32_t try_by_turns(ski_look *look, const candidates *found, uint32_t most)
{
    uint32_t next = turn_among(look, found->count, PACE_OF_FINDS);
    uint32_t left = found->count;
    for (; left > 0 && most > 0 && wants_more(look); left--, most--) {
        try_find(look, found->finds[next]);
        next = next + 1 < found->count ? next + 1 : 0;
    }
    return left;
}

/* Neighbours among the finds hide behind the same wall, so it takes every so many. */
static void try_all_over(ski_look *look, const candidates *found, uint32_t most)
{
    uint32_t stride = (found->count + most - 1) / most;
    uint32_t offset = turn_among(look, stride, PACE_OF_FINDS);
    uint32_t count = (found->count - offset + stride - 1) / stride;

    uint32_t next = turn_among(look, count, PACE_OF_STARTS);
    for (uint32_t left = count; left > 0 && wants_more(look); left--) {
        try_find(look, found->finds[offset + next * stride]);
        next = next + 1 < count ? next + 1 : 0;
    }
}

/* It takes far enemies as well as near ones, who soon leave the view. */
static void sift(ski_look *look, const candidates *found)
{
    look->sifts = true;
    look->still_wanted = NEAREST_WANTED;
    try_nearest(look, found, NEAREST_SIFTED);

    look->still_wanted += ALL_WANTED - NEAREST_WANTED;
    try_all_over(look, found, MOST_SIFTED);
    look->sifts = false;
}

/* Its reaction to so many goes on, even if they leave the view. */
static bool has_enough_in_view(const ski_look *look)
{
    return look->busy || (look->scene->crowded && look->watched >= SKI_SEEN_AS_ONE);
}

/* Returns how many had no turn. */
static uint32_t try_all(ski_look *look, const candidates *found)
{
    uint32_t free_probes = ski_free_probes(look->mind);
    try_nearest(look, found, found->count > free_probes ? free_probes / 2 : 0);
    return try_by_turns(look, found, found->count);
}

static void try_throng(ski_look *look, const candidates *found)
{
    if (has_enough_in_view(look)) {
        try_nearest(look, found, NEAREST_WHEN_BUSY);
        try_by_turns(look, found, OTHERS_WHEN_BUSY);
        return;
    }

    sift(look, found);

    /* A few are not sifted, in case the game sees through what the level takes for a wall. */
    try_by_turns(look, found, UNSIFTED);
}

void ski_scan(ski_look *look)
{
    sk_mind *mind = look->mind;
    float reach = look->range;

    /* Else a bot that turns in a crowd could lose each enemy from view before it had reacted. */
    if (look->scene->crowded && !look->busy && look->watched > 0) {
        ski_memory_react_as_one(mind);
    }

    /* A bot that is busy in a crowd always sees who comes nearer than those that it watches. Now
     * and then it glances as far as its memory would take anyone in. */
    if (has_enough_in_view(look)) {
        bool glances = look->beat % look->period == 0;
        float room_m = glances ? ski_memory_reach(mind, SK_CONTACT_IN_SIGHT) : 0.0f;
        reach = sk_min(reach, sk_max(room_m, look->nearest_m));
        look->at_chest = glances ? (look->beat / look->period & 1U) != 0 : (look->beat & 1U) != 0;
    }

    candidates found;
    gather(look, reach, &found);
    if (look->scene->crowded && 2 * found.count > 3 * mind->probe_count) {
        try_throng(look, &found);
        return;
    }

    uint32_t passed_over = try_all(look, &found);

    /* In a crowd, taking turns is the design and no shortage. */
    mind->desk->stats.overflows += look->scene->crowded ? 0 : passed_over;
}
