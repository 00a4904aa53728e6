#include "stage.h"

#include <stdio.h>

/* Returns the actor, after its script for this moment has run. */
static actor *perform(const sk_action_context *context, moment now, const char *sign)
{
    stage *scene = context->subject;
    actor *self = context->user;
    self->calls[now]++;

    if (sign != NULL) {
        size_t used = strlen(scene->log);
        snprintf(scene->log + used, sizeof scene->log - used, "%s%s%c", used > 0 ? " " : "", sign,
                 'A' + (int)(self - scene->actors));
    }
    if (self->why[now] != NULL) {
        sk_action_explain(context, self->why[now]);
    }
    if (self->hook[now] != NULL) {
        self->hook[now](context);
    }
    return self;
}

static bool condition(const sk_action_context *context)
{
    return !perform(context, ON_CONDITION, NULL)->unwilling;
}

static void start(const sk_action_context *context)
{
    perform(context, ON_START, "+");
}

static sk_action_result update(const sk_action_context *context)
{
    return perform(context, ON_UPDATE, "")->result;
}

static void stop(const sk_action_context *context)
{
    perform(context, ON_STOP, "-");
}

static void suspend(const sk_action_context *context)
{
    perform(context, ON_SUSPEND, "<");
}

static void resume(const sk_action_context *context)
{
    perform(context, ON_RESUME, ">");
}

static float urgency(const sk_action_context *context)
{
    return perform(context, ON_URGENCY, NULL)->urgency;
}

static void register_actor(stage *scene, uint32_t id)
{
    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = id;
    type.state_size = ACTOR_STATE_BYTES;
    type.name[0] = (char)('A' + id - A);
    type.condition = condition;
    type.start = start;
    type.update = update;
    type.stop = stop;
    type.suspend = suspend;
    type.resume = resume;
    type.urgency = urgency;
    type.user = actor_of(scene, id);
    assert_ok(sk_action_register(scene->registry, &type));
}

void stage_open(stage *scene, const sk_action_list_def *def)
{
    *scene = (stage){0};
    assert_ok(sk_action_registry_create(NULL, &scene->registry));
    for (uint32_t id = A; id <= H; id++) {
        register_actor(scene, id);
    }

    sk_action_list_def chosen;
    sk_action_list_def_init(&chosen, sizeof chosen);
    if (def != NULL) {
        chosen = *def;
    }
    chosen.subject = scene;
    assert_ok(sk_action_list_create(scene->registry, &chosen, &scene->list));
}

void stage_close(stage *scene)
{
    scene->log[0] = '\0';
    sk_action_list_destroy(scene->list);
    sk_action_registry_destroy(scene->registry);

    for (size_t i = 0; i < ACTOR_COUNT; i++) {
        assert_int_equal(scene->actors[i].calls[ON_START], scene->actors[i].calls[ON_STOP]);
    }
}

actor *actor_of(stage *scene, uint32_t type)
{
    return &scene->actors[type - A];
}

actor *cast_under(stage *scene, uint32_t holder, uint32_t type, uint32_t lanes,
                  sk_action_result result)
{
    sk_action_def def = def_of(type);
    def.lanes = lanes;
    def.parent = holder != SK_NONE ? actor_of(scene, holder)->id : 0;

    actor *added = actor_of(scene, type);
    added->result = result;
    assert_ok(sk_action_add(scene->list, &def, &added->id));
    return added;
}

actor *cast(stage *scene, uint32_t type, uint32_t lanes, sk_action_result result)
{
    return cast_under(scene, SK_NONE, type, lanes, result);
}

sk_action_def def_of(uint32_t type)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = type;
    return def;
}

sk_action_list_def list_def_of(uint32_t max_actions, uint32_t max_state_bytes, uint32_t max_history)
{
    sk_action_list_def def;
    sk_action_list_def_init(&def, sizeof def);
    def.max_actions = max_actions;
    def.max_state_bytes = max_state_bytes;
    def.max_history = max_history;
    return def;
}

sk_action_info info_at(const stage *scene, uint32_t index)
{
    sk_action_info info = {.size = sizeof info};
    assert_ok(sk_action_list_get_action(scene->list, index, &info));
    return info;
}

sk_action_record record_at(const stage *scene, uint32_t index)
{
    sk_action_record record = {.size = sizeof record};
    assert_ok(sk_action_list_get_record(scene->list, index, &record));
    return record;
}

uint32_t count_actions(const sk_action_list *list)
{
    sk_action_info info = {.size = sizeof info};
    uint32_t count = 0;
    while (sk_action_list_get_action(list, count, &info) == SK_OK) {
        count++;
    }
    return count;
}

uint32_t count_records(const sk_action_list *list)
{
    sk_action_record record = {.size = sizeof record};
    uint32_t count = 0;
    while (sk_action_list_get_record(list, count, &record) == SK_OK) {
        count++;
    }
    return count;
}

const char *play(stage *scene)
{
    scene->log[0] = '\0';
    assert_ok(sk_action_list_update(scene->list, STEP_S));
    return scene->log;
}
