/* One mind, to the last bit, with its list of actions. */
#include "base/text.h"
#include "level/parts.h"
#include "world/snapshot.h"

#include <string.h>

#define MOST_SECONDS 1e13

/* Registries may differ in their order, so a type goes by its id. Returns whether it is known. */
static bool code_type(ski_codec *codec, const sk_action_list *list, uint8_t *index)
{
    uint32_t id = list->registry->types[*index].id;
    SKI_CODE(codec, BITS, id);

    uint32_t found = ski_action_type_index(list->registry, id);
    if (ski_is_reading(codec)) {
        *index = (uint8_t)(found != SK_NONE ? found : 0);
    }
    return found != SK_NONE;
}

static void code_action(ski_codec *codec, const sk_action_list *list, ski_action *action)
{
    SKI_CODE(codec, BITS, action->id);
    SKI_CODE(codec, BITS, action->lanes);
    SKI_CODE(codec, COST, action->priority);
    SKI_CODE(codec, BITS, action->seniority);
    SKI_CODE(codec, BITS, action->parent);
    SKI_CODE_BELOW(codec, action->depth, SKI_MAX_ACTION_DEPTH + 1);
    SKI_CODE(codec, BOOL, action->holds);
    ski_expect(codec, code_type(codec, list, &action->type), "the type of an action");
}

/* Gives an action that was read its slot, and room for its state. */
static void place_action(ski_codec *codec, sk_action_list *list, ski_action action)
{
    uint8_t slot = ski_action_slot(&action);
    uint32_t bytes = ski_whole_words(ski_action_type(list, &action)->state_size);
    bool fits = slot < list->max_actions && list->actions[slot].id == 0 &&
                list->state_bytes + bytes <= list->max_state_bytes;
    if (!ski_expect(codec, fits, "the room for actions")) {
        return;
    }

    action.urgency_at = slot;
    action.state_at = list->state_bytes;
    list->state_bytes = (uint16_t)(list->state_bytes + bytes);
    *ski_action_to_edit(list, slot) = action;
    ski_action_order(list)[list->count++] = slot;
}

static void make_room_to_read(ski_codec *codec, sk_action_list *list)
{
    if (ski_expect_memory(codec, ski_action_list_unshare(list))) {
        memset(ski_action_to_edit(list, 0), 0, list->max_actions * sizeof(ski_action));
        memset(list->body + list->state_at, 0, list->state_bytes);
        list->count = 0;
        list->state_bytes = 0;
    }
}

/* Of a list that has been edited. */
static void code_actions(ski_codec *codec, sk_action_list *list)
{
    if (ski_is_reading(codec)) {
        make_room_to_read(codec, list);
    }

    uint32_t count = list->count;
    ski_code_count(codec, &count, list->max_actions, "the number of actions");

    for (uint32_t position = 0; position < count && codec->fault == NULL; position++) {
        ski_action action = ski_is_reading(codec) ? (ski_action){0}
                                                  : list->actions[ski_action_order(list)[position]];
        code_action(codec, list, &action);
        if (ski_is_reading(codec)) {
            place_action(codec, list, action);
        }
    }
}

/* Of a shared list, whose slots are all in use. */
static void code_order(ski_codec *codec, sk_action_list *list)
{
    uint8_t *order = ski_action_order(list);
    for (uint32_t position = 0; position < list->count; position++) {
        SKI_CODE_BELOW(codec, order[position], list->count);
        ski_expect(codec, memchr(order, order[position], position) == NULL, "the order of actions");
    }
}

static void code_progress(ski_codec *codec, const sk_action_list *list, const ski_action *action)
{
    const sk_action_type *type = ski_action_type(list, action);
    ski_action_progress *progress = ski_progress_of(list, action);

    SKI_CODE_BELOW(codec, progress->status, SK_ACTION_IS_SUSPENDED + 1);
    SKI_CODE(codec, BITS, progress->blocker);
    SKI_CODE(codec, BITS, progress->flags);
    ski_expect(codec, (progress->flags & ~SKI_ACTION_BLOCKING) == 0, "the marks on an action");

    if (type->urgency != NULL) {
        SKI_CODE(codec, COST, *ski_urgency_of(list, action));
    }
    ski_code_action_state(codec, type, ski_action_state(list, action));
}

static bool is_action_or_none(const sk_action_list *list, uint8_t slot)
{
    return slot == SKI_NO_SLOT || (slot < list->max_actions && list->actions[slot].id != 0);
}

/* Each action is one deeper than its holder, so none can hold itself. */
static bool is_well_held(const sk_action_list *list, const ski_action *action)
{
    if (action->parent == SKI_NO_SLOT) {
        return action->depth == 0;
    }
    return is_action_or_none(list, action->parent) &&
           action->depth == list->actions[action->parent].depth + 1 &&
           list->actions[action->parent].holds;
}

static void check_ties(ski_codec *codec, const sk_action_list *list)
{
    for (uint32_t position = 0; position < list->count; position++) {
        const ski_action *action = &list->actions[ski_action_order(list)[position]];
        uint8_t blocker = ski_progress_of(list, action)->blocker;
        ski_expect(codec, is_well_held(list, action) && is_action_or_none(list, blocker),
                   "what holds or blocks an action");
    }
    for (uint32_t i = 0; i < list->blocker_count; i++) {
        ski_expect(codec, is_action_or_none(list, list->blockers[i]), "what blocks a lane");
    }
}

static void code_seconds(ski_codec *codec, double *seconds)
{
    SKI_CODE(codec, BITS, *seconds);
    if (ski_expect(codec, fabs(*seconds) <= MOST_SECONDS, "a list's time") && codec->shift != 0) {
        *seconds += (double)codec->shift / SKI_SECOND;
    }
}

/* From the oldest record on. A shorter ring keeps the newest of them. */
static void code_history(ski_codec *codec, sk_action_list *list)
{
    uint32_t count = ski_history_count(list);
    ski_code_count(codec, &count, SKI_MAX_HISTORY, "the length of a history");

    for (uint32_t left = count; left > 0; left--) {
        ski_action_record record = ski_is_reading(codec)
                                       ? (ski_action_record){0}
                                       : *ski_action_record_of_age(list, left - 1);
        char why[SKI_WHY_BYTES];
        ski_copy_text(why, sizeof why, record.why);

        code_seconds(codec, &record.time);
        SKI_CODE(codec, BITS, record.lanes);
        SKI_CODE_BELOW(codec, record.what, SK_HISTORY_NOTED + 1);
        SKI_CODE(codec, BITS, record.slot);
        code_type(codec, list, &record.type);
        code_type(codec, list, &record.blocker_type);
        SKI_CODE(codec, TEXT, why);

        if (ski_is_reading(codec) && codec->fault == NULL && list->max_history > 0) {
            record.why = list->shared ? ski_action_store_text(list->store, why) : why;
            ski_action_add_record(list, &record);
        }
    }
}

static void code_list(ski_codec *codec, sk_action_list *list)
{
    code_seconds(codec, &list->time);
    SKI_CODE(codec, BITS, list->serial);
    SKI_CODE(codec, BOOL, list->time_is_set);
    SKI_CODE(codec, BOOL, list->unsorted);
    SKI_CODE_BELOW(codec, list->blocker_count, SKI_LANE_COUNT + 1);
    SKI_CODE_ARRAY(codec, BITS, list->blockers, list->blocker_count);

    bool shared = list->shared;
    SKI_CODE(codec, BOOL, shared);
    if (shared) {
        code_order(codec, list);
    } else {
        code_actions(codec, list);
    }

    for (uint32_t position = 0; position < list->count; position++) {
        code_progress(codec, list, &list->actions[ski_action_order(list)[position]]);
    }
    check_ties(codec, list);
    if (codec->direction != SKI_HASHING) {
        code_history(codec, list);
    }
}

void ski_check_body(ski_codec *codec, const ski_build *build, const sk_unit_state *state)
{
    ski_expect(codec, ski_bad_build_field(build) == NULL, "a unit's build");
    ski_expect(codec, ski_bad_state_field(state) == NULL, "a unit's state");
    ski_expect(codec,
               state->weapon == SK_NONE || state->weapon < codec->world->commons.weapon_count,
               "a weapon that this world lacks");
}

/* An action picks a contact by what it holds, and finds it again by its unit. */
void ski_check_contact(ski_codec *codec, const ski_contact *contact)
{
    bool is_in_use = contact->known || ski_eyes_on(contact);
    ski_expect(codec, !is_in_use || ski_is_somebody(contact->unit), "a contact that names nobody");
}

void ski_check_gear(ski_codec *codec, const ski_gear *gear)
{
    for (uint32_t i = 0; i < gear->count; i++) {
        ski_expect(codec, gear->items[i].weapon < codec->world->commons.weapon_count,
                   "a weapon that this world lacks");
    }
}

void ski_check_link(ski_codec *codec, const sk_link *link)
{
    bool has_its_mover = link->mover == SK_NONE || link->mover < codec->world->commons.mover_count;
    ski_expect(codec, has_its_mover && ski_link_fault(link) == NULL, "a link");
}

static void check_mind(ski_codec *codec, const sk_mind *mind)
{
    const ski_commons *commons = &codec->world->commons;
    const ski_route *route = &mind->route;

    ski_expect(codec, mind->level >= 1 && mind->level <= sk_tuning_level_count(&commons->tuning),
               "a bot's level");
    ski_expect(codec, mind->thought_at <= commons->now, "the time of a thought");
    ski_expect(codec, route->state != SKI_ROUTE_FOLLOWED || route->next < route->corner_count,
               "a route's next corner");
    ski_expect(codec, mind->drone == NULL || ski_bad_drone_field(&mind->drone->autonomy) == NULL,
               "a drone's autonomy");

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        ski_check_contact(codec, &mind->memory.contacts[i]);
    }
    if (mind->crossing.phase != SKI_CROSSING_NONE) {
        ski_check_link(codec, &mind->crossing.link);
    }
}

void ski_drop_unknown_errand(const sk_world *world, sk_mind *mind)
{
    sk_pickup_id pickup = mind->errand.pickup;
    if (pickup.slot >= world->commons.pickup_count &&
        (pickup.slot != 0 || pickup.generation != 0)) {
        mind->errand = (ski_errand){0};
    }
}

/* In a world without squads it is written blank, and what is read is dropped. */
static void code_squad_part(ski_codec *codec, sk_mind *mind)
{
    ski_squad_part none = {0};
    ski_code_items(codec, &ski_role_layout, mind->role != NULL ? mind->role : &none.role, 1);
    ski_code_items(codec, &ski_lob_task_layout, mind->lob != NULL ? mind->lob : &none.lob, 1);
}

/* Only what is in use counts, so every source of rays gives the same bytes. A mind without probes
 * of its own drops those that it reads, and looks again. */
static void code_sight(ski_codec *codec, sk_mind *mind)
{
    ski_sight *sight = &mind->sight;
    SKI_CODE_BELOW(codec, sight->glimpse_count, SKI_MAX_GLIMPSES + 1);
    ski_code_items(codec, &ski_glimpse_layout, sight->glimpses, sight->glimpse_count);

    ski_code_constant(codec, mind->probe_count, "max_sight_rays");
    bool any_open = sight->open_probes > 0;
    SKI_CODE(codec, BOOL, any_open);

    for (uint32_t i = 0; i < mind->probe_count && any_open; i++) {
        ski_probe dropped = {0};
        ski_probe *probe = mind->probes != NULL ? &mind->probes[i] : &dropped;
        bool open = probe->ray.used;
        SKI_CODE(codec, BOOL, open);
        ski_code_items(codec, &ski_probe_layout, probe, open ? 1 : 0);

        if (ski_is_reading(codec) && mind->probes != NULL && probe->ray.used) {
            sight->open_probes++;
        }
    }
}

/* Slots mean nothing in another world, where the mind looks for its allies afresh. The senses check
 * each slot as they use it. */
static void code_company(ski_codec *codec, ski_company *company)
{
    if (!codec->by_key) {
        SKI_CODE(codec, BOOL, company->complete);
        SKI_CODE_ARRAY(codec, BITS, company->slots, company->complete ? sizeof company->slots : 0);
    } else if (ski_is_reading(codec)) {
        company->complete = false;
    }
}

void ski_code_mind(ski_codec *codec, sk_mind *mind)
{
    ski_code_items(codec, &ski_mind_layout, mind, 1);
    ski_code_items(codec, &ski_drone_layout, mind->drone, mind->drone != NULL ? 1 : 0);
    code_squad_part(codec, mind);
    code_sight(codec, mind);
    code_company(codec, &mind->company);
    code_list(codec, mind->actions);

    if (ski_is_reading(codec)) {
        check_mind(codec, mind);
        ski_drop_unknown_errand(codec->world, mind);
    }
}
