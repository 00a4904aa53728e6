/* An array that grows. All zero is an empty one.
 *
 *     SKK_ARRAY(sk_vec3) corners = {0};
 *     if (!SKK_PUSH(corners, corner)) { ... out of memory ... }
 *     free(corners.items);
 */
#ifndef SKIRMISH_KIT_ARRAY_H
#define SKIRMISH_KIT_ARRAY_H

#include <skirmish/base.h>

#include <stdlib.h>

#define SKK_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define SKK_ARRAY(type)                                       \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count;                                         \
        size_t capacity;                                      \
    }

/* Makes room for `wanted` items in all. False, with the array as it was, if memory ran out. */
#define SKK_RESERVE(array, wanted)                                                              \
    ((array).items = skk_grown((array).items, &(array).capacity, wanted,                        \
                               sizeof *(array).items), /* NOLINT(bugprone-sizeof-expression) */ \
     (array).items != NULL && (array).capacity >= (wanted))

/* Appends a value, which must not be read from the same array. False if memory ran out. */
#define SKK_PUSH(array, ...)                                      \
    (SKK_RESERVE(array, (array).count + 1)                        \
         ? ((array).items[(array).count++] = (__VA_ARGS__), true) \
         : false)

/* `items` with room for `wanted`, or `items` as it was if memory ran out. */
void *skk_grown(void *items, size_t *capacity, size_t wanted, size_t item_size);

#endif
