/* Lists that live in memory which the world owns, so that adding a bot allocates nothing. */
#ifndef SKIRMISH_ACTIONS_EMBEDDED_H
#define SKIRMISH_ACTIONS_EMBEDDED_H

#include <skirmish/actions.h>

/* As sk_action_register, for the ids below SK_FIRST_CUSTOM_ACTION. It fills in size and version. */
sk_status ski_action_register_built_in(sk_action_registry *registry, const sk_action_type *type);

/* What the lists of one world have in common. */
typedef struct ski_action_store ski_action_store;

/* The actions that lists start with, and share until they are edited. It is the store's. */
typedef struct ski_action_model ski_action_model;

/* `extra` is the history of each list, and its room beside the actions of the largest model. NULL
 * when memory runs out. */
ski_action_store *ski_action_store_create(const sk_allocator *allocator,
                                          const sk_action_list_def *extra);
void ski_action_store_destroy(ski_action_store *store);

/* An edit between steps may stop an action. `*lock` is true while its callback runs. */
void ski_action_store_set_lock(ski_action_store *store, bool *lock);

/* Makes a model of the library's actions that `fill` adds to a list. All models come before any
 * list. NULL when memory runs out. */
const ski_action_model *ski_action_store_add_model(ski_action_store *store,
                                                   const sk_action_registry *registry,
                                                   void (*fill)(sk_action_list *list));

/* Sees that so many more lists can be edited. False when memory runs out. */
bool ski_action_store_reserve(ski_action_store *store, uint32_t count);

/* A multiple of 8. */
size_t ski_action_list_bytes(const ski_action_model *model);

/* Makes a list in that many bytes, aligned to 8. sk_action_list_destroy ignores it. */
sk_action_list *ski_action_list_place(void *memory, const ski_action_model *model,
                                      const sk_action_registry *registry, void *subject);

/* Gives the store back what the list took from it, and leaves the list with no room. */
void ski_action_list_retire(sk_action_list *list);

/* sk_action_list_update refuses these lists, since their actions need the world's step. */
void ski_action_list_update(sk_action_list *list, float dt);

/* Sets the time that the next records carry, so that a bot's history is in the world's time. */
void ski_action_list_set_time(sk_action_list *list, int64_t time_us);

/* The type of the running action that blocked one of `lanes` in the last update, or SK_NONE. */
uint32_t ski_action_list_holder(const sk_action_list *list, uint32_t lanes);

#endif
