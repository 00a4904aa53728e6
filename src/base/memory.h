/* Memory from the game's allocator. */
#ifndef SKIRMISH_BASE_MEMORY_H
#define SKIRMISH_BASE_MEMORY_H

#include <skirmish/base.h>

/* Copies the game's allocator, or the default for NULL. False when only one hook is set. */
bool ski_allocator_choose(const sk_allocator *given, sk_allocator *out);

/* A zeroed array, or NULL when memory runs out or the size overflows. Never NULL for no items. */
void *ski_allocate(const sk_allocator *allocator, size_t count, size_t item_size);

/* Accepts NULL. */
void ski_release(const sk_allocator *allocator, void *memory);

#endif
