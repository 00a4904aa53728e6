/* Lists that live in memory which the world owns, so that adding a bot allocates nothing. */
#ifndef SKIRMISH_ACTIONS_EMBEDDED_H
#define SKIRMISH_ACTIONS_EMBEDDED_H

#include <skirmish/actions.h>

/* As sk_action_register, for the ids below SK_FIRST_CUSTOM_ACTION. It fills in size and version. */
sk_status ski_action_register_built_in(sk_action_registry *registry, const sk_action_type *type);

/* Adds room for one action of a type. */
void ski_action_make_room(sk_action_list_def *def, const sk_action_type *type);

/* A multiple of 8, or 0 for a def that is out of range. */
size_t ski_action_list_bytes(const sk_action_list_def *def);

/* Makes an empty list in that many bytes, aligned to 8. sk_action_list_destroy ignores it. */
sk_action_list *ski_action_list_place(void *memory, const sk_action_registry *registry,
                                      const sk_action_list_def *def);

/* Sets the time that the next records carry, so that a bot's history is in the world's time. */
void ski_action_list_set_time(sk_action_list *list, int64_t time_us);

/* The type of the running action that blocked one of `lanes` in the last update, or SK_NONE. */
uint32_t ski_action_list_holder(const sk_action_list *list, uint32_t lanes);

#endif
