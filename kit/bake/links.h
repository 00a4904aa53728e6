/* Finding links. Each kind has a file that proposes links; here they are judged and kept. */
#ifndef SKIRMISH_BAKE_LINKS_H
#define SKIRMISH_BAKE_LINKS_H

#include "bake/draft.h"
#include "bake/trial.h"

/* Two places with no mesh between them. */
typedef struct skk_gap {
    sk_place from; /* on an edge */
    sk_place to;   /* well inside */
    float effort;
} skk_gap;

/* Adds links of the given kinds from every island that has been reached, and from those that the
 * new links reach, until there are no more. */
sk_status skk_find_links(skk_draft *draft, uint32_t kinds);

/* The kinds. Each looks from the current edges only. */
void skk_find_walks(skk_draft *draft);
void skk_find_teleports(skk_draft *draft);
void skk_find_pads(skk_draft *draft);
void skk_find_lifts(skk_draft *draft);
void skk_find_ladders(skk_draft *draft);
void skk_find_swims(skk_draft *draft);
void skk_offer_drop(skk_draft *draft, const skk_gap *gap);
void skk_offer_jump(skk_draft *draft, const skk_gap *gap);

/* Looks from every floor that has been reached, as the way to a trigger may be found late. */
void skk_find_doors(skk_draft *draft);

/* Offers each gap beyond the current edges, the easiest first. */
void skk_cross_gaps(skk_draft *draft, uint32_t kinds);

skk_link skk_link_between(uint32_t kind, sk_place from, sk_place to);

/* Whether a link would be better than the ways so far by `saving`, in seconds of running. */
bool skk_link_saves(skk_draft *draft, const skk_link *link, float saving_s);

/* Whether it saves that much, or its line passes by a hanging pickup. */
bool skk_link_is_worth_trying(skk_draft *draft, const skk_link *link, float saving_s);

/* Keeps a link if it holds in its trials, and if it saves that much with its risk counted or
 * passes through a hanging pickup. Trials are costly, so first ask if it is worth trying. */
bool skk_offer_link(skk_draft *draft, const skk_link *link, float saving_s);

/* The first of the draft's hanging pickups that a trial passes through, or else their count. */
size_t skk_hanging_pickup_on(const skk_draft *draft, const skk_trial *trial);

/* Takes the pickups that a body touches at `feet` off the list of hanging ones. True if any. */
bool skk_collect_at(skk_draft *draft, sk_vec3 feet);

/* The speed at which to run off the edge at `from` so as to come down on `to`. It may be more than
 * the body has. */
float skk_drop_speed(const sk_body *body, sk_vec3 from, sk_vec3 to);

/* What a fall adds to the cost of a link. */
float skk_fall_cost(const sk_body *body, const sk_link *link);

#endif
