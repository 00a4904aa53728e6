#include "common/array.h"

enum {
    FIRST_CAPACITY = 4
};

void *skk_grown(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if ((items != NULL && wanted <= *capacity) || wanted > SIZE_MAX / 2 / item_size) {
        return items;
    }

    size_t larger = items != NULL ? *capacity * 2 : FIRST_CAPACITY;
    if (larger < wanted) {
        larger = wanted;
    }

    void *moved = realloc(items, larger * item_size);
    if (moved == NULL) {
        return items;
    }
    *capacity = larger;
    return moved;
}
