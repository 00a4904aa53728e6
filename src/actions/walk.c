/* The update, and every call to an action's callbacks. Any of them may edit the list. */
#include "actions/embedded.h"
#include "actions/list.h"

#include <math.h>
#include <string.h>

static sk_action_context context_of(sk_action_list *list, const ski_action *action)
{
    return (sk_action_context){
        .list = list,
        .state = ski_action_state(list, action),
        .subject = list->subject,
        .user = ski_action_type(list, action)->user,
        .action = action->id,
        .dt = list->dt,
    };
}

static void tell(sk_action_list *list, const ski_action *action,
                 void (*callback)(const sk_action_context *context))
{
    if (callback != NULL) {
        sk_action_context context = context_of(list, action);
        callback(&context);
    }
}

static void forget_explanation(sk_action_list *list)
{
    list->why = NULL;
}

static bool takes_part(const sk_action_list *list, const ski_action_progress *progress)
{
    return (progress->flags & (SKI_ACTION_FRESH | SKI_ACTION_REMOVED)) == 0 && !list->resetting;
}

static void set_status(ski_action_progress *progress, uint8_t status, uint8_t blocker)
{
    progress->status = status;
    progress->blocker = blocker;
    progress->flags &= (uint8_t)~SKI_ACTION_BLOCKING;
}

static void stop_held(sk_action_list *list, const ski_action *holder, uint32_t what)
{
    /* The holder's explanation waits for the holder's own record. */
    char text[SKI_WHY_BYTES];
    const char *why = list->why;
    if (why != NULL && !list->shared) {
        why = memcpy(text, why, sizeof text);
    }

    const ski_action *held;
    for (uint32_t at = 0; (held = ski_action_next_held(list, holder, &at)) != NULL;) {
        bool removed = what == SK_HISTORY_REMOVED || ski_action_is_removed(list, held);
        forget_explanation(list);
        ski_action_stop(list, held, removed ? SK_HISTORY_REMOVED : SK_HISTORY_LAPSED);
    }
    ski_action_set_why(list, why);
}

void ski_action_stop(sk_action_list *list, const ski_action *action, uint32_t what)
{
    ski_action_progress *progress = ski_progress_of(list, action);
    if (progress->status == SK_ACTION_IS_WAITING) {
        return;
    }
    if (action->holds) {
        stop_held(list, action, what);
    }

    bool was_started = ski_action_is_started(list, action);
    set_status(progress, SK_ACTION_IS_WAITING, SKI_NO_SLOT);
    if (was_started) {
        tell(list, action, ski_action_type(list, action)->stop);
        ski_action_record_change(list, action, what);
    }
}

/* For an action that is not running. */
static void keep_waiting(ski_action_progress *progress, uint8_t blocker)
{
    bool is_started = progress->status == SK_ACTION_IS_SUSPENDED;
    set_status(progress, is_started ? SK_ACTION_IS_SUSPENDED : SK_ACTION_IS_BLOCKED, blocker);
}

static void hold_back(sk_action_list *list, const ski_action *action, uint8_t blocker,
                      uint32_t lost_lanes)
{
    const ski_action *held;
    for (uint32_t at = 0; (held = ski_action_next_held(list, action, &at)) != NULL;) {
        hold_back(list, held, blocker, lost_lanes);
    }

    ski_action_progress *progress = ski_progress_of(list, action);
    if (!takes_part(list, progress)) {
        return;
    }
    if (progress->status != SK_ACTION_IS_RUNNING) {
        keep_waiting(progress, blocker);
        return;
    }

    set_status(progress, SK_ACTION_IS_SUSPENDED, blocker);
    tell(list, action, ski_action_type(list, action)->suspend);
    ski_action_record_suspension(list, action, lost_lanes);
}

static void start_or_resume(sk_action_list *list, const ski_action *action)
{
    const sk_action_type *type = ski_action_type(list, action);
    ski_action_progress *progress = ski_progress_of(list, action);
    bool resumes = progress->status == SK_ACTION_IS_SUSPENDED;

    set_status(progress, SK_ACTION_IS_RUNNING, SKI_NO_SLOT);
    tell(list, action, resumes ? type->resume : type->start);
    ski_action_record_change(list, action, resumes ? SK_HISTORY_RESUMED : SK_HISTORY_STARTED);
}

static void take_lanes(sk_action_list *list, const ski_action *action)
{
    /* What it holds may have taken them all already. */
    if ((action->lanes & ~list->taken_lanes) != 0) {
        list->blockers[list->blocker_count++] = ski_action_slot(action);
        list->taken_lanes |= action->lanes;
    }
}

static void walk(sk_action_list *list, uint8_t parent);

static void carry_on(sk_action_list *list, const ski_action *action, bool blocks)
{
    if (list->why != NULL) {
        ski_action_record_note(list, action);
    }

    /* An action never blocks what it holds, so those go first. */
    uint32_t taken_before = list->taken_lanes;
    if (action->holds) {
        walk(list, ski_action_slot(action));
    }
    if (blocks) {
        take_lanes(list, action);
    }
    if (list->taken_lanes != taken_before) {
        ski_progress_of(list, action)->flags |= SKI_ACTION_BLOCKING;
    }
}

static void follow_result(sk_action_list *list, const ski_action *action, sk_action_result result)
{
    if (result == SK_ACTION_DONE) {
        ski_action_stop(list, action, SK_HISTORY_FINISHED);
    } else if (result == SK_ACTION_REMOVE) {
        ski_action_mark_removed(list, action);
        ski_action_stop(list, action, SK_HISTORY_REMOVED);
    } else {
        carry_on(list, action, result == SK_ACTION_BLOCK);
    }
}

/* For an action whose lanes are free. Most turns change nothing, and those make no other call. */
static void give_turn(sk_action_list *list, const ski_action *action, ski_action_progress *progress,
                      const sk_action_type *type, const sk_action_context *context)
{
    if (type->condition != NULL) {
        if (!type->condition(context)) {
            if (progress->status != SK_ACTION_IS_WAITING) {
                ski_action_stop(list, action, SK_HISTORY_LAPSED);
            }
            return;
        }
        if (!takes_part(list, progress)) {
            return;
        }
    }

    if (progress->status == SK_ACTION_IS_RUNNING) {
        progress->flags &= (uint8_t)~SKI_ACTION_BLOCKING;
        forget_explanation(list);
    } else {
        start_or_resume(list, action);
        if (!takes_part(list, progress)) {
            return;
        }
    }
    follow_result(list, action, type->update != NULL ? type->update(context) : SK_ACTION_PASS);
}

/* Nothing moves in a busy list, and what is added waits, so the list's head is read only once. */
static void walk(sk_action_list *list, uint8_t parent)
{
    const sk_action_type *types = list->registry->types;
    const ski_action *actions = list->actions;
    ski_action_progress *progresses = (ski_action_progress *)list->body;
    uint8_t *states = list->body + list->state_at;
    sk_action_context context = {.list = list, .subject = list->subject, .dt = list->dt};

    const uint8_t *order = ski_action_order(list);
    for (const uint8_t *end = order + list->count; order < end; order++) {
        uint8_t slot = *order;
        const ski_action *action = &actions[slot];
        ski_action_progress *progress = &progresses[slot];
        if (action->parent != parent || !takes_part(list, progress)) {
            continue;
        }

        uint32_t lost_lanes = action->lanes & list->taken_lanes;
        if (lost_lanes == 0) {
            const sk_action_type *type = &types[action->type];
            context.state = states + action->state_at;
            context.user = type->user;
            context.action = action->id;
            give_turn(list, action, progress, type, &context);
        } else if (progress->status == SK_ACTION_IS_RUNNING || action->holds) {
            hold_back(list, action, ski_action_blocker(list, lost_lanes), lost_lanes);
        } else {
            keep_waiting(progress, ski_action_blocker(list, lost_lanes));
        }
        forget_explanation(list);
    }
}

static void ask_urgency(sk_action_list *list, const ski_action *action)
{
    sk_action_context context = context_of(list, action);
    float answer = ski_action_type(list, action)->urgency(&context);
    float urgency = isnan(answer) ? 0.0f : answer;
    if (urgency != *ski_urgency_of(list, action)) {
        *ski_urgency_of(list, action) = urgency;
        list->unsorted = true;
    }
}

static void ask_urgencies(sk_action_list *list)
{
    /* The library's own actions may be asked in any order, and few of them have an urgency. */
    ski_slots asked = list->shared ? ski_action_shared_urgent_slots(list)
                                   : (ski_slots){ski_action_order(list), list->count};

    for (uint32_t i = 0; i < asked.count; i++) {
        const ski_action *action = &list->actions[asked.items[i]];
        if (ski_action_type(list, action)->urgency != NULL &&
            takes_part(list, ski_progress_of(list, action))) {
            ask_urgency(list, action);
        }
    }
    forget_explanation(list);
}

static bool outranks(const sk_action_list *list, const ski_action *action, const ski_action *other)
{
    float rank = action->priority + *ski_urgency_of(list, action);
    float other_rank = other->priority + *ski_urgency_of(list, other);
    return rank != other_rank ? rank > other_rank : action->seniority < other->seniority;
}

void ski_action_promote(sk_action_list *list, uint32_t position)
{
    uint8_t *order = ski_action_order(list);
    uint8_t slot = order[position];

    while (position > 0 &&
           outranks(list, &list->actions[slot], &list->actions[order[position - 1]])) {
        order[position] = order[position - 1];
        position--;
    }
    order[position] = slot;
}

/* An insertion sort: one pass when little has changed. */
static void sort(sk_action_list *list)
{
    for (uint32_t position = 1; position < list->count; position++) {
        ski_action_promote(list, position);
    }
    list->unsorted = false;
}

void ski_action_list_update(sk_action_list *list, float dt)
{
    if (!list->time_is_set) {
        list->time += dt;
    }
    list->time_is_set = false;
    list->busy = true;
    list->dt = dt;

    ask_urgencies(list);
    if (list->unsorted) {
        sort(list);
    }

    list->taken_lanes = 0;
    list->blocker_count = 0;
    walk(list, SKI_NO_SLOT);

    ski_action_list_settle(list);
    list->dt = 0.0f;
}

sk_status sk_action_list_update(sk_action_list *list, float dt)
{
    if (list == NULL || list->store != NULL || list->busy || !isfinite(dt) || dt < 0.0f) {
        return SK_BAD_ARGUMENT;
    }
    ski_action_list_update(list, dt);
    return SK_OK;
}
