/* How a pickup is got at: on foot, with a jump, or in flight along a link. */
#ifndef SKIRMISH_WORLD_PICKUP_WAYS_H
#define SKIRMISH_WORLD_PICKUP_WAYS_H

#include "mind/commons.h"

/* Sets the pickup's `stand`, `place` and `link`. False when there is no way to get at it. */
bool ski_find_way_to_pickup(const ski_commons *commons, ski_pickup *pickup);

#endif
