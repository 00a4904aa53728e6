/* On a small mesh, every cheapest route is worked out when the level is made. Each crossing has a
 * signpost for each destination, which is the end of a crossing too. */
#ifndef SKIRMISH_LEVEL_SIGNPOSTS_H
#define SKIRMISH_LEVEL_SIGNPOSTS_H

#include "level/funnel.h"

/* Fills in the crossings of a route whose ends are set, and writes them to `room`, which holds
 * ski_most_crossings. A query only makes ways dearer, unless it adds links, so a route that it
 * leaves untouched is still the cheapest. False when that is not so, and a search is needed. */
bool ski_follow_signposts(const sk_level *level, const sk_path_query *query, uint32_t *room,
                          ski_route *route);

#endif
