#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool ski_allocator_choose(const sk_allocator *given, sk_allocator *out)
{
    *out = given != NULL ? *given : (sk_allocator){0};
    return (out->allocate == NULL) == (out->release == NULL);
}

void *ski_allocate(const sk_allocator *allocator, size_t count, size_t item_size)
{
    if (item_size != 0 && count > SIZE_MAX / item_size) {
        return NULL;
    }

    size_t bytes = count * item_size;
    if (bytes == 0) {
        bytes = 1;
    }
    if (allocator->allocate == NULL) {
        return calloc(1, bytes);
    }

    void *memory = allocator->allocate(bytes, allocator->user);
    if (memory != NULL) {
        memset(memory, 0, bytes);
    }
    return memory;
}

void ski_release(const sk_allocator *allocator, void *memory)
{
    if (memory == NULL) {
        return;
    }
    if (allocator->release == NULL) {
        free(memory);
    } else {
        allocator->release(memory, allocator->user);
    }
}
