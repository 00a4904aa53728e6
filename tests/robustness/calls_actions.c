/* Action lists, alone and in bots. The game's own actions make random calls from every callback. */
#include "caller.h"

#define TYPE_COUNT 4
#define STATE_BYTES 16

static sk_action_list *edited;

static uint32_t a_type(void)
{
    return chance(0.7f) ? SK_FIRST_CUSTOM_ACTION + a_whole(TYPE_COUNT + 1) : a_whole(48);
}

static sk_action_id an_action(void)
{
    sk_action_info info = {.size = sizeof info};
    sk_action_list_get_action(edited, below(a_flag() ? 4 : 24), &info);
    return spoils() ? info.action ^ a_whole(1024) : info.action;
}

static const sk_action_def *an_action_def(void)
{
    DEFAULT(sk_action_def, def);
    def.type = a_type();
    def.priority = a_number(-100.0f, 1000.0f);
    def.parent = chance(0.3f) ? an_action() : 0;
    def.state_size = spoils() ? UINT32_MAX : below(STATE_BYTES + 1);
    def.state =
        def.state_size <= STATE_BYTES ? spoiled_copy(scratch(STATE_BYTES), STATE_BYTES) : "";
    def.state_size = a_flag() ? def.state_size : 0;
    return IN_UP_TO(def, state_size);
}

static sk_action_list *a_list(void)
{
    return OR_NULL(edited);
}

static void edit_rows(turn *now)
{
    TRY(8, sk_action_add, a_list(), an_action_def(), ROOM(sk_action_id, 1));
    TRY(2, sk_action_remove, a_list(), an_action());
    TRY(2, sk_action_replace, a_list(), an_action(), a_type(), ROOM(sk_action_id, 1));
    TRY(2, sk_action_set_priority, a_list(), an_action(), a_number(-100.0f, 1000.0f));
    TRY(4, sk_action_list_update, a_list(), a_number(0.0f, 0.1f));
    TRY(1, sk_action_list_reset, a_list());
    TRY(1, sk_action_list_get_action, a_list(), a_whole(8), RESULT(sk_action_info));
    TRY(1, sk_action_list_get_record, a_list(), a_whole(8), RESULT(sk_action_record));
    ASK(1, sk_action_list_record_count, a_list());
    ASK(1, sk_action_find, a_list(), a_type());
}

void edit_list(sk_action_list *list)
{
    sk_action_list *outer = edited;
    edited = list;
    make_a_row(edit_rows);
    edited = outer;
}

static const sk_action_context *running;

static void edit_own_list(void)
{
    edit_list(running->list);
}

static void act_on_own_mind(void)
{
    act_on_mind(running->subject);
}

static void callback_rows(turn *now)
{
    RUN(1, edit_own_list);
    RUN(8, act_on_own_mind);
    ASK(1, sk_action_explain, OR_NULL(running), a_text("a reason"));
    ASK(1, sk_action_list_destroy, running->list);
}

static void act(const sk_action_context *context)
{
    const sk_action_context *outer = running;
    running = context;
    in_callback(callback_rows);
    running = outer;
    meddle();
}

static bool holds(const sk_action_context *context)
{
    act(context);
    return chance(0.9f);
}

static sk_action_result update(const sk_action_context *context)
{
    act(context);
    return chance(0.9f) ? below(2) : a_whole(4);
}

static float urgency(const sk_action_context *context)
{
    act(context);
    return a_number(-10.0f, 10.0f);
}

static const sk_action_type *a_type_def(uint32_t id)
{
    DEFAULT(sk_action_type, type);
    type.id = id;
    type.state_size = STATE_BYTES;
    type.lanes = 1U << id % TYPE_COUNT;
    memset(type.name, 'a', spoils() ? sizeof type.name : 1);
    type.condition = holds;
    type.start = type.stop = type.suspend = type.resume = act;
    type.update = update;
    type.urgency = urgency;
    return IN_UP_TO(type, condition);
}

void register_actions(sk_action_registry *registry)
{
    be_careful(true);
    for (uint32_t i = 0; i < TYPE_COUNT; i++) {
        assert_ok(sk_action_register(registry, a_type_def(SK_FIRST_CUSTOM_ACTION + i)));
    }
    be_careful(false);
}

void renew_list(void)
{
    stop_watching();
    sk_action_registry *registry = NULL;
    if (CALL(sk_action_registry_create, game_allocator(), OR_NULL(&registry)) == SK_OK) {
        register_actions(registry);
    }

    DEFAULT(sk_action_list_def, def);
    def.max_actions = 1 + below(16);
    def.max_history = below(8);
    sk_action_list *list = NULL;
    if (CALL(sk_action_list_create, OR_NULL(registry), IN_UP_TO(def, subject), OR_NULL(&list)) !=
        SK_OK) {
        sk_action_registry_destroy(registry);
        return;
    }

    USE(sk_action_list_destroy, game.list);
    USE(sk_action_registry_destroy, game.registry);
    game.list = list;
    game.registry = registry;
}

uint64_t state_of_list(void)
{
    uint64_t hash = sk_action_list_record_count(game.list);
    sk_action_info info = {.size = sizeof info};
    for (uint32_t i = 0; sk_action_list_get_action(game.list, i, &info) == SK_OK; i++) {
        EXPECT(!isnan(info.priority));
        hash = sk_hash(hash, &info, sizeof info);
    }
    return hash;
}

static void edit_lone_list(void)
{
    edit_list(game.list);
}

static sk_action_registry *a_registry(void)
{
    return a_flag() ? OR_NULL(game.registry) : USE(sk_world_action_registry, a_world());
}

void list_rows(turn *now)
{
    RUN(30, edit_lone_list);
    RUN_OUTSIDE_CALLBACKS(1, renew_list);
    TRY(2, sk_action_register, a_registry(), a_type_def(SK_FIRST_CUSTOM_ACTION + below(12)));
    ASK(1, sk_action_type_name, a_registry(), a_type());
}
