/* Teleport links end where the body first has ground under its feet on the other side. */
#include "bake/triggers.h"

static void follow_teleporter(skk_draft *draft, const skk_entry *entry)
{
    skk_offer_natural_landing(draft, entry);

    /* An exit may be over a pad that only leads anywhere with steering. */
    if (!entry->lands) {
        skk_offer_steered_landings(draft, entry);
    }
}

void skk_find_teleports(skk_draft *draft)
{
    skk_visit_entries(draft, SK_VOLUME_TELEPORT, SK_LINK_TELEPORT, follow_teleporter);
}
