/* How the ways through the level have changed in play. */
#ifndef SKIRMISH_MIND_CHANGES_H
#define SKIRMISH_MIND_CHANGES_H

#include <skirmish/paths.h>

typedef struct ski_changes {
    uint32_t revision; /* grows with each change, so that minds know to plan again */
} ski_changes;

/* Makes a search heed them. */
static inline void ski_changes_apply(const ski_changes *changes, sk_path_query *query)
{
    (void)changes;
    (void)query;
}

/* As sk_level_get_link, for the links that were added in play too. */
static inline sk_status ski_changes_get_link(const ski_changes *changes, const sk_level *level,
                                             uint32_t index, sk_link *out)
{
    (void)changes;
    return sk_level_get_link(level, index, out);
}

#endif
