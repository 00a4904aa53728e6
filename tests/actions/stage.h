/* A list of scripted actions, named A to H, that log the calls they get:
 *
 *     +A start    A update    -A stop    <A suspend    >A resume
 */
#ifndef SKIRMISH_TESTS_ACTIONS_STAGE_H
#define SKIRMISH_TESTS_ACTIONS_STAGE_H

#include "support/testing.h"

#include <skirmish/actions.h>

enum {
    A = SK_FIRST_CUSTOM_ACTION,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    ACTOR_COUNT = 8
};
enum {
    MOVE = 1,
    SHOOT = 2,
    BOTH = MOVE | SHOOT
};
enum {
    ACTOR_STATE_BYTES = 16
};

#define STEP_S 0.25f

typedef enum moment {
    ON_CONDITION,
    ON_START,
    ON_UPDATE,
    ON_STOP,
    ON_SUSPEND,
    ON_RESUME,
    ON_URGENCY,
    MOMENT_COUNT
} moment;

/* The script of one type. All zero is willing, and passes. */
typedef struct actor {
    bool unwilling;
    sk_action_result result;
    float urgency;
    const char *why[MOMENT_COUNT];
    void (*hook[MOMENT_COUNT])(const sk_action_context *context);
    int calls[MOMENT_COUNT];
    sk_action_id id; /* as last added */
} actor;

typedef struct stage {
    sk_action_registry *registry;
    sk_action_list *list;
    actor actors[ACTOR_COUNT];
    char log[1024];
} stage;

/* The list's subject is the stage. A NULL def takes the defaults. */
void stage_open(stage *scene, const sk_action_list_def *def);
void stage_close(stage *scene);

actor *actor_of(stage *scene, uint32_t type);

/* Adds an action at priority 0, at the top level or under the actor of type `holder`. */
actor *cast(stage *scene, uint32_t type, uint32_t lanes, sk_action_result result);
actor *cast_under(stage *scene, uint32_t holder, uint32_t type, uint32_t lanes,
                  sk_action_result result);

sk_action_def def_of(uint32_t type);
sk_action_list_def list_def_of(uint32_t max_actions, uint32_t max_state_bytes,
                               uint32_t max_history);
sk_action_info info_at(const stage *scene, uint32_t index);
sk_action_record record_at(const stage *scene, uint32_t index);
uint32_t count_actions(const sk_action_list *list);
uint32_t count_records(const sk_action_list *list);

/* Clears the log, updates the list, and returns the log. */
const char *play(stage *scene);

#define assert_plays(scene, expected) assert_string_equal(play(scene), expected)

#endif
