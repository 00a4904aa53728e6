/* A game that calls the API at random. Each calls_*.c lists the calls of some subjects, in rows.
 *
 * Compilers work out arguments in different orders, so a seed repeats with one compiler only. */
#ifndef SKIRMISH_TESTS_ROBUSTNESS_CALLER_H
#define SKIRMISH_TESTS_ROBUSTNESS_CALLER_H

#include "arguments.h"
#include "field.h"

#define WORLD_COUNT 2
#define KEY_COUNT 32

/* All that the game holds. */
typedef struct holdings {
    sk_level *field;
    sk_level *built; /* by random calls; or NULL */
    sk_level_builder *builder;
    sk_path_finder *finder;
    sk_tuning *tuning;
    sk_action_registry *registry;
    sk_action_list *list;
    sk_aim *aim;
    sk_route *route;

    sk_world *worlds[WORLD_COUNT];
    const sk_level *level; /* that the worlds and the finder use; or NULL */
    sk_world *world;       /* the one whose turn it is */
    uint64_t keys[KEY_COUNT];
    sk_unit_id old_units[KEY_COUNT];
} holdings;

extern holdings game;

/* Going through a subject's rows spends the ticket, and the row at which it runs out is made. */
typedef struct turn {
    uint32_t ticket;
} turn;

bool is_turn_of(turn *now, uint32_t weight);

/* Rows: a function that gives a status, any other, one of ours that makes calls, and one of ours
 * that destroys what a running callback may depend on. */
#define TRY(weight, ...) (is_turn_of(now, weight) ? (void)CALL(__VA_ARGS__) : (void)0)
#define ASK(weight, ...) (is_turn_of(now, weight) ? (void)USE(__VA_ARGS__) : (void)0)
#define RUN(weight, helper) (is_turn_of(now, weight) ? (helper)() : (void)0)
#define RUN_OUTSIDE_CALLBACKS(weight, helper) \
    (is_turn_of(now, weight) && !is_in_callback() ? (helper)() : (void)0)

/* Every call is counted. A status must be a known one, and a refusal must change nothing. */
#define CALL(function, ...) (begin_call(#function), end_call(#function, function(__VA_ARGS__)))
#define USE(function, ...) (note_call(#function), function(__VA_ARGS__))

void note_call(const char *function);
void begin_call(const char *function);
sk_status end_call(const char *function, sk_status status);

/* Fails the test, and says how to repeat it. */
#define EXPECT(condition) ((condition) ? (void)0 : fail_seed(#condition, __FILE__, __LINE__))
_Noreturn void fail_seed(const char *what, const char *file, int line);

#define XYZ(vector) (vector).x, (vector).y, (vector).z
#define FINITE(...) \
    EXPECT(are_finite((const float[]){__VA_ARGS__}, COUNT_OF(((const float[]){__VA_ARGS__}))))
bool are_finite(const float *values, size_t count);

/* For a row that makes many calls, or replaces what would be compared. */
void stop_watching(void);

void make_a_row(void (*rows)(turn *now));

/* For callbacks: the first makes one of some rows, and the second now and then any row at all. */
void in_callback(void (*rows)(turn *now));
void meddle(void);
bool is_in_callback(void);

/* It counts, refuses huge blocks, and fails at random as other arguments are spoiled. */
const sk_allocator *game_allocator(void);

/* Makes `count` random calls on new holdings, destroys those, and checks that nothing is left. */
void play_seed(uint32_t seed, uint32_t count);

void level_rows(turn *now);
void builder_rows(turn *now);
void tuning_rows(turn *now);
void list_rows(turn *now);
void aim_rows(turn *now);
void plain_rows(turn *now);
void route_rows(turn *now);
void world_rows(turn *now);
void unit_rows(turn *now);
void report_rows(turn *now);
void mind_rows(turn *now);
void squad_rows(turn *now);
void drone_rows(turn *now);
void match_rows(turn *now);
void way_rows(turn *now);
void transfer_rows(turn *now);

/* What the subjects lend to each other. */
void renew_builder(void);
void renew_list(void);
void renew_route(void);
void renew_worlds(void);
void destroy_worlds(void);
void populate(void);
void play_frames(void);
void register_actions(sk_action_registry *registry);
void act_on_mind(sk_mind *mind);
void edit_list(sk_action_list *list);
uint64_t state_of_list(void);
void check_drone(sk_unit_id drone);
void check_mind(const sk_mind *mind);

sk_world *a_world(void);
sk_unit_id a_unit(void);
sk_unit_id a_unit_of(uint32_t kind);
void remember_unit(sk_unit_id unit);
const sk_unit_state *a_state(void);
const sk_body *a_body(void);
const sk_link *a_link(void);
const sk_waypoint *a_waypoint(void);
const sk_drawer *a_drawer(void);

/* A key of the tuning and an allowed value, often at the end of its range. */
typedef struct setting {
    const char *key;
    const char *text;
    float value;
} setting;

setting a_setting(void);

#endif
