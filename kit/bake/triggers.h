/* What pads and teleporters share: getting into them, and following where they send a body. */
#ifndef SKIRMISH_BAKE_TRIGGERS_H
#define SKIRMISH_BAKE_TRIGGERS_H

#include "bake/links.h"

/* One way into a trigger, and what happens to a body that takes it and does not steer. */
typedef struct skk_entry {
    skk_link link; /* has no end yet */
    skk_trial trial;
    bool lands;
    uint32_t number; /* counts the entries of one trigger from 0, the nearest first */
} skk_entry;

/* Calls `visit` with entries, from the current edges, into every volume of a kind. */
void skk_visit_entries(skk_draft *draft, uint32_t volume_kind, uint32_t link_kind,
                       void (*visit)(skk_draft *draft, const skk_entry *entry));

/* The entry's link with an end, which takes `flight_s` from the first throw. */
skk_link skk_entry_link(const skk_draft *draft, const skk_entry *entry, sk_place end,
                        float flight_s);

/* Offers a link to where the body comes down by itself. */
void skk_offer_natural_landing(skk_draft *draft, const skk_entry *entry);

/* Offers links to the other floors that it can steer to. */
void skk_offer_steered_landings(skk_draft *draft, const skk_entry *entry);

#endif
