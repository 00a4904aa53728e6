#include "actions/registry.h"

#include "actions/embedded.h"
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"

#include <math.h>

static const sk_action_type default_type = {.version = 1, .lanes = UINT32_MAX};

void sk_action_type_init(sk_action_type *type, uint32_t size)
{
    ski_sized_init(type, size, &default_type, sizeof default_type);
}

sk_status sk_action_registry_create(const sk_allocator *allocator, sk_action_registry **out)
{
    if (out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    *out = NULL;

    sk_allocator chosen;
    if (!ski_allocator_choose(allocator, &chosen)) {
        return SK_BAD_ARGUMENT;
    }
    sk_action_registry *registry = ski_allocate(&chosen, 1, sizeof *registry);
    if (registry == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    registry->allocator = chosen;

    sk_action_type *group = &registry->types[registry->count++];
    sk_action_type_init(group, sizeof *group);
    group->id = SK_ACTION_GROUP;
    ski_copy_text(group->name, sizeof group->name, "group");

    *out = registry;
    return SK_OK;
}

void sk_action_registry_destroy(sk_action_registry *registry)
{
    if (registry != NULL) {
        sk_allocator allocator = registry->allocator;
        ski_release(&allocator, registry);
    }
}

uint32_t ski_action_type_index(const sk_action_registry *registry, uint32_t type)
{
    for (uint32_t index = 0; index < registry->count; index++) {
        if (registry->types[index].id == type) {
            return index;
        }
    }
    return SK_NONE;
}

static bool is_in_range(const sk_action_type *type)
{
    return type->id != SK_NONE && type->lanes != 0 && isfinite(type->priority) &&
           type->state_size <= SKI_MAX_STATE_BYTES;
}

static sk_status register_type(sk_action_registry *registry, const sk_action_type *given,
                               bool custom)
{
    sk_action_type type = default_type;
    sk_status status = SKI_READ(type, user, given);
    if (status != SK_OK) {
        return status;
    }

    if (registry == NULL || !is_in_range(&type) || (type.id >= SK_FIRST_CUSTOM_ACTION) != custom ||
        ski_action_type_index(registry, type.id) != SK_NONE) {
        return SK_BAD_ARGUMENT;
    }
    if (registry->count == SKI_MAX_ACTION_TYPES) {
        return SK_FULL;
    }

    /* The name may fill its field, with no room for the terminator. */
    ski_copy_text(type.name, sizeof type.name, given->name);
    registry->types[registry->count++] = type;
    return SK_OK;
}

sk_status sk_action_register(sk_action_registry *registry, const sk_action_type *type)
{
    return register_type(registry, type, true);
}

sk_status ski_action_register_built_in(sk_action_registry *registry, const sk_action_type *type)
{
    sk_action_type whole = *type;
    whole.size = sizeof whole;
    whole.version = 1;
    return register_type(registry, &whole, false);
}

const char *sk_action_type_name(const sk_action_registry *registry, uint32_t type)
{
    uint32_t index = registry != NULL ? ski_action_type_index(registry, type) : SK_NONE;
    return index != SK_NONE ? registry->types[index].name : NULL;
}
