/* Actions that answer at random and edit their own list from every callback. */
#include "stage.h"

#include <skirmish/maths.h>

enum {
    SEEDS = 150,
    UPDATES = 200,
    TYPE_COUNT = 4,
    MAX_ACTIONS = 20,
    LANE_MASKS = 15
};

typedef enum phase {
    STOPPED,
    RUNNING,
    SUSPENDED
} phase;

/* What each action's state starts with. Bytes made from its id fill the rest. */
typedef struct diary {
    sk_action_id owner;
    uint32_t phase;
    uint32_t last_update;
} diary;

typedef struct trial {
    sk_action_list *list;
    sk_random random;
    uint32_t state_sizes[TYPE_COUNT];
    uint32_t update;
    sk_action_id blockers[MAX_ACTIONS]; /* those that said so in this update */
    uint32_t blocker_count;
    int started;
    int running;
    int resumptions;
    int edits;
} trial;

static uint32_t draw(trial *run, uint32_t limit)
{
    return sk_random_below(&run->random, limit);
}

/* 0 now and then. */
static sk_action_id any_action(trial *run)
{
    sk_action_info info = {.size = sizeof info};
    sk_action_list_get_action(run->list, draw(run, MAX_ACTIONS), &info);
    return info.action;
}

static sk_status add_any(trial *run)
{
    sk_action_def def = def_of(A + draw(run, TYPE_COUNT));
    def.lanes = draw(run, 2) ? 1U << draw(run, 4) : 1 + draw(run, LANE_MASKS);
    def.priority = (float)draw(run, 3);
    def.parent = draw(run, 2) ? any_action(run) : 0;
    return sk_action_add(run->list, &def, NULL);
}

static void edit(trial *run)
{
    uint32_t choice = draw(run, 40);
    sk_action_id action = any_action(run);
    sk_status status;

    if (choice < 20) {
        status = add_any(run);
    } else if (choice < 25) {
        status = sk_action_remove(run->list, action);
    } else if (choice < 31) {
        status = sk_action_replace(run->list, action, A + draw(run, TYPE_COUNT), NULL);
    } else if (choice < 39) {
        status = sk_action_set_priority(run->list, action, (float)draw(run, 3));
    } else {
        status = sk_action_list_reset(run->list);
    }
    require(status == SK_OK || status == SK_FULL || status == SK_STALE_ID);
    run->edits += status == SK_OK;
}

/* Checks that the state is this action's, before an edit and after it. */
static diary *meddle(const sk_action_context *context)
{
    trial *run = context->subject;
    diary *own = context->state;
    uint8_t *filler = (uint8_t *)(own + 1);
    size_t filler_bytes = *(const uint32_t *)context->user - sizeof *own;
    uint8_t mark = (uint8_t)(context->action % 251);

    if (own->owner == 0) {
        own->owner = context->action;
        memset(filler, mark, filler_bytes);
    }
    if (draw(run, 12) == 0) {
        edit(run);
    }

    assert_int_equal(own->owner, context->action);
    for (size_t i = 0; i < filler_bytes; i++) {
        require(filler[i] == mark);
    }
    return own;
}

static void change_phase(const sk_action_context *context, bool allowed, phase next)
{
    trial *run = context->subject;
    diary *own = meddle(context);
    require(allowed);

    run->started += (next != STOPPED) - (own->phase != STOPPED);
    run->running += (next == RUNNING) - (own->phase == RUNNING);
    own->phase = next;
}

static bool is_in(const sk_action_context *context, phase expected)
{
    return ((const diary *)context->state)->phase == expected;
}

static void start(const sk_action_context *context)
{
    change_phase(context, is_in(context, STOPPED), RUNNING);
}

static void stop(const sk_action_context *context)
{
    change_phase(context, !is_in(context, STOPPED), STOPPED);
}

static void suspend(const sk_action_context *context)
{
    change_phase(context, is_in(context, RUNNING), SUSPENDED);
}

static void resume(const sk_action_context *context)
{
    change_phase(context, is_in(context, SUSPENDED), RUNNING);
    ((trial *)context->subject)->resumptions++;
}

static bool condition(const sk_action_context *context)
{
    meddle(context);
    return draw(context->subject, 8) != 0;
}

static float urgency(const sk_action_context *context)
{
    meddle(context);
    return (float)draw(context->subject, 3);
}

static sk_action_result update(const sk_action_context *context)
{
    trial *run = context->subject;
    diary *own = meddle(context);
    require(own->phase == RUNNING && own->last_update != run->update);
    own->last_update = run->update;

    uint32_t choice = draw(run, 40);
    if (choice < 3) {
        return choice == 0 ? SK_ACTION_REMOVE : SK_ACTION_DONE;
    }
    if (choice < 15) {
        run->blockers[run->blocker_count++] = context->action;
        return SK_ACTION_BLOCK;
    }
    return SK_ACTION_PASS;
}

static sk_action_registry *register_types(trial *run)
{
    sk_action_registry *registry;
    assert_ok(sk_action_registry_create(NULL, &registry));

    for (uint32_t i = 0; i < TYPE_COUNT; i++) {
        run->state_sizes[i] = (uint32_t)sizeof(diary) + 9 * i;
        sk_action_type type = {
            .size = sizeof type,
            .id = A + i,
            .state_size = run->state_sizes[i],
            .lanes = 1U << i,
            .condition = condition,
            .start = start,
            .update = update,
            .stop = stop,
            .suspend = suspend,
            .resume = resume,
            .urgency = i % 2 ? urgency : NULL,
            .user = &run->state_sizes[i],
        };
        assert_ok(sk_action_register(registry, &type));
    }
    return registry;
}

/* NULL for no action. */
static const sk_action_info *among(const sk_action_info *infos, uint32_t count, sk_action_id action)
{
    for (uint32_t i = 0; i < count; i++) {
        if (infos[i].action == action) {
            return &infos[i];
        }
    }
    require(action == 0);
    return NULL;
}

static bool said_block(const trial *run, sk_action_id action)
{
    for (uint32_t i = 0; i < run->blocker_count; i++) {
        if (run->blockers[i] == action) {
            return true;
        }
    }
    return false;
}

/* Whether the walk passed through the holder on its way to the action. */
static bool is_held_by(const sk_action_info *infos, uint32_t index, sk_action_id holder)
{
    const sk_action_info *above = among(infos, index, infos[index].parent);
    return above != NULL &&
           (above->action == holder || is_held_by(infos, (uint32_t)(above - infos), holder));
}

static void check_lanes_are_free(const trial *run, const sk_action_info *infos, uint32_t index)
{
    for (uint32_t above = 0; above < index; above++) {
        if (said_block(run, infos[above].action) &&
            !is_held_by(infos, index, infos[above].action)) {
            require((infos[above].lanes & infos[index].lanes) == 0);
        }
    }
}

static void check_list(const trial *run)
{
    sk_action_info infos[MAX_ACTIONS];
    uint32_t count = count_actions(run->list);
    require(count <= MAX_ACTIONS);
    for (uint32_t i = 0; i < count; i++) {
        infos[i].size = sizeof infos[i];
        assert_ok(sk_action_list_get_action(run->list, i, &infos[i]));
    }

    int running = 0;
    int suspended = 0;
    for (uint32_t i = 0; i < count; i++) {
        const sk_action_info *info = &infos[i];
        const sk_action_info *holder = among(infos, i, info->parent);
        const sk_action_info *blocker = among(infos, i, info->blocker);
        require(blocker == NULL || said_block(run, blocker->action));
        suspended += info->status == SK_ACTION_IS_SUSPENDED;

        if (info->status == SK_ACTION_IS_RUNNING) {
            running++;
            require(holder == NULL || holder->status == SK_ACTION_IS_RUNNING);
            check_lanes_are_free(run, infos, i);
        }
    }
    assert_int_equal(running, run->running);
    assert_int_equal(running + suspended, run->started);
}

TEST(random_edits_keep_calls_paired_lanes_apart_and_state_whole)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        trial run = {0};
        sk_random_seed(&run.random, seed, 0);
        sk_action_registry *registry = register_types(&run);
        sk_action_list_def def = list_def_of(6 + draw(&run, MAX_ACTIONS - 5), 400, 8);
        def.subject = &run;
        assert_ok(sk_action_list_create(registry, &def, &run.list));

        for (run.update = 1; run.update <= UPDATES; run.update++) {
            add_any(&run);
            edit(&run);

            run.blocker_count = 0;
            assert_ok(sk_action_list_update(run.list, STEP_S));
            check_list(&run);
        }

        sk_action_list_destroy(run.list);
        sk_action_registry_destroy(registry);
        assert_int_equal(run.started, 0);
        require(run.resumptions > 0 && run.edits > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_edits_keep_calls_paired_lanes_apart_and_state_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
