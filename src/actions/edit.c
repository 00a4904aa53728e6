/* Changes to what a list holds. */
#include "actions/list.h"
#include "base/sized.h"

#include <math.h>
#include <string.h>

#define SLOT_BITS 8U

static const sk_action_def default_def = {.type = SK_ACTION_GROUP};

void sk_action_def_init(sk_action_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_def, sizeof default_def);
}

static sk_status look_up(const sk_action_list *list, sk_action_id id, const ski_action **out)
{
    if (list == NULL) {
        return SK_BAD_ARGUMENT;
    }

    uint8_t slot = (uint8_t)(id - 1U);
    if (slot >= list->max_actions || list->actions[slot].id != id ||
        ski_action_is_removed(list, &list->actions[slot])) {
        return SK_STALE_ID;
    }
    *out = &list->actions[slot];
    return SK_OK;
}

/* It changes the list, so all other checks come first. */
static sk_status look_up_to_edit(sk_action_list *list, sk_action_id id, ski_action **out)
{
    const ski_action *found;
    sk_status status = look_up(list, id, &found);
    if (status != SK_OK) {
        return status;
    }

    uint8_t slot = ski_action_slot(found);
    if (!ski_action_list_unshare(list)) {
        return SK_OUT_OF_MEMORY;
    }
    *out = ski_action_to_edit(list, slot);
    return SK_OK;
}

static uint32_t state_bytes_of(const sk_action_list *list, uint32_t type_index)
{
    return ski_whole_words(list->registry->types[type_index].state_size);
}

static uint32_t free_state_bytes(const sk_action_list *list)
{
    return ski_action_list_room(list).max_state_bytes - list->state_bytes;
}

static bool has_room(const sk_action_list *list, uint32_t type_index)
{
    return list->count < ski_action_list_room(list).max_actions &&
           state_bytes_of(list, type_index) <= free_state_bytes(list);
}

/* Closes the gap, so that the free bytes are always one run at the end. */
static void release_state(sk_action_list *list, const ski_action *action)
{
    uint32_t bytes = state_bytes_of(list, action->type);
    uint32_t gap_at = action->state_at;
    uint8_t *gap = ski_action_state(list, action);
    list->state_bytes = (uint16_t)(list->state_bytes - bytes);
    memmove(gap, gap + bytes, list->state_bytes - gap_at);

    for (uint32_t slot = 0; slot < list->max_actions; slot++) {
        ski_action *other = ski_action_to_edit(list, slot);
        if (other->id != 0 && other->state_at > gap_at) {
            other->state_at = (uint16_t)(other->state_at - bytes);
        }
    }
}

static void forget_as_blocker(sk_action_list *list, uint8_t blocker)
{
    for (uint32_t slot = 0; slot < list->max_actions; slot++) {
        const ski_action *other = &list->actions[slot];
        if (other->id != 0 && ski_progress_of(list, other)->blocker == blocker) {
            ski_progress_of(list, other)->blocker = SKI_NO_SLOT;
        }
    }
    for (uint32_t i = 0; i < list->blocker_count; i++) {
        if (list->blockers[i] == blocker) {
            list->blockers[i] = SKI_NO_SLOT;
        }
    }
}

static void vacate(sk_action_list *list, const ski_action *action)
{
    release_state(list, action);
    forget_as_blocker(list, ski_action_slot(action));
    *ski_action_to_edit(list, ski_action_slot(action)) = (ski_action){0};
}

/* Makes a new action after `model` in a free slot, with zeroed state. */
static ski_action *occupy(sk_action_list *list, uint8_t slot, const ski_action *model)
{
    ski_action *action = ski_action_to_edit(list, slot);
    *action = *model;
    action->id = (list->serial++ << SLOT_BITS) | (slot + 1U);
    action->urgency_at = slot;
    action->state_at = list->state_bytes;
    *ski_progress_of(list, action) = (ski_action_progress){.blocker = SKI_NO_SLOT};
    *ski_urgency_of(list, action) = 0.0f;

    uint32_t bytes = state_bytes_of(list, action->type);
    memset(ski_action_state(list, action), 0, bytes);
    list->state_bytes = (uint16_t)(list->state_bytes + bytes);

    list->unsorted = true;
    if (list->busy) {
        ski_progress_of(list, action)->flags = SKI_ACTION_FRESH;
        list->unsettled = true;
    }
    return action;
}

/* The list has room. */
static ski_action *append(sk_action_list *list, const ski_action *model)
{
    uint8_t slot = 0;
    while (list->actions[slot].id != 0) {
        slot++;
    }
    ski_action_order(list)[list->count++] = slot;
    return occupy(list, slot, model);
}

static void mark_held_removed(sk_action_list *list, const ski_action *holder)
{
    const ski_action *held;
    for (uint32_t at = 0; (held = ski_action_next_held(list, holder, &at)) != NULL;) {
        ski_action_mark_removed(list, held);
    }
}

void ski_action_mark_removed(sk_action_list *list, const ski_action *action)
{
    ski_progress_of(list, action)->flags |= SKI_ACTION_REMOVED;
    list->unsettled = true;
    mark_held_removed(list, action);
}

static void stop_all(sk_action_list *list)
{
    const ski_action *action;
    for (uint32_t at = 0; (action = ski_action_next(list, SKI_NO_SLOT, &at)) != NULL;) {
        ski_action_stop(list, action, SK_HISTORY_REMOVED);
    }
    list->blocker_count = 0;
    list->resetting = false;
}

static void stop_removed(sk_action_list *list)
{
    for (uint32_t at = 0; at < list->count; at++) {
        const ski_action *action = &list->actions[ski_action_order(list)[at]];
        if (ski_action_is_removed(list, action)) {
            ski_action_stop(list, action, SK_HISTORY_REMOVED);
        }
    }
}

static void sweep(sk_action_list *list)
{
    uint8_t *order = ski_action_order(list);
    uint8_t kept = 0;

    for (uint32_t at = 0; at < list->count; at++) {
        const ski_action *action = &list->actions[order[at]];
        if (ski_action_is_removed(list, action)) {
            vacate(list, action);
        } else {
            ski_progress_of(list, action)->flags &= (uint8_t)~SKI_ACTION_FRESH;
            order[kept++] = order[at];
        }
    }
    list->count = kept;
}

static void unlock(bool *lock)
{
    if (lock != NULL) {
        *lock = false;
    }
}

void ski_action_list_settle(sk_action_list *list)
{
    if (list->unsettled) {
        /* A `stop` may leave more marks. Nothing starts here, so this comes to an end. */
        bool *lock = ski_action_list_lock(list);
        list->busy = true;
        while (list->unsettled) {
            list->unsettled = false;
            if (list->resetting) {
                stop_all(list);
            }
            stop_removed(list);
        }
        sweep(list);
        unlock(lock);
    }
    list->busy = false;
}

static void settle_unless_busy(sk_action_list *list)
{
    if (!list->busy) {
        ski_action_list_settle(list);
    }
}

/* Checks a def, and fills in the action that it describes. */
static sk_status describe(const sk_action_list *list, const sk_action_def *def, ski_action *model)
{
    uint32_t type_index = ski_action_type_index(list->registry, def->type);
    if (type_index == SK_NONE) {
        return SK_NOT_FOUND;
    }

    const sk_action_type *type = &list->registry->types[type_index];
    *model = (ski_action){
        .lanes = def->lanes != 0 ? def->lanes : type->lanes,
        .priority = type->priority + def->priority,
        .seniority = list->serial,
        .type = (uint8_t)type_index,
        .parent = SKI_NO_SLOT,
    };
    uint32_t most_state = type->id >= SK_FIRST_CUSTOM_ACTION ? type->state_size : 0;
    if (!isfinite(model->priority) || def->state_size > most_state ||
        (def->state_size > 0 && def->state == NULL)) {
        return SK_BAD_ARGUMENT;
    }

    if (def->parent != 0) {
        const ski_action *holder;
        sk_status status = look_up(list, def->parent, &holder);
        if (status != SK_OK) {
            return status;
        }
        model->parent = ski_action_slot(holder);
        model->depth = (uint8_t)(holder->depth + 1);
    }
    if (!ski_action_fits(list, type_index, model->parent)) {
        return SK_BAD_ARGUMENT;
    }
    return model->depth <= SKI_MAX_ACTION_DEPTH && has_room(list, type_index) ? SK_OK : SK_FULL;
}

static sk_status hand_back(const ski_action *action, sk_action_id *out)
{
    if (out != NULL) {
        *out = action->id;
    }
    return SK_OK;
}

sk_status sk_action_add(sk_action_list *list, const sk_action_def *def, sk_action_id *out)
{
    sk_action_def checked = default_def;
    sk_status status = list != NULL ? SKI_READ(checked, state, def) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }
    ski_action model;
    status = describe(list, &checked, &model);
    if (status != SK_OK) {
        return status;
    }
    if (!ski_action_list_unshare(list)) {
        return SK_OUT_OF_MEMORY;
    }

    ski_action *action = append(list, &model);
    if (checked.state_size > 0) {
        memcpy(ski_action_state(list, action), checked.state, checked.state_size);
    }
    if (action->parent != SKI_NO_SLOT) {
        ski_action_to_edit(list, action->parent)->holds = true;
    }
    if (!list->busy) {
        ski_action_promote(list, list->count - 1U);
    }
    return hand_back(action, out);
}

sk_status sk_action_remove(sk_action_list *list, sk_action_id action)
{
    ski_action *found;
    sk_status status = look_up_to_edit(list, action, &found);
    if (status == SK_OK) {
        ski_action_mark_removed(list, found);
        settle_unless_busy(list);
    }
    return status;
}

sk_status sk_action_set_priority(sk_action_list *list, sk_action_id action, float priority)
{
    ski_action *found;
    sk_status status = isfinite(priority) ? look_up_to_edit(list, action, &found) : SK_BAD_ARGUMENT;
    if (status == SK_OK) {
        found->priority = priority;
        list->unsorted = true;
    }
    return status;
}

sk_status sk_action_list_reset(sk_action_list *list)
{
    if (list == NULL) {
        return SK_BAD_ARGUMENT;
    }
    list->resetting = true;
    list->unsettled = true;
    settle_unless_busy(list);
    return SK_OK;
}

static ski_action successor_of(const sk_action_list *list, const ski_action *old,
                               uint32_t type_index)
{
    return (ski_action){
        .lanes = list->registry->types[type_index].lanes,
        .priority = old->priority,
        .seniority = old->seniority,
        .type = (uint8_t)type_index,
        .parent = old->parent,
        .depth = old->depth,
    };
}

/* The old action keeps its slot and its state until the list settles, at the end of the order. */
static sk_status replace_beside(sk_action_list *list, ski_action *old, uint32_t type_index,
                                sk_action_id *out)
{
    ski_action model = successor_of(list, old, type_index);
    const ski_action *successor = append(list, &model);

    uint8_t *order = ski_action_order(list);
    uint32_t position = 0;
    while (order[position] != ski_action_slot(old)) {
        position++;
    }
    order[position] = ski_action_slot(successor);
    order[list->count - 1] = ski_action_slot(old);

    ski_action_mark_removed(list, old);
    hand_back(successor, out);
    settle_unless_busy(list);
    return SK_OK;
}

static bool fits_in_place(const sk_action_list *list, const ski_action *old, uint32_t type_index)
{
    return state_bytes_of(list, type_index) <=
           free_state_bytes(list) + state_bytes_of(list, old->type);
}

/* For a list with no room for both: the old action stops first, and gives up its slot. */
static sk_status replace_in_place(sk_action_list *list, ski_action *old, uint32_t type_index,
                                  sk_action_id *out)
{
    sk_action_id old_id = old->id;
    bool *lock = ski_action_list_lock(list);
    list->busy = true;
    ski_action_stop(list, old, SK_HISTORY_REMOVED);
    unlock(lock);
    ski_action_list_settle(list);

    /* A `stop` may have removed it, or used up the room. */
    if (old->id != old_id) {
        return SK_STALE_ID;
    }
    if (!fits_in_place(list, old, type_index)) {
        return SK_FULL;
    }

    mark_held_removed(list, old);
    ski_action_list_settle(list);

    uint8_t slot = ski_action_slot(old);
    ski_action model = successor_of(list, old, type_index);
    vacate(list, old);
    return hand_back(occupy(list, slot, &model), out);
}

static sk_status check_successor(const sk_action_list *list, sk_action_id action,
                                 uint32_t type_index)
{
    const ski_action *old;
    sk_status status = look_up(list, action, &old);
    if (status != SK_OK) {
        return status;
    }
    if (type_index == SK_NONE) {
        return SK_NOT_FOUND;
    }
    if (!ski_action_fits(list, type_index, old->parent)) {
        return SK_BAD_ARGUMENT;
    }

    bool fits = has_room(list, type_index) || (!list->busy && fits_in_place(list, old, type_index));
    return fits ? SK_OK : SK_FULL;
}

sk_status sk_action_replace(sk_action_list *list, sk_action_id action, uint32_t type,
                            sk_action_id *out)
{
    if (list == NULL) {
        return SK_BAD_ARGUMENT;
    }

    ski_action *old;
    uint32_t type_index = ski_action_type_index(list->registry, type);
    sk_status status = check_successor(list, action, type_index);
    if (status == SK_OK) {
        status = look_up_to_edit(list, action, &old);
    }
    if (status != SK_OK) {
        return status;
    }
    return has_room(list, type_index) ? replace_beside(list, old, type_index, out)
                                      : replace_in_place(list, old, type_index, out);
}
