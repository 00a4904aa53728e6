#include "bake/links.h"

/* In seconds of running. A pad leaves less to the body than a jump does. */
#define RISK_COST_S 1.0f
#define THROWN_RISK_COST_S 0.3f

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

    return fall * fall / sk_max(body->max_drop, body->height);
}

bool skk_link_saves(skk_draft *draft, const skk_link *link, float saving_s)
{
    float saving = SAVING_SHARE * link->link.cost + saving_s * draft->course->body.run_speed;

    return !skk_draft_is_reached(draft, link->to_polygon) ||
           !skk_draft_has_way(draft, link, link->link.cost + saving);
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

static void forget_collected(skk_draft *draft, const skk_trial *trial)
{
    for (size_t i = skk_hanging_pickup_on(draft, trial); i < draft->hanging.count;
         i = skk_hanging_pickup_on(draft, trial)) {
        draft->hanging.items[i] = draft->hanging.items[--draft->hanging.count];
    }
}

bool skk_offer_link(skk_draft *draft, const skk_link *link, float saving_s)
{
    const skk_course *course = draft->course;
    skk_link kept = *link;
    skk_trial trial;

    if (!skk_try_link(course, &kept.link, &trial)) {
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

    forget_collected(draft, &trial);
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
        {SK_LINK_WALK, skk_find_walks},
        {SK_LINK_TELEPORT, skk_find_teleports},
        {SK_LINK_PAD, skk_find_pads},
        {SK_LINK_LIFT, skk_find_lifts},
        {SK_LINK_LADDER, skk_find_ladders},
        {SK_LINK_SWIM, skk_find_swims},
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
