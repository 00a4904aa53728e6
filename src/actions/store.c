/* Most bots' lists hold the same actions and are never edited, so they share one model of them.
 * The first edit moves a list to a larger body of its own, which the store lends it. */
#include "actions/embedded.h"
#include "actions/list.h"
#include "base/memory.h"
#include "base/text.h"

#include <string.h>

#define MAX_MODELS 2U
#define MAX_MODEL_ACTIONS 48U
#define MAX_MODEL_STATE_BYTES 4096U

/* More than the library's actions have reasons. */
#define MAX_TEXTS 256U

struct ski_action_model {
    ski_action_store *store;
    sk_action_list_def def; /* of the lists that share it */
    uint32_t urgency_count;
    uint8_t order[MAX_MODEL_ACTIONS];
    uint8_t urgent_slots[MAX_MODEL_ACTIONS];
    ski_action actions[MAX_MODEL_ACTIONS];
};

/* A body follows it. */
typedef struct block {
    struct block *next;
    struct block *next_spare;
} block;

struct ski_action_store {
    sk_allocator allocator;
    sk_action_list_def extra;
    sk_action_list_def def; /* of a list that has been edited */
    ski_action_model models[MAX_MODELS];
    uint32_t model_count;
    bool *lock;

    block *blocks;
    block *spares;
    uint32_t spare_count;

    /* The reasons in the histories of shared lists that were loaded from snapshots. */
    uint32_t text_count;
    char texts[MAX_TEXTS][SKI_WHY_BYTES];
};

ski_action_store *ski_action_store_create(const sk_allocator *allocator,
                                          const sk_action_list_def *extra)
{
    ski_action_store *store = ski_allocate(allocator, 1, sizeof *store);
    if (store != NULL) {
        store->allocator = *allocator;
        store->extra = *extra;
        store->def = *extra;
    }
    return store;
}

void ski_action_store_destroy(ski_action_store *store)
{
    if (store == NULL) {
        return;
    }

    sk_allocator allocator = store->allocator;
    while (store->blocks != NULL) {
        block *first = store->blocks;
        store->blocks = first->next;
        ski_release(&allocator, first);
    }
    ski_release(&allocator, store);
}

void ski_action_store_set_lock(ski_action_store *store, bool *lock)
{
    store->lock = lock;
}

bool *ski_action_list_lock(const sk_action_list *list)
{
    bool *lock = list->store != NULL ? list->store->lock : NULL;
    if (lock == NULL || *lock) {
        return NULL;
    }
    *lock = true;
    return lock;
}

/* Those that have no urgency share the first place, which stays 0. */
static void copy_to_model(ski_action_model *model, const sk_action_list *list)
{
    model->def.max_actions = list->count;
    model->def.max_state_bytes = list->state_bytes;
    model->urgency_count = 1;
    memcpy(model->order, ski_action_order(list), list->count);

    for (uint32_t slot = 0; slot < list->count; slot++) {
        ski_action *action = &model->actions[slot];
        *action = list->actions[slot];

        action->urgency_at = 0;
        if (ski_action_type(list, action)->urgency != NULL) {
            model->urgent_slots[model->urgency_count - 1] = (uint8_t)slot;
            action->urgency_at = (uint8_t)model->urgency_count++;
        }
    }
}

ski_slots ski_action_shared_urgent_slots(const sk_action_list *list)
{
    const ski_action_model *model = &list->store->models[list->model - 1];
    return (ski_slots){model->urgent_slots, model->urgency_count - 1};
}

bool ski_action_fits(const sk_action_list *list, uint32_t type_index, uint8_t parent)
{
    uint32_t id = list->registry->types[type_index].id;
    if (id == SK_ACTION_GROUP || id >= SK_FIRST_CUSTOM_ACTION || list->model == SKI_NEW_MODEL) {
        return true;
    }
    if (list->model == SKI_NO_MODEL) {
        return false;
    }

    const ski_action_model *model = &list->store->models[list->model - 1];
    for (uint32_t slot = 0; slot < model->def.max_actions; slot++) {
        const ski_action *usual = &model->actions[slot];
        if (usual->type == type_index) {
            return usual->parent == SKI_NO_SLOT ||
                   (parent != SKI_NO_SLOT &&
                    list->actions[parent].type == model->actions[usual->parent].type);
        }
    }
    return false;
}

static uint32_t larger(uint32_t one, uint32_t other)
{
    return one > other ? one : other;
}

const ski_action_model *ski_action_store_add_model(ski_action_store *store,
                                                   const sk_action_registry *registry,
                                                   void (*fill)(sk_action_list *list))
{
    sk_action_list_def room = {sizeof room, MAX_MODEL_ACTIONS, MAX_MODEL_STATE_BYTES, 0, NULL};
    sk_action_list *list;
    if (store->model_count == MAX_MODELS ||
        sk_action_list_create(registry, &room, &list) != SK_OK) {
        return NULL;
    }

    ski_action_model *model = &store->models[store->model_count++];
    model->store = store;
    model->def = store->extra;
    list->model = SKI_NEW_MODEL;
    fill(list);
    copy_to_model(model, list);
    sk_action_list_destroy(list);

    sk_action_list_def *def = &store->def;
    def->max_actions = larger(def->max_actions, model->def.max_actions + store->extra.max_actions);
    def->max_state_bytes =
        larger(def->max_state_bytes, model->def.max_state_bytes + store->extra.max_state_bytes);
    return model;
}

size_t ski_action_list_bytes(const ski_action_model *model)
{
    return sizeof(sk_action_list) + ski_action_shared_body_bytes(&model->def, model->urgency_count);
}

sk_action_list *ski_action_list_place(void *memory, const ski_action_model *model,
                                      const sk_action_registry *registry, void *subject)
{
    sk_action_list *list = memory;
    *list = (sk_action_list){
        .registry = registry,
        .subject = subject,
        .actions = model->actions,
        .store = model->store,
        .serial = model->def.max_actions,
        .state_bytes = (uint16_t)model->def.max_state_bytes,
        .count = (uint8_t)model->def.max_actions,
        .model = (uint8_t)(model - model->store->models + 1),
    };
    ski_action_set_shared_body(list, list + 1, &model->def, model->urgency_count);

    memcpy(ski_action_order(list), model->order, list->count);
    for (uint32_t slot = 0; slot < list->count; slot++) {
        ski_progress_of(list, &list->actions[slot])->blocker = SKI_NO_SLOT;
    }
    return list;
}

static void add_spare(ski_action_store *store, block *spare)
{
    spare->next_spare = store->spares;
    store->spares = spare;
    store->spare_count++;
}

bool ski_action_store_reserve(ski_action_store *store, uint32_t count)
{
    while (store->spare_count < count) {
        block *added =
            ski_allocate(&store->allocator, 1, sizeof *added + ski_action_body_bytes(&store->def));
        if (added == NULL) {
            return false;
        }

        added->next = store->blocks;
        store->blocks = added;
        add_spare(store, added);
    }
    return true;
}

static void copy_body(sk_action_list *list, const sk_action_list *old)
{
    for (uint32_t slot = 0; slot < old->count; slot++) {
        const ski_action *shared = &old->actions[slot];
        ski_action *action = ski_action_to_edit(list, slot);

        *action = *shared;
        action->urgency_at = (uint8_t)slot;
        *ski_progress_of(list, action) = *ski_progress_of(old, shared);
        *ski_urgency_of(list, action) = *ski_urgency_of(old, shared);
    }

    memcpy(ski_action_order(list), ski_action_order(old), old->count);
    memcpy(list->body + list->history_at, old->body + old->history_at,
           old->max_history * sizeof(ski_action_record));
    memcpy(list->body + list->state_at, old->body + old->state_at, old->state_bytes);
}

ski_action_room ski_action_list_room(const sk_action_list *list)
{
    if (!list->shared) {
        return (ski_action_room){list->max_actions, list->max_state_bytes};
    }
    const sk_action_list_def *def = &list->store->def;
    return (ski_action_room){def->max_actions, ski_whole_words(def->max_state_bytes)};
}

bool ski_action_list_unshare(sk_action_list *list)
{
    ski_action_store *store = list->store;
    if (!list->shared) {
        return true;
    }
    if (!ski_action_store_reserve(store, 1)) {
        return false;
    }

    block *taken = store->spares;
    store->spares = taken->next_spare;
    store->spare_count--;

    sk_action_list old = *list;
    ski_action_set_body(list, taken + 1, &store->def);
    copy_body(list, &old);
    return true;
}

void ski_action_list_retire(sk_action_list *list)
{
    if (!list->shared) {
        add_spare(list->store, (block *)(void *)list->body - 1);
    }
    *list = (sk_action_list){
        .registry = list->registry, .body = (uint8_t *)(list + 1), .store = list->store};
}

const char *ski_action_store_text(ski_action_store *store, const char *text)
{
    for (uint32_t i = 0; i < store->text_count; i++) {
        if (strcmp(store->texts[i], text) == 0) {
            return store->texts[i];
        }
    }
    if (store->text_count == MAX_TEXTS) {
        return NULL;
    }

    char *kept = store->texts[store->text_count++];
    ski_copy_text(kept, SKI_WHY_BYTES, text);
    return kept;
}
