/* Passing structs that start with their own size, so that old programs work with new libraries. */
#ifndef SKIRMISH_BASE_SIZED_H
#define SKIRMISH_BASE_SIZED_H

#include <skirmish/base.h>

/* Fills the caller's struct of `size` bytes with the defaults, and with zeros past them. */
void ski_sized_init(void *theirs, uint32_t size, const void *defaults, size_t our_size);

/* Lays the caller's struct over `ours`, which holds the defaults. `first_size` is the size at
 * which the struct was first published. */
sk_status ski_sized_read(void *ours, size_t our_size, size_t first_size, const void *theirs);

/* Fills as much of the caller's struct as both sides know, and leaves its size alone. */
sk_status ski_sized_write(void *theirs, const void *ours, size_t our_size);

/* `last` names the last field that the struct had when it was first published. */
#define SKI_READ(ours, last, theirs)                                                              \
    ski_sized_read(&(ours), sizeof(ours), (size_t)((char *)(&(ours).last + 1) - (char *)&(ours)), \
                   theirs)

#define SKI_WRITE(theirs, ours) ski_sized_write(theirs, &(ours), sizeof(ours))

#endif
