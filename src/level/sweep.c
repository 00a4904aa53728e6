/* Sweeps a box or a capsule.
 *
 * A move is blocked where the gap to some triangle would close below the least gap allowed, and
 * the shape is then stopped a skin away. The least gap is the same for all triangles, and is
 * always less than the gap that the shape starts with. So it slides from one triangle to the next,
 * and over faces hidden below them, whether it starts a skin away, touching, or a hair inside. */
#include "level/bvh_walk.h"
#include "level/cast.h"

/* Gaps, from the widest to the deepest overlap. */
#define SKIN_M 0.004
#define CONTACT_M 0.002   /* the least gap for a shape that starts further away than this */
#define SUNKEN_M (-0.004) /* a shape that has crept in this far is forgiven no more rounding */
#define EMBEDDED_M (-0.01)

/* A move that was meant to follow a surface dips into it, because its ends are rounded to floats.
 * That is forgiven, if the dip is also shallow for the length of the move. */
#define LEAST_DIP_M 2e-5
#define STEEPEST_DIP 0.05

/* Errors of our own arithmetic. */
#define NOISE_M 1e-7
#define ARRIVED_M 1e-9
#define MAX_ADVANCES 48

typedef struct contact {
    double time; /* as a share of the motion; over 1 for none */
    double stop_time;
    ski_dvec3 normal; /* of any length */
    uint32_t tree;
} contact;

typedef struct sweep {
    const ski_cast *cast;
    ski_shape shape;
    ski_dvec3 motion;
    double rounding; /* of a coordinate hereabouts, in metres */
    double forgiven_dip;
    double least_gap;

    double start_gap; /* to the nearest triangle that the shape is not embedded in */
    bool is_embedded;
    contact first;
} sweep;

static void keep_if_first(sweep *state, contact found)
{
    if (found.time < state->first.time) {
        state->first = found;
    }
}

/* Whether the box round the shape stays out of contact all the way, judging by one axis. */
static inline bool stays_clear_along(const sweep *state, const ski_dvec3 corners[3], ski_dvec3 axis)
{
    ski_dvec3 size = ski_dabs(axis);
    double reach = (size.x + size.z) * (state->shape.radius + CONTACT_M) +
                   size.y * (state->shape.half_height + CONTACT_M);
    double travel = ski_ddot(axis, state->motion);

    double first = ski_ddot(axis, corners[0]);
    double second = ski_ddot(axis, corners[1]);
    double third = ski_ddot(axis, corners[2]);
    return ski_dmin(ski_dmin(first, second), third) > ski_dmax(travel, 0.0) + reach ||
           ski_dmax(ski_dmax(first, second), third) < ski_dmin(travel, 0.0) - reach;
}

/* A quick way to rule out most triangles. */
static bool stays_clear(const sweep *state, const ski_dvec3 corners[3])
{
    return stays_clear_along(state, corners, (ski_dvec3){0, 1, 0}) ||
           stays_clear_along(state, corners, (ski_dvec3){1, 0, 0}) ||
           stays_clear_along(state, corners, (ski_dvec3){0, 0, 1}) ||
           stays_clear_along(state, corners, ski_face_normal(corners));
}

/* A triangle that cuts through the shape only keeps the centre from going behind it, so there is
 * always a way out of a solid. */
static void meet_embedded(sweep *state, const ski_dvec3 corners[3], uint32_t tree)
{
    state->is_embedded = true;

    ski_dvec3 normal = ski_face_normal(corners);
    bool is_in_front = ski_ddot(normal, corners[0]) <= 0.0;
    bool goes_deeper = ski_ddot(normal, state->motion) < -state->forgiven_dip * ski_dlength(normal);
    if (is_in_front && goes_deeper) {
        keep_if_first(state, (contact){0.0, 0.0, normal, tree});
    }
}

static ski_gap gap_at(const sweep *state, const ski_dvec3 corners[3], double time)
{
    ski_dvec3 centre = ski_dscale(state->motion, time);
    const ski_dvec3 seen[3] = {ski_dsub(corners[0], centre), ski_dsub(corners[1], centre),
                               ski_dsub(corners[2], centre)};
    return ski_shape_gap(&state->shape, seen);
}

/* The gap is a convex function of time, so Newton's method never steps past the contact. */
static void advance_to_contact(sweep *state, const ski_dvec3 corners[3], ski_gap gap, uint32_t tree)
{
    double time = 0.0;
    for (uint32_t advances = 0;; advances++) {
        double closing = -ski_ddot(gap.gradient, state->motion);
        double room = ski_dmax(gap.width - state->least_gap, 0.0);
        if (room >= closing * (ski_dmin(state->first.time, 1.0) - time)) {
            return;
        }

        if (room < ARRIVED_M || advances == MAX_ADVANCES) {
            double stop_time = ski_dmax(time - (SKIN_M - gap.width) / closing, 0.0);
            keep_if_first(state, (contact){time, ski_dmin(stop_time, time), gap.gradient, tree});
            return;
        }

        time = ski_dmin(time + room / closing, ski_dmin(state->first.time, 1.0));
        gap = gap_at(state, corners, time);
    }
}

static void meet_triangle(sweep *state, const ski_dvec3 corners[3], uint32_t tree)
{
    if (stays_clear(state, corners)) {
        return;
    }

    ski_gap gap = ski_shape_gap(&state->shape, corners);
    if (gap.width < EMBEDDED_M) {
        meet_embedded(state, corners, tree);
        return;
    }

    state->start_gap = ski_dmin(state->start_gap, gap.width);
    advance_to_contact(state, corners, gap, tree);
}

static void sweep_tree(sweep *state, uint32_t tree)
{
    const ski_cast *cast = state->cast;
    ski_dvec3 centre = ski_cast_point_in_tree(cast, tree, cast->from);
    centre.y += state->shape.half_height;

    double margin = CONTACT_M + 2.0 * state->rounding;
    double width = state->shape.radius + margin;
    ski_dvec3 reach = {width, state->shape.half_height + margin, width};

    ski_walk walk;
    ski_walk_begin(&walk, &cast->collision->trees[tree], ski_narrow(centre), ski_narrow(reach),
                   ski_narrow(state->motion), cast->mask);
    for (;;) {
        float limit = (float)ski_dmin(state->first.time, 1.0);
        const ski_bvh_leaf *leaf = ski_walk_next(&walk, limit, true);
        if (leaf == NULL) {
            return;
        }

        uint32_t lanes = ski_lanes_sharing_bits(leaf->masks, cast->mask);
        for (; lanes != 0; lanes &= lanes - 1) {
            ski_dvec3 corners[3];
            ski_bvh_read_triangle(leaf, ski_first_lane(lanes), centre, corners);
            meet_triangle(state, corners, tree);
        }
    }
}

/* Finds the first contact, taking the start gap as it is known so far. */
static bool sweep_trees(sweep *state)
{
    double forgiven = ski_dmax(state->start_gap - state->forgiven_dip, SUNKEN_M);
    state->least_gap = ski_dmin(forgiven, state->start_gap - NOISE_M);
    state->first = (contact){.time = DBL_MAX};

    for (uint32_t tree = 0; tree < ski_cast_tree_count(state->cast); tree++) {
        sweep_tree(state, tree);
    }
    return state->first.time <= 1.0;
}

static sweep begin_sweep(const ski_cast *cast, const ski_shape *shape)
{
    sweep state = {.cast = cast, .shape = *shape, .start_gap = CONTACT_M};
    state.motion = ski_dsub(ski_widen(cast->to), ski_widen(cast->from));

    double length = ski_dlength(state.motion);
    ski_dvec3 place = ski_dabs(ski_widen(cast->from));
    state.rounding = (ski_dmax(ski_dmax(place.x, place.y), place.z) + length) * FLT_EPSILON;
    state.forgiven_dip = ski_dmin(LEAST_DIP_M + state.rounding, length * STEEPEST_DIP);
    return state;
}

bool ski_cast_shape(const ski_cast *cast, const ski_shape *shape, sk_hit *hit)
{
    sweep state = begin_sweep(cast, shape);
    bool is_blocked = sweep_trees(&state);

    /* The first pass took the shape to be out of contact, and has measured whether it was. */
    if (is_blocked && state.start_gap < CONTACT_M) {
        is_blocked = sweep_trees(&state);
    }

    hit->started_deep = state.is_embedded;
    if (is_blocked) {
        /* Far from the origin, the rounding of one stop after another could add up. */
        bool stop_might_embed = state.start_gap - state.rounding < EMBEDDED_M;
        hit->fraction = stop_might_embed ? 0.0f : (float)state.first.stop_time;
        hit->normal = ski_direction_of(state.first.normal);
        hit->mover = ski_mover_of_tree(state.first.tree);
    }
    return is_blocked;
}
