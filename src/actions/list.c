/* Making a list, and reading what is in it. */
#include "actions/list.h"

#include "actions/embedded.h"
#include "base/memory.h"
#include "base/sized.h"

#include <string.h>

static const sk_action_list_def default_def = {
    .max_actions = 16,
    .max_state_bytes = 512,
    .max_history = 16,
};

void sk_action_list_def_init(sk_action_list_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_def, sizeof default_def);
}

static sk_status read_def(const sk_action_list_def *given, sk_action_list_def *def)
{
    *def = default_def;
    sk_status status = given != NULL ? SKI_READ(*def, subject, given) : SK_OK;
    if (status != SK_OK) {
        return status;
    }

    bool in_range = def->max_actions >= 1 && def->max_actions <= SKI_MAX_ACTIONS &&
                    def->max_state_bytes <= SKI_MAX_STATE_BYTES &&
                    def->max_history <= SKI_MAX_HISTORY;
    return in_range ? SK_OK : SK_BAD_ARGUMENT;
}

static uint32_t history_offset(const sk_action_list_def *def)
{
    size_t action_bytes = sizeof(ski_action) + sizeof(uint8_t);
    return ski_whole_words((uint32_t)(sizeof(sk_action_list) + def->max_actions * action_bytes));
}

static uint32_t state_offset(const sk_action_list_def *def)
{
    return history_offset(def) + def->max_history * (uint32_t)sizeof(ski_action_record);
}

static size_t total_bytes(const sk_action_list_def *def)
{
    return state_offset(def) + ski_whole_words(def->max_state_bytes);
}

static sk_action_list *lay_out(void *memory, const sk_action_registry *registry,
                               const sk_action_list_def *def)
{
    sk_action_list *list = memset(memory, 0, total_bytes(def));
    list->registry = registry;
    list->subject = def->subject;
    list->history_at = history_offset(def);
    list->state_at = state_offset(def);
    list->max_actions = (uint8_t)def->max_actions;
    list->max_history = (uint16_t)def->max_history;
    list->max_state_bytes = (uint16_t)ski_whole_words(def->max_state_bytes);
    return list;
}

size_t ski_action_list_bytes(const sk_action_list_def *def)
{
    sk_action_list_def checked;
    return read_def(def, &checked) == SK_OK ? total_bytes(&checked) : 0;
}

sk_action_list *ski_action_list_place(void *memory, const sk_action_registry *registry,
                                      const sk_action_list_def *def)
{
    sk_action_list_def checked;
    if (read_def(def, &checked) != SK_OK) {
        return NULL;
    }

    sk_action_list *list = lay_out(memory, registry, &checked);
    list->embedded = true;
    return list;
}

sk_status sk_action_list_create(const sk_action_registry *registry, const sk_action_list_def *def,
                                sk_action_list **out)
{
    if (out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    *out = NULL;

    sk_action_list_def checked;
    sk_status status = registry != NULL ? read_def(def, &checked) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }
    void *memory = ski_allocate(&registry->allocator, 1, total_bytes(&checked));
    if (memory == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    *out = lay_out(memory, registry, &checked);
    return SK_OK;
}

void sk_action_list_destroy(sk_action_list *list)
{
    if (list == NULL || list->embedded || list->busy) {
        return;
    }
    sk_action_list_reset(list);
    ski_release(&list->registry->allocator, list);
}

const ski_action *ski_action_blocker(const sk_action_list *list, uint32_t lanes)
{
    for (uint32_t i = 0; i < list->blocker_count; i++) {
        /* One that has left the list since has no slot. */
        uint8_t slot = list->blockers[i];
        if (slot != SKI_NO_SLOT && (list->actions[slot].lanes & lanes) != 0) {
            return &list->actions[slot];
        }
    }
    return NULL;
}

uint32_t ski_action_list_holder(const sk_action_list *list, uint32_t lanes)
{
    const ski_action *blocker = ski_action_blocker(list, lanes);
    return blocker != NULL ? ski_action_type(list, blocker)->id : SK_NONE;
}

/* Appends one level to `slots`, each action followed by what it holds. Returns the new count. */
static uint32_t flatten(const sk_action_list *list, uint8_t parent, uint8_t *slots, uint32_t count)
{
    const ski_action *action;
    for (uint32_t at = 0; (action = ski_action_next(list, parent, &at)) != NULL;) {
        if (action->flags & SKI_ACTION_REMOVED) {
            continue;
        }
        slots[count++] = ski_action_slot(action);
        if (action->flags & SKI_ACTION_HOLDS) {
            count = flatten(list, ski_action_slot(action), slots, count);
        }
    }
    return count;
}

sk_action_id sk_action_find(const sk_action_list *list, uint32_t type)
{
    uint8_t slots[SKI_MAX_ACTIONS];
    uint32_t count = list != NULL ? flatten(list, SKI_NO_SLOT, slots, 0) : 0;

    for (uint32_t i = 0; i < count; i++) {
        const ski_action *action = &list->actions[slots[i]];
        if (ski_action_type(list, action)->id == type) {
            return action->id;
        }
    }
    return 0;
}

static sk_action_id id_in_slot(const sk_action_list *list, uint8_t slot)
{
    return slot != SKI_NO_SLOT ? list->actions[slot].id : 0;
}

sk_status sk_action_list_get(const sk_action_list *list, uint32_t index, sk_action_info *out)
{
    if (list == NULL || out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    uint8_t slots[SKI_MAX_ACTIONS];
    if (index >= flatten(list, SKI_NO_SLOT, slots, 0)) {
        return SK_NOT_FOUND;
    }

    const ski_action *action = &list->actions[slots[index]];
    const sk_action_type *type = ski_action_type(list, action);
    sk_action_info info = {
        .action = action->id,
        .parent = id_in_slot(list, action->parent),
        .blocker = id_in_slot(list, action->blocker),
        .type = type->id,
        .lanes = action->lanes,
        .status = action->status,
        .blocking = (action->flags & SKI_ACTION_BLOCKING) != 0,
        .priority = action->priority + action->urgency,
    };
    memcpy(info.name, type->name, sizeof info.name);
    return SKI_WRITE(out, info);
}
