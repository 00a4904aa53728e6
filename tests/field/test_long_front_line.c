/* The built-in front-line, audited from what its trace would show. */
#include "support/testing.h"

#include "match/match.h"

#include <skirmish/vec3.h>

#include <string.h>

static const double LEAST_PAUSE_S = 20.0;
static const double HOLD_S = 10.0;
static const float HOLD_DISTANCE_M = 300.0f;
static const float THRESHOLD_M = 600.0f;
static const double CLOCK_TOLERANCE_S = 1e-3;

enum {
    PACER = 0
};

typedef struct lob {
    double time_s;
    uint32_t team;
    uint32_t group;
    sk_vec3 position;
} lob;

typedef struct audit {
    SKK_ARRAY(lob) lobs;
    uint32_t near_friends;
    uint32_t hurried;
    uint32_t volleyed;

    uint32_t paced_group;
    bool is_beyond;
    uint32_t crossings; /* of the threshold, by the distance to that group's nearest observer */
    uint32_t paced_changes;
    uint32_t changes_to[SK_DETAIL_ASLEEP + 1];
} audit;

static void audit_lob(audit *book, const match *game, const arena_event *event)
{
    const arena_player *shooter = &game->cast[event->player].state;
    lob latest = {game->time_s, shooter->team, shooter->group, event->position};
    assert_true(event->amount > 0.0f);

    for (uint32_t id = 0; id < game->cast_size; id++) {
        const arena_player *other = &game->cast[id].state;
        book->near_friends += other->alive && other->team == latest.team &&
                              sk_distance(other->position, event->end) < event->amount;
    }

    for (size_t index = 0; index < book->lobs.count; index++) {
        const lob *earlier = &book->lobs.items[index];
        double since_s = latest.time_s - earlier->time_s + CLOCK_TOLERANCE_S;
        book->hurried += earlier->group == latest.group && since_s < LEAST_PAUSE_S;
        book->volleyed += earlier->team == latest.team && since_s < HOLD_S &&
                          sk_distance(earlier->position, latest.position) <= HOLD_DISTANCE_M;
    }
    require(SKK_PUSH(book->lobs, latest));
}

static float distance_to_group(const match *game, uint32_t id, uint32_t group)
{
    float nearest = INFINITY;
    for (uint32_t other = 0; other < game->cast_size; other++) {
        const arena_player *member = &game->cast[other].state;
        if (member->group == group) {
            nearest = sk_min(nearest, sk_distance(member->position, game->cast[id].state.position));
        }
    }
    return nearest;
}

static void audit_detail(audit *book, const match *game)
{
    for (size_t index = 0; index < game->detail_changes.count; index++) {
        const match_detail_change *change = &game->detail_changes.items[index];
        book->changes_to[change->tier]++;
        book->paced_changes += change->group == book->paced_group;
    }

    /* The pacer must be the observer that counts, or its pacing would prove nothing. */
    float distance = distance_to_group(game, PACER, book->paced_group);
    for (uint32_t id = PACER + 1; game->cast[id].unit.control == CONTROL_WALKER; id++) {
        assert_true(distance_to_group(game, id, book->paced_group) > distance);
    }
    book->crossings += (distance > THRESHOLD_M) != book->is_beyond;
    book->is_beyond = distance > THRESHOLD_M;
}

static uint32_t find_group(const scenario *plan, const char *name)
{
    uint32_t index = 0;
    while (index < plan->groups.count && strcmp(plan->groups.items[index].name, name) != 0) {
        index++;
    }
    require(index < plan->groups.count);
    return index + 1;
}

TEST(twenty_minutes_break_no_rule_of_lobbing_or_of_detail)
{
    scenario plan;
    match *game;
    sk_error error;
    require(scenario_open("front-line", NULL, &plan, &error) == SK_OK);
    require(match_create(&plan, 1, &game, &error) == SK_OK);
    assert_int_equal(plan.groups.count, 28);
    audit book = {.paced_group = find_group(&plan, "Red reserve")};

    while (!match_is_over(game)) {
        assert_ok(match_step(game, &error));
        audit_detail(&book, game);
        for (size_t index = 0; index < game->events.count; index++) {
            if (game->events.items[index].kind == ARENA_EVENT_LOB) {
                audit_lob(&book, game, &game->events.items[index]);
            }
        }
    }

    print_message("%zu lobs: %u near a friend, %u hurried, %u in a volley; %u crossings of the "
                  "threshold made %u changes of tier\n",
                  book.lobs.count, book.near_friends, book.hurried, book.volleyed, book.crossings,
                  book.paced_changes);
    assert_near(game->time_s, 1200, 0);
    assert_true(book.lobs.count >= 20);
    assert_int_equal(book.near_friends + book.hurried + book.volleyed, 0);
    assert_true(book.crossings >= 100);
    assert_int_equal(book.paced_changes, 0);
    assert_true(book.changes_to[SK_DETAIL_REDUCED] > 0 && book.changes_to[SK_DETAIL_ASLEEP] > 0);

    free(book.lobs.items);
    match_destroy(game);
    scenario_close(&plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_minutes_break_no_rule_of_lobbing_or_of_detail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
