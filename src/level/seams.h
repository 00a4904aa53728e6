/* Finds where the edges of a level's outlines meet. An edge has the index of the corner before it.
 */
#ifndef SKIRMISH_LEVEL_SEAMS_H
#define SKIRMISH_LEVEL_SEAMS_H

#include "level/parts.h"

/* One side of a stretch that two edges share. The other side of seam i is seam i ^ 1. */
typedef struct ski_seam {
    float start; /* metres along the edge, seen from above */
    float end;
    uint32_t next; /* further along the same edge, or SK_NONE */
} ski_seam;

typedef struct ski_seams {
    SKI_ARRAY(ski_seam) sides;
    uint32_t *first; /* for each edge, or SK_NONE */
} ski_seams;

/* Free the seams afterwards, whatever it returns. */
sk_status ski_seams_find(ski_seams *seams, const ski_level_parts *parts,
                         const sk_allocator *allocator, sk_error *error);
void ski_seams_free(ski_seams *seams, const sk_allocator *allocator);

#endif
