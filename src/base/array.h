/* Arrays that grow, for use while something is being created. */
#ifndef SKIRMISH_BASE_ARRAY_H
#define SKIRMISH_BASE_ARRAY_H

#include <skirmish/base.h>

/* All zero is empty. Free `items` with ski_release. */
#define SKI_ARRAY(type)    \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Makes room for `extra` more items. False when memory runs out, which leaves the array alone. */
#define SKI_RESERVE(allocator, array, extra)                                                    \
    ((array).items = ski_array_grow(allocator, (array).items, (array).count, &(array).capacity, \
                                    extra, sizeof *(array).items),                              \
     (array).capacity - (array).count >= (extra))

/* Appends one item. False when memory runs out. */
#define SKI_PUSH(allocator, array, item) \
    (SKI_RESERVE(allocator, array, 1) && ((array).items[(array).count++] = (item), true))

/* For the macros above. Returns where the items are now. */
void *ski_array_grow(const sk_allocator *allocator, void *items, uint32_t count, uint32_t *capacity,
                     uint32_t extra, size_t item_size);

#endif
