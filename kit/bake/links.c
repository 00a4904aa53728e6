#include "bake/links.h"

/* In seconds of running. A pad leaves less to the body than a jump does. */
#define RISK_COST_S 1.0f
#define THROWN_RISK_COST_S 0.3f
#define FULL_RUN_UP_S 0.07f /* the room in which a body gets up to running speed */

/* In body heights. A fall of this height costs as much as running that far. */
#define PAINFUL_FALL 6.9f

/* A link must beat the present way by this share of its own cost, besides its kind's saving. */
#define SAVING_SHARE 0.2f

skk_link skk_link_between(uint32_t kind, sk_place from, sk_place to)
{
    skk_link made = {.from_polygon = from.polygon, .to_polygon = to.polygon, .next = SK_NONE};

    sk_link_init(&made.link, sizeof made.link);
    made.link.kind = kind;
    made.link.start = from.position;
    made.link.end = to.position;
    made.link.cost = sk_distance(from.position, to.position);
    return made;
}

float skk_fall_cost(const sk_body *body, const sk_link *link)
{
    float fall = sk_max(link->start.y - link->end.y, 0.0f);

    return fall * fall / sk_clamp(body->max_drop, body->height, PAINFUL_FALL * body->height);
}

bool skk_link_saves(skk_draft *draft, const skk_link *link, float saving_s)
{
    float saving = SAVING_SHARE * link->link.cost + saving_s * draft->course->body.run_speed;

    return !skk_draft_is_reached(draft, link->to_polygon) ||
           !skk_draft_has_way(draft, link, link->link.cost + saving);
}

static bool passes_by(const sk_body *body, const sk_link *link, sk_vec3 pickup)
{
    bool is_thrown = link->kind == SK_LINK_PAD;
    sk_vec3 from = is_thrown ? link->via : link->start;
    sk_vec3 line = sk_flat(sk_sub(link->end, from));
    float share = sk_dot(sk_sub(pickup, from), line) / sk_max(sk_dot(line, line), 1e-6f);
    sk_vec3 nearest = sk_add_scaled(from, line, sk_clamp(share, 0.0f, 1.0f));

    return sk_flat_distance(nearest, pickup) < 2.0f * body->radius &&
           pickup.y > sk_min(from.y, link->end.y) &&
           (is_thrown || pickup.y < from.y + skk_jump_reach(body) + body->height);
}

bool skk_link_is_worth_trying(skk_draft *draft, const skk_link *link, float saving_s)
{
    for (size_t i = 0; i < draft->hanging.count; i++) {
        if (passes_by(&draft->course->body, &link->link, draft->hanging.items[i])) {
            return true;
        }
    }
    return skk_link_saves(draft, link, saving_s);
}

size_t skk_hanging_pickup_on(const skk_draft *draft, const skk_trial *trial)
{
    size_t index = 0;

    while (index < draft->hanging.count &&
           !skk_trial_collects(draft->course, trial, draft->hanging.items[index])) {
        index++;
    }
    return index;
}

bool skk_collect_at(skk_draft *draft, sk_vec3 feet)
{
    size_t before = draft->hanging.count;

    for (size_t i = before; i-- > 0;) {
        if (skk_body_collects(draft->course, feet, draft->hanging.items[i])) {
            draft->hanging.items[i] = draft->hanging.items[--draft->hanging.count];
        }
    }
    return draft->hanging.count < before;
}

static bool has_run_up(const skk_draft *draft, const skk_link *jump)
{
    const sk_body *body = &draft->course->body;
    float pace = jump->link.speed / body->run_speed;
    float needed = FULL_RUN_UP_S * body->run_speed * pace * pace - 0.5f * body->radius;

    sk_place start = {jump->link.start, jump->from_polygon};
    sk_vec3 back = sk_normalized(sk_flat(sk_sub(jump->link.start, jump->link.end)));
    return needed <= 0.0f ||
           sk_level_walk(draft->mesh, &start, sk_add_scaled(start.position, back, needed), NULL);
}

bool skk_offer_link(skk_draft *draft, const skk_link *link, float saving_s)
{
    const skk_course *course = draft->course;
    skk_link kept = *link;
    skk_trial trial;

    if ((kept.link.kind == SK_LINK_JUMP && !has_run_up(draft, &kept)) ||
        !skk_try_link(course, &kept.link, &trial)) {
        return false;
    }

    bool is_risky = skk_trial_is_risky(course, &trial);
    if (is_risky) {
        float risk_s = trial.throw_count > 0 ? THROWN_RISK_COST_S : RISK_COST_S;
        kept.link.cost += risk_s * course->body.run_speed;
    }

    kept.collects = skk_hanging_pickup_on(draft, &trial) < draft->hanging.count;
    if (!(kept.collects || skk_link_saves(draft, &kept, saving_s)) ||
        !skk_link_forgives(course, &kept.link, is_risky)) {
        return false;
    }

    for (uint32_t i = 0; i < trial.step_count; i++) {
        skk_collect_at(draft, trial.track[i]);
    }
    skk_draft_add_link(draft, &kept);
    return true;
}

static bool has_next_round(const skk_draft *draft)
{
    for (uint32_t i = 0; i < draft->floor_count; i++) {
        if (draft->island_rounds[i] > draft->round) {
            return true;
        }
    }
    return false;
}

/* Surer kinds come first, so that the others are only kept where they add something. */
sk_status skk_find_links(skk_draft *draft, uint32_t kinds)
{
    static const struct {
        uint32_t kind;
        void (*find)(skk_draft *draft);
    } finders[] = {
        {SK_LINK_WALK, skk_find_walks},     {SK_LINK_TELEPORT, skk_find_teleports},
        {SK_LINK_PAD, skk_find_pads},       {SK_LINK_LIFT, skk_find_lifts},
        {SK_LINK_LADDER, skk_find_ladders}, {SK_LINK_SWIM, skk_find_swims},
    };

    while (has_next_round(draft) && !draft->ran_out_of_memory) {
        draft->round++;

        for (size_t i = 0; i < SKK_COUNT_OF(finders); i++) {
            if (kinds & (1U << finders[i].kind)) {
                finders[i].find(draft);
            }
        }
        skk_cross_gaps(draft, kinds);

        if (!has_next_round(draft) && (kinds & (1U << SK_LINK_WALK))) {
            skk_find_doors(draft);
        }
    }
    return draft->ran_out_of_memory ? SK_OUT_OF_MEMORY : SK_OK;
}
