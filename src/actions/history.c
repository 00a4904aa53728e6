/* The ring of records that says what ran, what blocked what, and why. */
#include "actions/embedded.h"
#include "actions/list.h"
#include "base/sized.h"
#include "base/text.h"

#include <string.h>

#define MICROSECONDS_PER_SECOND 1e6

ski_action_record *ski_action_record_of_age(const sk_action_list *list, uint32_t age)
{
    ski_action_record *ring = (void *)(list->body + list->history_at);
    uint32_t back = age + 1;
    uint32_t next = list->history_next;
    return &ring[next >= back ? next - back : next + list->max_history - back];
}

/* There is a text for each place in the ring, and one more for the explanation that waits.
 *
 * A shared list has none. It holds only the library's actions, whose reasons are literals. */
static const char *keep_text(sk_action_list *list, uint32_t place, const char *text)
{
    if (list->shared || text == NULL) {
        return text;
    }

    char *kept = (char *)ski_action_to_edit(list, list->max_actions) + place * SKI_WHY_BYTES;
    ski_copy_text(kept, SKI_WHY_BYTES, text);
    return kept;
}

void ski_action_set_why(sk_action_list *list, const char *why)
{
    list->why = why != NULL && why[0] != '\0' ? keep_text(list, list->max_history, why) : NULL;
}

void ski_action_add_record(sk_action_list *list, const ski_action_record *record)
{
    uint32_t place = list->history_next;
    list->record_count++;
    list->history_next = (uint16_t)(place + 1 < list->max_history ? place + 1 : 0);

    ski_action_record *newest = ski_action_record_of_age(list, 0);
    *newest = *record;
    newest->why = keep_text(list, place, record->why);
}

static void append(sk_action_list *list, const ski_action *action, uint32_t what, uint32_t lanes,
                   uint8_t blocker_type)
{
    if (list->max_history > 0) {
        ski_action_record record = {
            .time = list->time,
            .why = list->why,
            .lanes = lanes,
            .what = (uint8_t)what,
            .slot = ski_action_slot(action),
            .type = action->type,
            .blocker_type = blocker_type,
        };
        ski_action_add_record(list, &record);
    }
    list->why = NULL;
}

void ski_action_record_change(sk_action_list *list, const ski_action *action, uint32_t what)
{
    append(list, action, what, action->lanes, 0);
}

void ski_action_record_suspension(sk_action_list *list, const ski_action *action,
                                  uint32_t lost_lanes)
{
    const ski_action *blocker = &list->actions[ski_progress_of(list, action)->blocker];
    append(list, action, SK_HISTORY_SUSPENDED, lost_lanes, blocker->type);
}

/* Looks at the action's own last record, or two actions that both explain would flood the ring. */
static bool repeats_itself(const sk_action_list *list, const ski_action *action)
{
    for (uint32_t age = 0; age < ski_history_count(list); age++) {
        const ski_action_record *record = ski_action_record_of_age(list, age);
        if (record->slot == ski_action_slot(action)) {
            return record->why == list->why ||
                   (record->why != NULL && strncmp(record->why, list->why, SKI_WHY_BYTES - 1) == 0);
        }
    }
    return false;
}

void ski_action_record_note(sk_action_list *list, const ski_action *action)
{
    if (!repeats_itself(list, action)) {
        ski_action_record_change(list, action, SK_HISTORY_NOTED);
    }
    list->why = NULL;
}

void sk_action_explain(const sk_action_context *context, const char *why)
{
    if (context != NULL && context->list != NULL && context->list->busy) {
        ski_action_set_why(context->list, why);
    }
}

void ski_action_list_set_time(sk_action_list *list, int64_t time_us)
{
    list->time = (double)time_us / MICROSECONDS_PER_SECOND;
    list->time_is_set = true;
}

uint32_t sk_action_list_record_count(const sk_action_list *list)
{
    return list != NULL ? list->record_count : 0;
}

sk_status sk_action_list_get_record(const sk_action_list *list, uint32_t index,
                                    sk_action_record *out)
{
    if (list == NULL || out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    if (index >= ski_history_count(list)) {
        return SK_NOT_FOUND;
    }

    const ski_action_record *kept = ski_action_record_of_age(list, index);
    const sk_action_type *types = list->registry->types;
    sk_action_record record = {
        .kind = kept->what,
        .time_s = kept->time,
        .type = types[kept->type].id,
        .blocker_type = kept->what == SK_HISTORY_SUSPENDED ? types[kept->blocker_type].id : SK_NONE,
        .lanes = kept->lanes,
    };
    ski_copy_text(record.why, sizeof record.why, kept->why);
    return SKI_WRITE(out, record);
}
