/* The types that lists may hold. A list names one by its index here. */
#ifndef SKIRMISH_ACTIONS_REGISTRY_H
#define SKIRMISH_ACTIONS_REGISTRY_H

#include <skirmish/actions.h>

#define SKI_MAX_ACTION_TYPES 256U /* the group, and 255 more */
#define SKI_MAX_STATE_BYTES 65528U

struct sk_action_registry {
    sk_allocator allocator;
    uint32_t count;
    sk_action_type types[SKI_MAX_ACTION_TYPES];
};

/* SK_NONE for a type that is not registered. */
uint32_t ski_action_type_index(const sk_action_registry *registry, uint32_t type);

#endif
