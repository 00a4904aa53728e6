/* Which polygon a pair of feet is on. */
#include "level/level.h"

#include <skirmish/paths.h>

/* Mesh heights are about this far out on stairs, even for a body with a low step. */
#define MIN_HEIGHT_SLACK_M 0.5f

/* What a metre of height counts for, against a metre to the side. Within the slack it only breaks
 * ties. Beyond it, floor below may well be ours, as in a jump; floor above hardly can. */
#define SLACK_WEIGHT 0.25f
#define BELOW_WEIGHT 0.4f
#define ABOVE_WEIGHT 2.0f

typedef struct locator {
    const sk_level *level;
    sk_vec3 feet;
    float reach;
    float slack;
    sk_place best;
    float best_score; /* a weighted distance, squared */
    bool is_standing; /* right on the best, which beats any place that is only near */
} locator;

static bool consider(locator *search, uint32_t polygon, sk_vec3 position)
{
    sk_vec3 gap = sk_sub(position, search->feet);
    bool is_standing = gap.x == 0.0f && gap.z == 0.0f && fabsf(gap.y) <= search->slack;
    float excess = sk_max(fabsf(gap.y) - search->slack, 0.0f);
    float height =
        SLACK_WEIGHT * fabsf(gap.y) + excess * (gap.y > 0.0f ? ABOVE_WEIGHT : BELOW_WEIGHT);
    float score = ski_flat_dot(gap, gap) + height * height;

    bool is_better = is_standing == search->is_standing ? score < search->best_score : is_standing;
    if (!is_better || sk_dot(gap, gap) > search->reach * search->reach) {
        return false;
    }
    search->best = (sk_place){position, polygon};
    search->best_score = score;
    search->is_standing = is_standing;
    return true;
}

/* Considers a polygon only if the feet stand right on it. */
static bool consider_standing(locator *search, uint32_t index)
{
    const ski_polygon *polygon = &search->level->polygons.items[index];
    if (!ski_polygon_covers(polygon, search->feet)) {
        return false;
    }

    sk_vec3 position = ski_polygon_project(polygon, search->feet);
    return fabsf(position.y - search->feet.y) <= search->slack && consider(search, index, position);
}

static bool consider_nearest(locator *search, uint32_t index)
{
    const ski_polygon *polygon = &search->level->polygons.items[index];
    return consider(search, index, ski_polygon_nearest(polygon, search->feet));
}

static bool stands_near_hint(locator *search, uint32_t hint)
{
    if (consider_standing(search, hint)) {
        return true;
    }

    const ski_polygon *polygon = &search->level->polygons.items[hint];
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        if (polygon->neighbours[i] != SK_NONE &&
            consider_standing(search, polygon->neighbours[i])) {
            return true;
        }
    }
    return false;
}

static ski_box_tree part_near(const sk_level *level, const ski_extent *extent, uint32_t *cursor)
{
    return ski_shortcut_to(&level->polygon_shortcuts, &level->polygon_tree, extent, cursor);
}

static bool stands_anywhere(locator *search)
{
    ski_extent column = {sk_raised(search->feet, -search->slack),
                         sk_raised(search->feet, search->slack)};
    uint32_t cursor;
    ski_box_tree tree = part_near(search->level, &column, &cursor);
    uint32_t found;

    while ((found = ski_box_tree_next(&tree, &column, &cursor)) != SK_NONE) {
        consider_standing(search, found);
    }
    return search->best.polygon != SK_NONE;
}

/* The box outside which nothing can beat the best so far. */
static ski_extent worth_searching(const locator *search)
{
    float distance = sqrtf(search->best_score);
    float flat = sk_min(distance, search->reach);
    float height = sk_max(distance / SLACK_WEIGHT, search->slack);
    sk_vec3 half = sk_v3(flat, sk_min(height, search->reach), flat);
    return (ski_extent){sk_sub(search->feet, half), sk_add(search->feet, half)};
}

static void search_around(locator *search)
{
    ski_extent around = worth_searching(search);
    uint32_t cursor;
    ski_box_tree tree = part_near(search->level, &around, &cursor);
    uint32_t found;

    while ((found = ski_box_tree_next(&tree, &around, &cursor)) != SK_NONE) {
        if (consider_nearest(search, found)) {
            around = worth_searching(search);
        }
    }
}

bool sk_level_locate(const sk_level *level, sk_vec3 position, float reach, uint32_t hint,
                     sk_place *out)
{
    if (out == NULL) {
        return false;
    }
    *out = (sk_place){position, SK_NONE};
    if (level == NULL || !sk_in_bounds(position) || !(reach >= 0.0f)) {
        return false;
    }

    float slack = sk_max(level->parts.body.step_height, MIN_HEIGHT_SLACK_M);
    locator search = {level, position, reach, slack, *out, INFINITY, false};

    if (hint >= level->polygons.count) {
        if (!stands_anywhere(&search)) {
            search_around(&search);
        }
    } else if (!stands_near_hint(&search, hint)) {
        consider_nearest(&search, hint);
        search_around(&search);
    }
    *out = search.best;
    return out->polygon != SK_NONE;
}
