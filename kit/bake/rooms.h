/* Telling the floors that a map is played on from its roofs and the hollow insides of its solids,
 * for maps whose spawns do not say. */
#ifndef SKIRMISH_BAKE_ROOMS_H
#define SKIRMISH_BAKE_ROOMS_H

#include "bake/draft.h"

/* Writes for each floor of the draft how much it counts as a place to play: its area, or less, or
 * for a roof even a negative amount. */
sk_status skk_weigh_floors(const skk_draft *draft, float *weights);

#endif
