#include "support/testing.h"

#include <skirmish/skirmish.h>

#define MAX_SEATS 64
#define STEP_S 0.25f

static const char *const names[] = {"Anvil", "Bramble", "Cinder", "Dynamo", "Ember", "Anvil"};

/* The room as a game keeps it, from backfill's requests alone. */
typedef struct seat {
    sk_unit_id unit;
    uint32_t team;
    bool bot;
    bool spectator;
    char name[SK_NAME_BYTES];
} seat;

typedef struct room {
    sk_world *world;
    seat seats[MAX_SEATS];
    uint32_t count;
    uint32_t joins;
    uint32_t leaves;
} room;

static void unseat(room *game, uint32_t index)
{
    game->seats[index] = game->seats[--game->count];
}

static void seat_bot(room *game, const sk_backfill_request *request)
{
    for (uint32_t i = 0; i < game->count; i++) {
        assert_string_not_equal(game->seats[i].name, request->name);
    }
    assert_int_equal(sk_bot_level(game->world, request->unit), request->level);

    seat *taken = &game->seats[game->count++];
    *taken = (seat){.unit = request->unit, .team = request->team, .bot = true};
    memcpy(taken->name, request->name, sizeof taken->name);
    game->joins++;
}

static void unseat_bot(room *game, const sk_backfill_request *request)
{
    uint32_t index = 0;
    while (index < game->count && game->seats[index].unit.slot != request->unit.slot) {
        index++;
    }
    require(index < game->count && game->seats[index].bot);
    assert_string_equal(game->seats[index].name, request->name);
    assert_int_equal(sk_unit_key(game->world, request->unit), 0);

    unseat(game, index);
    game->leaves++;
}

static void heed(room *game)
{
    sk_backfill_request request = {.size = sizeof request};
    for (int served = 0; sk_backfill_next_request(game->world, &request); served++) {
        require(served < 2 * MAX_SEATS);
        if (request.kind == SK_BACKFILL_JOIN) {
            seat_bot(game, &request);
        } else {
            unseat_bot(game, &request);
        }
    }
}

static void open_room(room *game, uint32_t size, uint32_t team_count)
{
    *game = (room){0};
    assert_ok(sk_world_create(NULL, &game->world, NULL));

    sk_backfill_def def;
    sk_backfill_def_init(&def, sizeof def);
    def.room_size = size;
    def.team_count = team_count;
    def.level = 2;
    def.names = names;
    def.name_count = COUNT_OF(names);
    assert_ok(sk_backfill_start(game->world, &def));
    heed(game);
}

static void pass(room *game, float seconds)
{
    for (long steps = lroundf(seconds / STEP_S); steps > 0; steps--) {
        assert_ok(sk_world_step(game->world, STEP_S));
        heed(game);
    }
}

static sk_unit_id join(room *game, uint32_t team)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = team;

    seat *taken = &game->seats[game->count++];
    *taken = (seat){.team = team};
    assert_ok(sk_unit_create(game->world, &def, &taken->unit));

    sk_unit_id unit = taken->unit;
    heed(game);
    return unit;
}

static uint32_t seat_of(const room *game, sk_unit_id unit)
{
    uint32_t index = 0;
    while (game->seats[index].unit.slot != unit.slot) {
        index++;
    }
    return index;
}

static void leave(room *game, uint32_t index)
{
    assert_ok(sk_unit_destroy(game->world, game->seats[index].unit));
    unseat(game, index);
    heed(game);
}

static uint32_t count(const room *game, uint32_t team, bool bots)
{
    uint32_t found = 0;
    for (uint32_t i = 0; i < game->count; i++) {
        const seat *each = &game->seats[i];
        found += each->team == team && each->bot == bots && !each->spectator;
    }
    return found;
}

static uint32_t size_of(const room *game, uint32_t team)
{
    return count(game, team, true) + count(game, team, false);
}

TEST(an_empty_room_is_filled_at_once_with_even_teams_and_the_games_names)
{
    room game;
    open_room(&game, 8, 2);
    assert_int_equal(size_of(&game, 1), 4);
    assert_int_equal(size_of(&game, 2), 4);

    for (uint32_t i = 0; i < game.count; i++) {
        bool listed = false;
        for (size_t n = 0; n < COUNT_OF(names); n++) {
            listed |= strncmp(game.seats[i].name, names[n], strlen(names[n])) == 0;
        }
        assert_true(listed);
        assert_int_equal(sk_bot_level(game.world, game.seats[i].unit), 2);
    }
    sk_world_destroy(game.world);
}

TEST(a_joining_human_displaces_one_bot_of_that_team_at_once)
{
    room game;
    open_room(&game, 8, 2);
    join(&game, 2);

    assert_int_equal(game.leaves, 1);
    assert_int_equal(count(&game, 1, true), 4);
    assert_int_equal(count(&game, 2, true), 3);
    assert_int_equal(sk_backfill_team_for_human(game.world), 1);
    sk_world_destroy(game.world);
}

TEST(a_leaver_is_replaced_after_a_believable_delay)
{
    room game;
    open_room(&game, 6, 0);
    sk_unit_id human = join(&game, SK_NO_TEAM);
    pass(&game, 30.0f);

    leave(&game, seat_of(&game, human));
    pass(&game, 3.5f);
    assert_int_equal(game.count, 5);
    pass(&game, 9.0f);
    assert_int_equal(game.count, 6);
    sk_world_destroy(game.world);
}

TEST(vehicles_and_scripted_soldiers_take_no_seat_and_no_directing)
{
    room game;
    open_room(&game, 4, 2);
    assert_ok(sk_director_start(game.world));
    sk_unit_id human = join(&game, 1);

    for (uint32_t kind = SK_KIND_SOLDIER; kind <= SK_KIND_DRONE; kind++) {
        sk_unit_def def;
        sk_unit_def_init(&def, sizeof def);
        def.kind = kind;
        def.traits = SK_TRAIT_SCRIPTED;
        def.team = 2;

        sk_unit_id thing;
        assert_ok(sk_unit_create(game.world, &def, &thing));
        assert_ok(sk_report_kill(game.world, human, thing));
    }

    pass(&game, 120.0f);
    assert_int_equal(game.joins, 4);
    assert_int_equal(game.leaves, 1);
    sk_world_destroy(game.world);
}

TEST(nothing_changes_where_backfill_is_off)
{
    room game;
    open_room(&game, 4, 2);
    assert_ok(sk_backfill_stop(game.world));

    join(&game, 1);
    leave(&game, 1);
    leave(&game, 1);
    pass(&game, 30.0f);
    assert_int_equal(game.joins + game.leaves, 4);
    sk_world_destroy(game.world);
}

static void do_something(room *game, sk_random *random, uint32_t team_count)
{
    uint32_t index = sk_random_below(random, game->count);
    uint32_t team = 1 + sk_random_below(random, team_count);
    seat *chosen = &game->seats[index];

    switch (chosen->bot ? 0 : sk_random_below(random, 5)) {
    case 0:
        if (game->count < 24) {
            join(game, team);
        }
        break;
    case 1:
        chosen->team = team;
        assert_ok(sk_unit_set_team(game->world, chosen->unit, team));
        break;
    case 2:
        chosen->spectator = !chosen->spectator;
        assert_ok(sk_unit_set_spectator(game->world, chosen->unit, chosen->spectator));
        break;
    default:
        leave(game, index);
    }
    heed(game);
}

/* Only humans, whom backfill never moves, may make teams uneven or a room too full. */
static void check_room(const room *game, uint32_t size, uint32_t team_count, bool settled)
{
    uint32_t total = 0;
    uint32_t smallest = UINT32_MAX;
    for (uint32_t team = 1; team <= team_count; team++) {
        total += size_of(game, team);
        smallest = size_of(game, team) < smallest ? size_of(game, team) : smallest;
    }

    for (uint32_t team = 1; team <= team_count; team++) {
        bool has_bots = count(game, team, true) > 0;
        assert_true(size_of(game, team) <= smallest + 1 || (!has_bots && total >= size));
        assert_true(total <= size || !has_bots);
    }
    assert_true(total >= size || !settled);
}

TEST(teams_stay_even_through_any_order_of_joins_leaves_changes_and_spectators)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        sk_random random;
        sk_random_seed(&random, seed, 0);
        uint32_t team_count = 2 + sk_random_below(&random, 2);
        uint32_t size = 5 + sk_random_below(&random, 10);

        room game;
        open_room(&game, size, team_count);
        for (int change = 0; change < 80; change++) {
            do_something(&game, &random, team_count);
            check_room(&game, size, team_count, false);

            bool settle = change % 20 == 19;
            pass(&game, settle ? 50.0f : sk_random_between(&random, 0.0f, 2.0f));
            check_room(&game, size, team_count, settle);
        }

        uint32_t changes = game.joins + game.leaves;
        pass(&game, 20.0f);
        assert_int_equal(game.joins + game.leaves, changes);
        sk_world_destroy(game.world);
    }
}

TEST(a_def_that_cannot_be_met_is_refused)
{
    sk_world *world;
    assert_ok(sk_world_create(NULL, &world, NULL));

    sk_backfill_def def;
    sk_backfill_def_init(&def, sizeof def);
    def.room_size = 65;
    assert_status(sk_backfill_start(world, &def), SK_BAD_ARGUMENT);

    const char *const blank[] = {""};
    def.room_size = 4;
    def.names = blank;
    def.name_count = 1;
    assert_status(sk_backfill_start(world, &def), SK_BAD_ARGUMENT);

    sk_backfill_request request = {.size = sizeof request};
    assert_false(sk_backfill_next_request(world, &request));
    sk_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_room_is_filled_at_once_with_even_teams_and_the_games_names),
        cmocka_unit_test(a_joining_human_displaces_one_bot_of_that_team_at_once),
        cmocka_unit_test(a_leaver_is_replaced_after_a_believable_delay),
        cmocka_unit_test(vehicles_and_scripted_soldiers_take_no_seat_and_no_directing),
        cmocka_unit_test(nothing_changes_where_backfill_is_off),
        cmocka_unit_test(teams_stay_even_through_any_order_of_joins_leaves_changes_and_spectators),
        cmocka_unit_test(a_def_that_cannot_be_met_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
