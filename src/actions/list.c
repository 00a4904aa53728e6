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

static uint32_t history_offset(const sk_action_list_def *def, uint32_t urgencies)
{
    size_t slot_bytes = sizeof(ski_action_progress) + sizeof(uint8_t);
    return ski_whole_words((uint32_t)(def->max_actions * slot_bytes + urgencies * sizeof(float)));
}

static uint32_t state_offset(const sk_action_list_def *def, uint32_t urgencies)
{
    return history_offset(def, urgencies) + def->max_history * (uint32_t)sizeof(ski_action_record);
}

size_t ski_action_shared_body_bytes(const sk_action_list_def *def, uint32_t urgencies)
{
    return state_offset(def, urgencies) + ski_whole_words(def->max_state_bytes);
}

size_t ski_action_body_bytes(const sk_action_list_def *def)
{
    return ski_action_shared_body_bytes(def, def->max_actions) +
           def->max_actions * sizeof(ski_action) + (def->max_history + 1) * (size_t)SKI_WHY_BYTES;
}

void ski_action_set_shared_body(sk_action_list *list, void *body, const sk_action_list_def *def,
                                uint32_t urgencies)
{
    list->body = memset(body, 0, ski_action_shared_body_bytes(def, urgencies));
    list->history_at = (uint16_t)history_offset(def, urgencies);
    list->state_at = state_offset(def, urgencies);
    list->max_actions = (uint8_t)def->max_actions;
    list->max_history = (uint16_t)def->max_history;
    list->max_state_bytes = (uint16_t)ski_whole_words(def->max_state_bytes);
    list->shared = true;
}

void ski_action_set_body(sk_action_list *list, void *body, const sk_action_list_def *def)
{
    ski_action_set_shared_body(list, body, def, def->max_actions);
    list->actions = memset(ski_action_to_edit(list, 0), 0, def->max_actions * sizeof(ski_action));
    list->shared = false;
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
    sk_action_list *list =
        ski_allocate(&registry->allocator, 1, sizeof *list + ski_action_body_bytes(&checked));
    if (list == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    list->registry = registry;
    list->subject = checked.subject;
    ski_action_set_body(list, list + 1, &checked);
    *out = list;
    return SK_OK;
}

void sk_action_list_destroy(sk_action_list *list)
{
    if (list == NULL || list->store != NULL || list->busy) {
        return;
    }
    sk_action_list_reset(list);
    ski_release(&list->registry->allocator, list);
}

uint32_t ski_action_list_holder(const sk_action_list *list, uint32_t lanes)
{
    uint8_t blocker = ski_action_blocker(list, lanes);
    return blocker != SKI_NO_SLOT ? ski_action_type(list, &list->actions[blocker])->id : SK_NONE;
}

/* Appends one level to `slots`, each action followed by what it holds. Returns the new count. */
static uint32_t flatten(const sk_action_list *list, uint8_t parent, uint8_t *slots, uint32_t count)
{
    const ski_action *action;
    for (uint32_t at = 0; (action = ski_action_next(list, parent, &at)) != NULL;) {
        if (ski_action_is_removed(list, action)) {
            continue;
        }
        slots[count++] = ski_action_slot(action);
        if (action->holds) {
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

sk_status sk_action_list_get_action(const sk_action_list *list, uint32_t index, sk_action_info *out)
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
    const ski_action_progress *progress = ski_progress_of(list, action);
    sk_action_info info = {
        .action = action->id,
        .parent = id_in_slot(list, action->parent),
        .blocker = id_in_slot(list, progress->blocker),
        .type = type->id,
        .lanes = action->lanes,
        .status = progress->status,
        .blocking = (progress->flags & SKI_ACTION_BLOCKING) != 0,
        .priority = action->priority + *ski_urgency_of(list, action),
    };
    memcpy(info.name, type->name, sizeof info.name);
    return SKI_WRITE(out, info);
}
