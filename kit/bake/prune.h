/* Taking islands out of a draft. A pruned island counts as never reached, and its links go too. */
#ifndef SKIRMISH_BAKE_PRUNE_H
#define SKIRMISH_BAKE_PRUNE_H

#include "bake/draft.h"

/* Prunes the small islands that hold no point of interest and are no use as stepping stones: the
 * tops of lamps, kerbs and railings. */
sk_status skk_prune_perches(skk_draft *draft);

/* Prunes every island that cannot be reached from one floor. */
void skk_prune_beyond(skk_draft *draft, uint32_t floor);

#endif
