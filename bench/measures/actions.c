/* action_update_ns: lists of a game's own actions, whose conditions come and go. */
#include "measures/measures.h"

#include <skirmish/actions.h>

#define ACTIONS 16
#define LANES 4

/* In each update, that one of a list's conditions changes. */
#define CHANGE_CHANCE 0.25f

typedef struct actor {
    sk_action_list *list;
    uint32_t urges; /* a bit for each action whose condition holds */
    uint32_t deeds;
} actor;

static bool condition(const sk_action_context *context)
{
    const actor *self = context->subject;
    const uint32_t *urge = context->state;
    return (self->urges & *urge) != 0;
}

static sk_action_result pass(const sk_action_context *context)
{
    actor *self = context->subject;
    self->deeds++;
    return SK_ACTION_PASS;
}

static sk_action_result block(const sk_action_context *context)
{
    pass(context);
    return SK_ACTION_BLOCK;
}

static sk_action_registry *create_registry(void)
{
    sk_action_registry *registry;
    assert_ok(sk_action_registry_create(NULL, &registry));

    for (uint32_t i = 0; i < ACTIONS; i++) {
        sk_action_type type;
        sk_action_type_init(&type, sizeof type);
        type.id = SK_FIRST_CUSTOM_ACTION + i;
        type.lanes = 1U << i % LANES | 1U << i / LANES;
        type.state_size = sizeof(uint32_t);
        type.condition = condition;
        type.update = i % 3 == 0 ? pass : block;
        assert_ok(sk_action_register(registry, &type));
    }
    return registry;
}

static void create_list(const sk_action_registry *registry, actor *self)
{
    sk_action_list_def list_def;
    sk_action_list_def_init(&list_def, sizeof list_def);
    list_def.subject = self;
    assert_ok(sk_action_list_create(registry, &list_def, &self->list));

    for (uint32_t i = 0; i < ACTIONS; i++) {
        uint32_t urge = 1U << i;
        sk_action_def def;
        sk_action_def_init(&def, sizeof def);
        def.type = SK_FIRST_CUSTOM_ACTION + i;
        def.state = &urge;
        def.state_size = sizeof urge;
        assert_ok(sk_action_add(self->list, &def, NULL));
    }
}

static double time_updates(actor *actors, uint32_t count, uint32_t steps, sk_random *random)
{
    double spent = 0.0;
    for (uint32_t step = 0; step < steps; step++) {
        for (uint32_t i = 0; i < count; i++) {
            if (sk_random_chance(random, CHANGE_CHANCE)) {
                actors[i].urges ^= 1U << sk_random_below(random, ACTIONS);
            }
        }

        double began = thread_seconds();
        for (uint32_t i = 0; i < count; i++) {
            sk_action_list_update(actors[i].list, STEP_S);
        }
        spent += thread_seconds() - began;
    }
    return spent / (steps * count);
}

void measure_actions(bench_run *run)
{
    const bench_effort *effort = run->effort;
    sk_random random;
    sk_random_seed(&random, 5, 0);

    sk_action_registry *registry = create_registry();
    actor *actors = allocate(effort->crowd, sizeof *actors);
    for (uint32_t i = 0; i < effort->crowd; i++) {
        actors[i].urges = sk_random_bits(&random);
        create_list(registry, &actors[i]);
    }

    double times[MAX_ROUNDS];
    for (uint32_t i = 0; i < effort->rounds; i++) {
        times[i] = time_updates(actors, effort->crowd, effort->steps, &random);
    }
    put(run->report.keys, "action_update_ns", median(times, effort->rounds) * 1e9);

    double deeds = 0.0;
    for (uint32_t i = 0; i < effort->crowd; i++) {
        deeds += actors[i].deeds;
        sk_action_list_destroy(actors[i].list);
    }
    put(report_row(&run->report, "actions", "lists of 16"), "run_in_an_update",
        deeds / (effort->crowd * effort->rounds * effort->steps));

    free(actors);
    sk_action_registry_destroy(registry);
}
