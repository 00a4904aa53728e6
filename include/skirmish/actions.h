/* Action lists: behaviour as a list of actions in order of priority. They need no world.
 *
 * Each update walks the list from the top. An action runs if none of its lanes is blocked and its
 * condition holds. It then says whether it blocks its lanes for the actions below it. So a unit
 * can move and shoot at once, while an action on both lanes stops both. */
#ifndef SKIRMISH_ACTIONS_H
#define SKIRMISH_ACTIONS_H

#include <skirmish/base.h>

/* The types that lists may hold. Register them before lists are updated on several threads. */
typedef struct sk_action_registry sk_action_registry;
typedef struct sk_action_list sk_action_list;

/* An action in one list. 0 is none. */
typedef uint32_t sk_action_id;

/* What a callback is given. It lasts for the call. Only the library makes one, so it may grow. */
typedef struct sk_action_context {
    sk_action_list *list;
    void *state;   /* the action's own bytes, aligned to 8; kept for as long as it is listed */
    void *subject; /* whom the list acts for */
    void *user;    /* from the type */
    sk_action_id action;
    float dt; /* 0 outside an update */
} sk_action_context;

typedef uint32_t sk_action_result;
enum {
    SK_ACTION_PASS = 0,  /* instant: later actions run in this update too */
    SK_ACTION_BLOCK = 1, /* later actions that share a lane do not run */
    SK_ACTION_DONE = 2,  /* stops without blocking, and starts again when its condition holds */
    SK_ACTION_REMOVE = 3 /* stops without blocking, and leaves the list */
};

enum {
    SK_ACTION_GROUP = 0,            /* always registered: does nothing but hold other actions */
    SK_FIRST_CUSTOM_ACTION = 0x1000 /* ids below this are the library's */
};

/* Every callback may be NULL. Each `start` is matched by one `stop`. Between them, `suspend` tells
 * an action that it has lost a lane, and `resume` that it has it back and its condition holds. */
typedef struct sk_action_type {
    uint32_t size;
    uint32_t id;         /* keep it stable: saved state names the type by it */
    uint32_t version;    /* raise it when the state's layout changes; default 1 */
    uint32_t state_size; /* bytes of plain data, without pointers; default 0 */
    uint32_t lanes;      /* not 0; default all */
    float priority;      /* higher goes first, and equals go in the order added; default 0 */
    char name[32];
    bool (*condition)(const sk_action_context *context); /* NULL always holds */
    void (*start)(const sk_action_context *context);
    sk_action_result (*update)(const sk_action_context *context); /* NULL passes */
    void (*stop)(const sk_action_context *context);
    void (*suspend)(const sk_action_context *context);
    void (*resume)(const sk_action_context *context);
    /* Added to the priority before each update, so that the order can follow the situation. */
    float (*urgency)(const sk_action_context *context);
    void *user;
} sk_action_type;

/* One action of a type. */
typedef struct sk_action_def {
    uint32_t size;
    uint32_t type;
    uint32_t lanes; /* 0, the default, takes the type's */
    float priority; /* added to the type's; default 0 */
    /* The action that holds this one, or 0. What an action holds is a list of its own: it is walked
     * straight after its holder's update, is suspended and stopped with it, and blocks for it.
     * An action may have up to 8 holders above it. */
    sk_action_id parent;
    uint32_t state_size; /* of `state`; at most the type's, and the rest is zeroed */
    const void *state;   /* to start from; default NULL */
} sk_action_def;

typedef struct sk_action_list_def {
    uint32_t size;
    uint32_t max_actions;     /* 1 to 255; default 16 */
    uint32_t max_state_bytes; /* for all actions together; up to 65528; default 512 */
    uint32_t max_history;     /* records; up to 4096; default 16 */
    void *subject;
} sk_action_list_def;

enum {
    SK_ACTION_IS_WAITING = 0, /* its condition does not hold, or it has not been reached */
    SK_ACTION_IS_RUNNING = 1,
    SK_ACTION_IS_BLOCKED = 2,  /* not started, and a lane is taken */
    SK_ACTION_IS_SUSPENDED = 3 /* started, and a lane is taken */
};

typedef struct sk_action_info {
    uint32_t size;
    sk_action_id action;
    sk_action_id parent;
    sk_action_id blocker; /* when blocked or suspended */
    uint32_t type;
    uint32_t lanes;
    uint32_t status;   /* SK_ACTION_IS_WAITING and so on, as of the last update */
    uint32_t blocking; /* 1 when it blocked in the last update */
    float priority;    /* with its urgency */
    char name[32];
} sk_action_info;

enum {
    SK_HISTORY_STARTED = 0,
    SK_HISTORY_SUSPENDED = 1,
    SK_HISTORY_RESUMED = 2,
    SK_HISTORY_FINISHED = 3, /* it said that it was done */
    SK_HISTORY_LAPSED = 4,   /* its condition ceased to hold, or its holder stopped */
    SK_HISTORY_REMOVED = 5,  /* or reset, while started */
    SK_HISTORY_NOTED = 6     /* it explained something while it ran */
};

typedef struct sk_action_record {
    uint32_t size;
    uint32_t kind; /* SK_HISTORY_* */
    double time_s; /* the sum of the list's `dt` by then */
    uint32_t type;
    uint32_t blocker_type; /* when suspended: the type that took the lane; else SK_NONE */
    uint32_t lanes;        /* when suspended: the lanes lost; else the action's */
    char why[28];          /* from sk_action_explain, or empty */
} sk_action_record;

SK_API void sk_action_type_init(sk_action_type *type, uint32_t size);
SK_API void sk_action_def_init(sk_action_def *def, uint32_t size);
SK_API void sk_action_list_def_init(sk_action_list_def *def, uint32_t size);

/* A registry holds up to 255 types. Destroy its lists before it. */
SK_API sk_status sk_action_registry_create(const sk_allocator *allocator, sk_action_registry **out);
SK_API void sk_action_registry_destroy(sk_action_registry *registry);
SK_API sk_status sk_action_register(sk_action_registry *registry, const sk_action_type *type);

/* NULL for a type that is not registered. The text is the registry's. */
SK_API const char *sk_action_type_name(const sk_action_registry *registry, uint32_t type);

/* A NULL def takes the defaults. Destroying a list stops its actions. */
SK_API sk_status sk_action_list_create(const sk_action_registry *registry,
                                       const sk_action_list_def *def, sk_action_list **out);
SK_API void sk_action_list_destroy(sk_action_list *list);

/* `dt` is in seconds, 0 or more. A list's own callbacks can neither update nor destroy it, and only
 * its world updates a bot's. */
SK_API sk_status sk_action_list_update(sk_action_list *list, float dt);

/* Stops every action, and keeps them listed. */
SK_API sk_status sk_action_list_reset(sk_action_list *list);

/* These are safe from inside any callback. An action added during an update first runs in the
 * next. One that is removed does not run again, and is stopped before the update returns; what it
 * holds goes with it. `out` may be NULL.
 *
 * A built-in type (minds.h) takes no `state`. It fits only the list of a bot or a drone that starts
 * out with that type, under the same holder if it has one; elsewhere it is SK_BAD_ARGUMENT. */
SK_API sk_status sk_action_add(sk_action_list *list, const sk_action_def *def, sk_action_id *out);
SK_API sk_status sk_action_remove(sk_action_list *list, sk_action_id action);

/* Sets the whole priority, the type's share included. */
SK_API sk_status sk_action_set_priority(sk_action_list *list, sk_action_id action, float priority);

/* Puts an action of another type in the same place, at the same priority, with its own lanes. What
 * the old one held goes with it. From inside a callback, the list needs room for both. */
SK_API sk_status sk_action_replace(sk_action_list *list, sk_action_id action, uint32_t type,
                                   sk_action_id *out);

/* The first action of a type, or 0. */
SK_API sk_action_id sk_action_find(const sk_action_list *list, uint32_t type);

/* Says why, for the history. It goes with the change of state that the callback brings about. From
 * an `update` that goes on running it is a record of its own, unless it repeats the last. */
SK_API void sk_action_explain(const sk_action_context *context, const char *why);

/* Actions in the order of the last walk, and records from the newest. SK_NOT_FOUND past the end. */
SK_API sk_status sk_action_list_get_action(const sk_action_list *list, uint32_t index,
                                           sk_action_info *out);
SK_API sk_status sk_action_list_get_record(const sk_action_list *list, uint32_t index,
                                           sk_action_record *out);

/* How many records the list has made, those that its history has dropped included. By how much it
 * has grown says how many are new. Loading a snapshot starts it again from those that were kept. */
SK_API uint32_t sk_action_list_record_count(const sk_action_list *list);

#endif
