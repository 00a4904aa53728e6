/* Pad links: to where a jump pad sends a body, and to the other floors that it can steer to. */
#include "bake/triggers.h"

/* In seconds of running. */
#define SAVING_S 2.0f
#define STEERING_COST_S 0.3f

/* The share of the body's steering that a link may count on. */
#define STEERING_SHARE 0.6f

/* In body radii. */
#define FARTHEST_STEER 28.0f
#define TARGET_SPACING 4.0f

enum {
    STEERED_ENTRIES = 2, /* for each pad that also lands a body by itself */
    MAX_TARGETS = 256
};

typedef struct target {
    sk_place place;
    float flight_s;
    float detour; /* from where the body would be, unsteered */
} target;

typedef SKK_ARRAY(target) target_list;

static int compare_targets(const void *left, const void *right)
{
    const target *a = left;
    const target *b = right;

    if (a->detour != b->detour) {
        return a->detour < b->detour ? -1 : 1;
    }
    return (a->place.polygon > b->place.polygon) - (a->place.polygon < b->place.polygon);
}

static bool is_within_steering(const sk_body *body, const skk_motion *launch, target *goal)
{
    float rise = goal->place.position.y - launch->position.y;
    float seconds = skk_flight_time(body, launch->velocity.y, rise - 0.5f * body->step_height);
    sk_vec3 unsteered = sk_add_scaled(launch->position, launch->velocity, seconds);
    float most = 0.5f * STEERING_SHARE * body->air_acceleration * seconds * seconds;

    goal->flight_s = seconds;
    goal->detour = sk_flat_distance(unsteered, goal->place.position);
    return seconds > 0.0f && rise > -body->max_drop &&
           goal->detour < sk_min(most + 2.0f * body->radius, FARTHEST_STEER * body->radius);
}

static bool has_neighbour(const target *targets, size_t count, sk_vec3 point, float spacing)
{
    for (size_t i = 0; i < count; i++) {
        sk_vec3 offset = sk_sub(targets[i].place.position, point);
        if (sk_length(sk_flat(offset)) < spacing && fabsf(offset.y) < 0.5f * spacing) {
            return true;
        }
    }
    return false;
}

/* Spots near the edges of floors within range, the easiest first, and none close to another. */
static void find_targets(skk_draft *draft, const skk_motion *launch, target_list *targets)
{
    const sk_body *body = &draft->course->body;

    for (size_t i = 0; i < draft->edges.count; i++) {
        target goal = {.place = draft->edges.items[i].place};
        if (is_within_steering(body, launch, &goal)) {
            SKK_DRAFT_PUSH(draft, *targets, goal);
        }
    }
    if (targets->count == 0) {
        return;
    }
    qsort(targets->items, targets->count, sizeof *targets->items, compare_targets);

    size_t kept = 0;
    for (size_t i = 0; i < targets->count && kept < MAX_TARGETS; i++) {
        sk_vec3 point = targets->items[i].place.position;
        if (!has_neighbour(targets->items, kept, point, TARGET_SPACING * body->radius)) {
            targets->items[kept++] = targets->items[i];
        }
    }
    targets->count = kept;
}

/* A quick test that spares most trials: the target must be in sight from the top of the flight,
 * or from halfway between there and straight above the target. */
static bool is_in_sight(const skk_course *course, const skk_motion *launch, sk_vec3 goal)
{
    float rising_s = sk_max(launch->velocity.y, 0.0f) / course->body.gravity;
    sk_vec3 top = sk_add_scaled(launch->position, sk_flat(launch->velocity), rising_s);
    sk_vec3 head = sk_raised(goal, 0.9f * course->body.height);

    top.y += 0.5f * launch->velocity.y * rising_s + 0.5f * course->body.height;
    sk_vec3 halfway = sk_add_scaled(top, sk_flat(sk_sub(goal, top)), 0.5f);
    return !sk_level_blocked(course->level, top, head, SK_MASK_MOVE, NULL) ||
           !sk_level_blocked(course->level, halfway, head, SK_MASK_MOVE, NULL);
}

static void offer_target(skk_draft *draft, const skk_entry *entry, const skk_throw *launch,
                         const target *goal)
{
    const sk_body *body = &draft->course->body;
    sk_place end = skk_draft_inside(draft, goal->place);
    skk_link link = skk_entry_link(draft, entry, end, launch->after_s + goal->flight_s);

    link.link.cost += STEERING_COST_S * body->run_speed;
    if (!is_in_sight(draft->course, &launch->motion, end.position) ||
        !skk_link_is_worth_trying(draft, &link, SAVING_S)) {
        return;
    }

    /* A body that steers too soon comes up under the ledge that it is bound for. */
    static const float coast_shares[] = {0.0f, 0.2f, 0.4f};
    for (size_t i = 0; i < SKK_COUNT_OF(coast_shares); i++) {
        link.link.coast_s = launch->after_s + coast_shares[i] * goal->flight_s;
        link.link.coast_s += launch > entry->trial.throws ? 2.0f * SKK_TRIAL_STEP_S : 0.0f;

        /* Where a body that slams into a wall comes down is too much a matter of luck. */
        skk_trial trial;
        if (skk_try_link(draft->course, &link.link, &trial) && !trial.slammed &&
            skk_offer_link(draft, &link, SAVING_S)) {
            return;
        }
    }
}

void skk_offer_steered_landings(skk_draft *draft, const skk_entry *entry)
{
    target_list targets = {0};

    for (uint32_t i = 0; i < entry->trial.throw_count; i++) {
        const skk_throw *launch = &entry->trial.throws[i];

        targets.count = 0;
        find_targets(draft, &launch->motion, &targets);
        for (size_t next = 0; next < targets.count; next++) {
            offer_target(draft, entry, launch, &targets.items[next]);
        }
    }
    free(targets.items);
}

static void follow_pad(skk_draft *draft, const skk_entry *entry)
{
    skk_offer_natural_landing(draft, entry);

    if (entry->number < STEERED_ENTRIES || !entry->lands) {
        skk_offer_steered_landings(draft, entry);
    }
}

void skk_find_pads(skk_draft *draft)
{
    skk_visit_entries(draft, SK_VOLUME_PAD, SK_LINK_PAD, follow_pad);
}
