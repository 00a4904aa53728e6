/* Snapshots on the heap, and a fight to take them of. */
#ifndef SKIRMISH_TESTS_SAVED_H
#define SKIRMISH_TESTS_SAVED_H

#include "bots/stage.h"

typedef struct saved {
    uint8_t *bytes; /* the caller frees them */
    size_t size;
} saved;

saved save_world(const sk_world *world);

/* Whether a world would be saved as just these bytes. */
bool saves_as(const sk_world *world, saved expected);

/* Where the contents of a section start. `size` may be NULL. */
uint8_t *section_of(saved snapshot, const char *tag, size_t *size);

/* Makes a section's checksum right again. */
void reseal(saved snapshot, const char *tag);

/* On an open stage: two bots at each other and one that roams, with a pickup, smoke and an area. */
void start_fight(stage *game);

/* Gives another stage the same bodies, and finds their units by key. */
void copy_actors(stage *to, const stage *from);

#endif
