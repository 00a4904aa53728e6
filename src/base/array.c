#include "base/array.h"

#include "base/memory.h"

#include <string.h>

void *ski_array_grow(const sk_allocator *allocator, void *items, uint32_t count, uint32_t *capacity,
                     uint32_t extra, size_t item_size)
{
    if (*capacity - count >= extra) {
        return items;
    }

    uint64_t wanted = (uint64_t)count + (extra > count ? extra : count);
    void *grown = wanted <= UINT32_MAX ? ski_allocate(allocator, (size_t)wanted, item_size) : NULL;
    if (grown == NULL) {
        return items;
    }

    if (count > 0) {
        memcpy(grown, items, count * item_size);
    }
    ski_release(allocator, items);
    *capacity = (uint32_t)wanted;
    return grown;
}
