/* The inside of a builder, which loading a file also goes through. */
#ifndef SKIRMISH_LEVEL_BUILDER_H
#define SKIRMISH_LEVEL_BUILDER_H

#include "level/parts.h"

struct sk_level_builder {
    sk_allocator allocator;
    ski_level_parts parts;
    sk_status status; /* of the first failure, after which nothing more is added */
    sk_error error;
};

#endif
