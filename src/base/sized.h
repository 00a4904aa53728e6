/* Passing structs that start with their own size; see <skirmish/base.h>. `theirs` is the caller's
 * struct, and `ours` is today's version of it. The kit includes this too, so it links nothing. */
#ifndef SKIRMISH_BASE_SIZED_H
#define SKIRMISH_BASE_SIZED_H

#include <skirmish/base.h>

#include <string.h>

/* No struct comes near this, so a larger size was never set. */
#define SKI_MAX_STRUCT_BYTES 4096U

static inline size_t ski_size_of(const void *sized)
{
    uint32_t size;
    memcpy(&size, sized, sizeof size);
    return size;
}

static inline void ski_copy_fields(void *to, const void *from, size_t to_size, size_t from_size)
{
    size_t shared = to_size < from_size ? to_size : from_size;
    memcpy((char *)to + sizeof(uint32_t), (const char *)from + sizeof(uint32_t),
           shared - sizeof(uint32_t));
}

/* Fills the caller's struct of `size` bytes with the defaults, and with zeros past them. */
static inline void ski_sized_init(void *theirs, uint32_t size, const void *defaults,
                                  size_t our_size)
{
    if (theirs == NULL || size < sizeof size || size > SKI_MAX_STRUCT_BYTES) {
        return;
    }
    memset(theirs, 0, size);
    memcpy(theirs, &size, sizeof size);
    ski_copy_fields(theirs, defaults, size, our_size);
}

/* Lays the caller's struct over `ours`, which holds the defaults. SK_BAD_ARGUMENT if it is smaller
 * than `first_size`, at which it was first published. SK_NEEDS_NEWER_LIBRARY if it sets a field
 * that ours lacks. */
static inline sk_status ski_sized_read(void *ours, size_t our_size, size_t first_size,
                                       const void *theirs)
{
    if (theirs == NULL) {
        return SK_BAD_ARGUMENT;
    }

    size_t their_size = ski_size_of(theirs);
    if (their_size == our_size) {
        memcpy(ours, theirs, our_size);
        return SK_OK;
    }
    if (their_size < first_size || their_size > SKI_MAX_STRUCT_BYTES) {
        return SK_BAD_ARGUMENT;
    }
    for (size_t i = our_size; i < their_size; i++) {
        if (((const uint8_t *)theirs)[i] != 0) {
            return SK_NEEDS_NEWER_LIBRARY;
        }
    }

    uint32_t size = (uint32_t)our_size;
    memcpy(ours, &size, sizeof size);
    ski_copy_fields(ours, theirs, our_size, their_size);
    return SK_OK;
}

/* Fills as much of the caller's struct as both sides know, and leaves its size alone. */
static inline sk_status ski_sized_write(void *theirs, const void *ours, size_t our_size)
{
    if (theirs == NULL) {
        return SK_BAD_ARGUMENT;
    }

    size_t their_size = ski_size_of(theirs);
    if (their_size <= sizeof(uint32_t) || their_size > SKI_MAX_STRUCT_BYTES) {
        return SK_BAD_ARGUMENT;
    }
    ski_copy_fields(theirs, ours, their_size, our_size);
    return SK_OK;
}

/* The same for a variable `ours`. `last` names its last field when it was first published. */
#define SKI_READ(ours, last, theirs)                                                              \
    ski_sized_read(&(ours), sizeof(ours), (size_t)((char *)(&(ours).last + 1) - (char *)&(ours)), \
                   theirs)

#define SKI_WRITE(theirs, ours) ski_sized_write(theirs, &(ours), sizeof(ours))

#endif
