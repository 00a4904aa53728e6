/* Choosing a target: candidates are tried in order of score, and the first in sight is taken. */
#include "drone/drone.h"

/* Between two sweeps that find nothing. */
#define REST_S 0.5f

typedef struct candidate {
    const ski_unit *unit; /* NULL for none */
    sk_drone_score score;
} candidate;

static bool ranks_before(const candidate *a, const candidate *b)
{
    if (a->score.total != b->score.total) {
        return a->score.total < b->score.total;
    }
    return a->unit->key < b->unit->key;
}

/* Its unit is NULL when the drone may not take it. */
static candidate weigh(const ski_scene *scene, const sk_mind *mind, const ski_unit *unit)
{
    const ski_unit *self = &scene->units[mind->unit.slot];
    const ski_drone *drone = mind->drone;
    if (unit == NULL || !ski_drone_may_take(self, unit) ||
        sk_flat_distance(unit->state.position, drone->area) > drone->autonomy.search_radius) {
        return (candidate){0};
    }
    return (candidate){unit, ski_drone_score(scene, self, unit, drone->sweep.from)};
}

static void insert_in_order(candidate best[SKI_DRONE_CANDIDATES], candidate next)
{
    for (uint32_t i = 0; i < SKI_DRONE_CANDIDATES && next.unit != NULL; i++) {
        if (best[i].unit == NULL || ranks_before(&next, &best[i])) {
            candidate displaced = best[i];
            best[i] = next;
            next = displaced;
        }
    }
}

/* The best of those that rank after the last one tried. */
typedef struct shortlist {
    const ski_scene *scene;
    const sk_mind *mind;
    candidate last;
    candidate best[SKI_DRONE_CANDIDATES];
} shortlist;

static bool consider(void *context, uint32_t slot)
{
    shortlist *list = context;
    const ski_unit *unit = &list->scene->units[slot];
    const candidate *worst = &list->best[SKI_DRONE_CANDIDATES - 1];
    if (worst->unit != NULL &&
        ski_drone_least_score(list->mind, unit, list->mind->drone->sweep.from) >
            worst->score.total) {
        return true;
    }

    candidate next = weigh(list->scene, list->mind, unit);
    if (next.unit != NULL && (list->last.unit == NULL || ranks_before(&list->last, &next))) {
        insert_in_order(list->best, next);
    }
    return true;
}

static void try_next_candidates(const ski_scene *scene, sk_mind *mind)
{
    ski_sweep *sweep = &mind->drone->sweep;
    sk_vec3 position = mind->drone->flight.position;
    candidate last = weigh(scene, mind, ski_scene_unit(scene, sweep->last_tried));
    sweep->from = last.unit != NULL ? sweep->from : position;

    shortlist list = {.scene = scene, .mind = mind, .last = last};
    ski_grid_visit(&scene->grid, mind->drone->area,
                   mind->drone->autonomy.search_radius + SKI_DRONE_ROUNDING_M, consider, &list);

    const candidate *best = list.best;
    *sweep = (ski_sweep){.from = sweep->from, .rest_s = best[0].unit == NULL ? REST_S : 0.0f};
    for (uint32_t i = 0; i < SKI_DRONE_CANDIDATES && best[i].unit != NULL; i++) {
        sweep->candidates[i] = ski_scene_id(scene, best[i].unit);
        sweep->quota_penalties[i] = best[i].score.quota_penalty;
        sweep->last_tried = sweep->candidates[i];
        ski_ray_ask(mind, SKI_DRONE_RAY_SIGHT + i, position, ski_middle_of(best[i].unit),
                    SK_MASK_SIGHT, sweep->candidates[i]);
    }
}

static bool awaits_rays(const sk_mind *mind)
{
    for (uint32_t i = 0; i < SKI_DRONE_CANDIDATES; i++) {
        if (ski_is_somebody(mind->drone->sweep.candidates[i]) &&
            ski_drone_ray(mind, SKI_DRONE_RAY_SIGHT + i) == SK_RAY_PENDING) {
            return true;
        }
    }
    return false;
}

/* One that others have filled meanwhile has lost its place in the order, so the sweep restarts. */
static const ski_unit *first_in_sight(const ski_scene *scene, sk_mind *mind)
{
    ski_sweep *sweep = &mind->drone->sweep;
    for (uint32_t i = 0; i < SKI_DRONE_CANDIDATES; i++) {
        candidate tried = weigh(scene, mind, ski_scene_unit(scene, sweep->candidates[i]));
        if (tried.unit == NULL || ski_drone_ray(mind, SKI_DRONE_RAY_SIGHT + i) != SK_RAY_CLEAR ||
            ski_scene_smoke_between(scene, mind->drone->flight.position,
                                    ski_middle_of(tried.unit))) {
            continue;
        }
        if (tried.score.quota_penalty <= sweep->quota_penalties[i]) {
            return tried.unit;
        }
        sweep->last_tried = (sk_unit_id){0};
        break;
    }
    return NULL;
}

static const ski_unit *search(const ski_scene *scene, sk_mind *mind, float dt)
{
    ski_drone *drone = mind->drone;
    bool has_arrived = sk_flat_distance(drone->flight.position, drone->area) <=
                       sk_max(drone->autonomy.search_radius, 2.0f * SKI_DRONE_RUN_M);

    drone->sweep.rest_s = sk_max(drone->sweep.rest_s - dt, 0.0f);
    if (drone->sweep.rest_s > 0.0f || awaits_rays(mind)) {
        return NULL;
    }

    const ski_unit *found = first_in_sight(scene, mind);
    if (found == NULL && has_arrived) {
        try_next_candidates(scene, mind);
    } else {
        drone->sweep = (ski_sweep){0};
    }
    return found;
}

bool ski_drone_choose(const ski_scene *scene, sk_mind *mind, float dt)
{
    sk_unit_id ordered = mind->drone->ordered;
    const ski_unit *found =
        ski_is_somebody(ordered) ? ski_scene_unit(scene, ordered) : search(scene, mind, dt);
    if (found == NULL || !ski_drone_may_take(&scene->units[mind->unit.slot], found)) {
        return false;
    }

    ski_drone_take_target(scene, mind, found);
    return true;
}

void ski_drone_drop_target(sk_mind *mind)
{
    mind->target = (sk_unit_id){0};
    mind->drone->quarry = (ski_quarry){0};
    mind->drone->sweep = (ski_sweep){0};
}
