/* The inside of an action list: a head, and a body in one block.
 *
 *     progress, by slot | order | urgencies | history | state | actions, by slot | texts
 *
 * Until it is edited, a bot's list is *shared*: its actions are those of a model, and its body ends
 * with the state. See store.c.
 *
 * `order` holds the slots of all actions by priority, whatever holds them. One level of the list
 * is those among them that have the same parent.
 *
 * While callbacks may be running the list is busy. Edits then only append and leave marks, so no
 * slot is reused and no state moves until ski_action_list_settle. */
#ifndef SKIRMISH_ACTIONS_LIST_H
#define SKIRMISH_ACTIONS_LIST_H

#include "actions/registry.h"

#define SKI_NO_SLOT 0xFFU
#define SKI_MAX_ACTIONS 255U
#define SKI_MAX_ACTION_DEPTH 8U /* holders above one action; it bounds the recursion */
#define SKI_MAX_HISTORY 4096U
#define SKI_LANE_COUNT 32U
#define SKI_WHY_BYTES 28U

enum {
    SKI_ACTION_FRESH = 1,   /* added while the list was busy */
    SKI_ACTION_REMOVED = 2, /* likewise removed */
    SKI_ACTION_BLOCKING = 4
};

/* What an action is. Only an edit changes it. */
typedef struct ski_action {
    sk_action_id id; /* a serial number above the slot's byte; 0 in a free slot */
    uint32_t lanes;
    float priority;
    uint32_t seniority; /* breaks ties, lowest first */
    uint16_t state_at;
    uint8_t urgency_at;
    uint8_t type; /* an index in the registry */
    uint8_t parent;
    uint8_t depth; /* how many actions hold it */
    bool holds;    /* it has been given actions to hold */
} ski_action;

/* How it fares. */
typedef struct ski_action_progress {
    uint8_t status;
    uint8_t blocker;
    uint8_t flags;
} ski_action_progress;

typedef struct ski_action_record {
    double time;
    const char *why; /* or NULL */
    uint32_t lanes;
    uint8_t what;
    uint8_t slot;
    uint8_t type;
    uint8_t blocker_type;
} ski_action_record;

struct sk_action_list {
    const sk_action_registry *registry;
    void *subject;
    const ski_action *actions;
    uint8_t *body;
    struct ski_action_store *store; /* NULL unless a world owns the list */
    const char *why;                /* explained, and not yet recorded; or NULL */

    double time;
    float dt;
    uint32_t serial;      /* counts the actions ever added */
    uint32_t taken_lanes; /* so far in this walk */

    uint32_t record_count; /* ever made */
    uint32_t state_at;     /* bytes into the body */
    uint16_t history_at;   /* likewise */
    uint16_t max_history;
    uint16_t history_next;
    uint16_t max_state_bytes;
    uint16_t state_bytes;
    uint8_t max_actions;
    uint8_t count;

    uint8_t blockers[SKI_LANE_COUNT]; /* those that took a lane in the last walk, in turn */
    uint8_t blocker_count;

    uint8_t model; /* the one that it began as, from 1; or one of the two below */
    bool shared;
    bool time_is_set; /* so the next update does not add to it */
    bool busy;
    bool unsorted;
    bool unsettled;
    bool resetting;
};

#define SKI_NO_MODEL 0U     /* a list of the game's */
#define SKI_NEW_MODEL 0xFFU /* one that is to be a model */

static inline uint32_t ski_whole_words(uint32_t bytes)
{
    return (bytes + 7U) & ~7U;
}

static inline uint8_t ski_action_slot(const ski_action *action)
{
    return (uint8_t)(action->id - 1U);
}

static inline ski_action_progress *ski_progress_of(const sk_action_list *list,
                                                   const ski_action *action)
{
    return (ski_action_progress *)list->body + ski_action_slot(action);
}

static inline uint8_t *ski_action_order(const sk_action_list *list)
{
    return list->body + list->max_actions * sizeof(ski_action_progress);
}

static inline float *ski_urgency_of(const sk_action_list *list, const ski_action *action)
{
    void *urgencies = ski_action_order(list) + list->max_actions;
    return (float *)urgencies + action->urgency_at;
}

static inline uint8_t *ski_action_state(const sk_action_list *list, const ski_action *action)
{
    return list->body + list->state_at + action->state_at;
}

/* A slot to write in, of a list that is not shared. */
static inline ski_action *ski_action_to_edit(sk_action_list *list, uint32_t slot)
{
    void *actions = list->body + list->state_at + list->max_state_bytes;
    return (ski_action *)actions + slot;
}

static inline const sk_action_type *ski_action_type(const sk_action_list *list,
                                                    const ski_action *action)
{
    return &list->registry->types[action->type];
}

static inline bool ski_action_is_started(const sk_action_list *list, const ski_action *action)
{
    uint8_t status = ski_progress_of(list, action)->status;
    return status == SK_ACTION_IS_RUNNING || status == SK_ACTION_IS_SUSPENDED;
}

static inline bool ski_action_is_removed(const sk_action_list *list, const ski_action *action)
{
    return (ski_progress_of(list, action)->flags & SKI_ACTION_REMOVED) != 0;
}

/* Steps through one level, by priority. Start `position` at 0. NULL after the last. */
static inline const ski_action *ski_action_next(const sk_action_list *list, uint8_t parent,
                                                uint32_t *position)
{
    while (*position < list->count) {
        const ski_action *action = &list->actions[ski_action_order(list)[(*position)++]];
        if (action->parent == parent) {
            return action;
        }
    }
    return NULL;
}

/* Likewise for what an action holds. */
static inline const ski_action *ski_action_next_held(const sk_action_list *list,
                                                     const ski_action *holder, uint32_t *position)
{
    return holder->holds ? ski_action_next(list, ski_action_slot(holder), position) : NULL;
}

/* The slot of the first action to have blocked one of `lanes` in the last walk, or SKI_NO_SLOT. */
static inline uint8_t ski_action_blocker(const sk_action_list *list, uint32_t lanes)
{
    for (uint32_t i = 0; i < list->blocker_count; i++) {
        /* One that has left the list since has no slot. */
        uint8_t slot = list->blockers[i];
        if (slot != SKI_NO_SLOT && (list->actions[slot].lanes & lanes) != 0) {
            return slot;
        }
    }
    return SKI_NO_SLOT;
}

/* The size of a body. A shared list has room for so many urgencies, and any other for all. */
size_t ski_action_body_bytes(const sk_action_list_def *def);
size_t ski_action_shared_body_bytes(const sk_action_list_def *def, uint32_t urgencies);

/* Gives a list a zeroed body, and leaves its counts alone. */
void ski_action_set_body(sk_action_list *list, void *body, const sk_action_list_def *def);
void ski_action_set_shared_body(sk_action_list *list, void *body, const sk_action_list_def *def,
                                uint32_t urgencies);

typedef struct ski_slots {
    const uint8_t *items;
    uint32_t count;
} ski_slots;

/* The actions of a shared list that have an urgency. */
ski_slots ski_action_shared_urgent_slots(const sk_action_list *list);

/* The library's own actions count on their kind of mind and on their holder, so they fit only where
 * the list's model has them. */
bool ski_action_fits(const sk_action_list *list, uint32_t type_index, uint8_t parent);

/* Takes the store's lock, and returns it to be cleared. NULL when there is none, or it is taken. */
bool *ski_action_list_lock(const sk_action_list *list);

typedef struct ski_action_room {
    uint32_t max_actions;
    uint32_t max_state_bytes;
} ski_action_room;

/* For a shared list, what it will have once it is edited. */
ski_action_room ski_action_list_room(const sk_action_list *list);

/* Makes a list fit to be edited. False when memory runs out. */
bool ski_action_list_unshare(sk_action_list *list);

/* A copy of a text that lasts as long as the store; or NULL, when it holds too many. */
const char *ski_action_store_text(struct ski_action_store *store, const char *text);

/* Stops an action after all that it holds. `what` is for the history. */
void ski_action_stop(sk_action_list *list, const ski_action *action, uint32_t what);

/* Moves the action at this position of the order up past those that it outranks. */
void ski_action_promote(sk_action_list *list, uint32_t position);

/* Marks an action, and what it holds, to leave when the list settles. */
void ski_action_mark_removed(sk_action_list *list, const ski_action *action);

/* Carries out what the marks ask for, and leaves the list no longer busy. */
void ski_action_list_settle(sk_action_list *list);

static inline uint32_t ski_history_count(const sk_action_list *list)
{
    return list->record_count < list->max_history ? list->record_count : list->max_history;
}

/* Age 0 is the newest. */
ski_action_record *ski_action_record_of_age(const sk_action_list *list, uint32_t age);

/* For a list that keeps a history. Only a shared one needs the record's text to last. */
void ski_action_add_record(sk_action_list *list, const ski_action_record *record);

/* Likewise for the explanation that waits for the next record. NULL for none. */
void ski_action_set_why(sk_action_list *list, const char *why);

/* These use up the explanation that is waiting. */
void ski_action_record_change(sk_action_list *list, const ski_action *action, uint32_t what);
void ski_action_record_suspension(sk_action_list *list, const ski_action *action,
                                  uint32_t lost_lanes);
void ski_action_record_note(sk_action_list *list, const ski_action *action);

#endif
