/* Three machines in one process. The transport is a function that copies bytes between them. */
#include "bots/stage.h"

#include <stdio.h>

enum {
    SERVER,
    CLIENT,
    OTHER_CLIENT,
    MACHINE_COUNT
};

enum {
    FIGHTER,
    ENEMY,
    ROAMER,
    ACTOR_COUNT
};

static stage machines[MACHINE_COUNT];

static uint64_t owner_id(uint32_t machine)
{
    return 100U + machine;
}

static sk_world *world_of(uint32_t machine)
{
    return machines[machine].world;
}

static sk_unit_id unit_of(uint32_t machine, uint32_t role)
{
    return machines[machine].actors[role].unit;
}

static int open_machines(void **state)
{
    uint64_t seed = *state != NULL ? *(uint64_t *)*state : 1;
    for (uint32_t i = 0; i < MACHINE_COUNT; i++) {
        stage *game = &machines[i];
        stage_init(game);
        game->def.seed = seed;
        stage_add_waypoint(game, -25.0f, -25.0f, 1.0f);
        stage_add_waypoint(game, 25.0f, -25.0f, 1.0f);
        stage_add_waypoint(game, 0.0f, -5.0f, 1.0f);
        stage_open(game);
        assert_ok(sk_world_set_owner(game->world, owner_id(i), owner_id(SERVER)));

        stage_add_bot(game, -8.0f, 15.0f, EAST);
        stage_add_human(game, 8.0f, 15.0f)->state.velocity = sk_v3(0.0f, 0.0f, 2.0f);
        stage_add_bot(game, 0.0f, -15.0f, NORTH);
        assert_ok(sk_unit_set_team(game->world, unit_of(i, FIGHTER), 1));
        assert_ok(sk_unit_set_team(game->world, unit_of(i, ROAMER), 1));
    }
    return 0;
}

static int close_machines(__attribute__((unused)) void **state)
{
    for (uint32_t i = 0; i < MACHINE_COUNT; i++) {
        stage_close(&machines[i]);
    }
    return 0;
}

static void send_states(uint32_t from, uint32_t to)
{
    for (uint32_t role = 0; role < ACTOR_COUNT; role++) {
        actor *copy = &machines[to].actors[role];
        copy->state = machines[from].actors[role].state;
        assert_ok(sk_unit_set_state(world_of(to), copy->unit, &copy->state));
    }
}

static size_t largest_sync;

static sk_status send_sync(uint32_t from, uint32_t to, uint32_t role)
{
    uint8_t bytes[SK_MAX_SYNC_BYTES];
    size_t size;
    assert_ok(sk_bot_save_sync(world_of(from), unit_of(from, role), bytes, sizeof bytes, &size));
    largest_sync = size > largest_sync ? size : largest_sync;
    return sk_world_load_sync(world_of(to), bytes, size);
}

static uint32_t send_handovers(uint32_t from, uint32_t to)
{
    uint32_t count = 0;
    for (sk_handover next = {.size = sizeof next}; sk_world_next_handover(world_of(from), &next);) {
        sk_claim claim = {.owner = next.owner, .epoch = next.epoch};
        assert_ok(sk_unit_set_claim(world_of(to), sk_unit_find(world_of(to), next.key), &claim));
        count++;
    }
    return count;
}

static uint64_t thoughts_of(uint32_t machine)
{
    sk_world_stats stats = {.size = sizeof stats};
    assert_ok(sk_world_get_stats(world_of(machine), &stats));
    return stats.thoughts;
}

static uint64_t owner_of(uint32_t machine, sk_unit_id unit)
{
    sk_claim claim;
    assert_ok(sk_unit_get_claim(world_of(machine), unit, &claim));
    return claim.owner;
}

TEST(only_the_owner_thinks)
{
    assert_ok(sk_unit_hand_over(world_of(SERVER), unit_of(SERVER, ROAMER), owner_id(CLIENT)));
    assert_int_equal(send_handovers(SERVER, CLIENT), 1);
    for (uint32_t i = 0; i < MACHINE_COUNT; i++) {
        stage_run(&machines[i], 1.0f);
    }

    assert_int_equal(thoughts_of(SERVER), 20);
    assert_int_equal(thoughts_of(CLIENT), 20);
    assert_int_equal(thoughts_of(OTHER_CLIENT), 0);
    assert_true(machines[SERVER].actors[ROAMER].travelled == 0.0f);
    assert_true(machines[CLIENT].actors[FIGHTER].travelled == 0.0f);
}

TEST(an_earlier_owner_is_refused)
{
    stage_run(&machines[SERVER], 1.0f);
    assert_ok(sk_world_take_over(world_of(CLIENT), owner_id(SERVER)));

    sk_claim old = {.owner = owner_id(SERVER), .epoch = 1};
    assert_status(sk_unit_set_claim(world_of(CLIENT), unit_of(CLIENT, FIGHTER), &old), SK_OUTDATED);
    assert_status(send_sync(SERVER, CLIENT, FIGHTER), SK_OUTDATED);

    static uint8_t bytes[8192];
    size_t size;
    assert_ok(sk_unit_save(world_of(SERVER), unit_of(SERVER, FIGHTER), bytes, sizeof bytes, &size));
    assert_status(sk_world_load(world_of(CLIENT), bytes, size, SK_LOAD_BEST, NULL), SK_OUTDATED);
    assert_int_equal(owner_of(CLIENT, unit_of(CLIENT, FIGHTER)), owner_id(CLIENT));
}

TEST(two_who_take_over_at_once_agree_on_one)
{
    assert_ok(sk_world_take_over(world_of(CLIENT), owner_id(SERVER)));
    assert_ok(sk_world_take_over(world_of(OTHER_CLIENT), owner_id(SERVER)));

    assert_status(send_sync(OTHER_CLIENT, CLIENT, FIGHTER), SK_OUTDATED);
    assert_ok(send_sync(CLIENT, OTHER_CLIENT, FIGHTER));
    assert_int_equal(owner_of(OTHER_CLIENT, unit_of(OTHER_CLIENT, FIGHTER)), owner_id(CLIENT));
}

TEST(a_late_or_damaged_sync_changes_nothing)
{
    uint8_t bytes[SK_MAX_SYNC_BYTES];
    size_t size;
    stage_run(&machines[SERVER], 1.0f);
    assert_ok(
        sk_bot_save_sync(world_of(SERVER), unit_of(SERVER, FIGHTER), bytes, sizeof bytes, &size));
    stage_run(&machines[SERVER], 0.2f);
    assert_ok(send_sync(SERVER, CLIENT, FIGHTER));
    uint64_t hash = sk_world_hash(world_of(CLIENT));

    assert_status(sk_world_load_sync(world_of(CLIENT), bytes, size), SK_OUTDATED);
    for (size_t at = 0; at < size; at++) {
        bytes[at] ^= 4U;
        assert_status(sk_world_load_sync(world_of(CLIENT), bytes, size), SK_BAD_DATA);
        bytes[at] ^= 4U;
        assert_status(sk_world_load_sync(world_of(CLIENT), bytes, at), SK_BAD_DATA);
    }
    assert_int_equal(sk_world_hash(world_of(CLIENT)), hash);
}

/* How a bot that was taken over differs from one that played on, over the first fifth of a second.
 */
typedef struct jump {
    float steps;
    float view; /* the sum, in radians */
    float worst_view;
    float heading; /* the sum, in shares of running speed */
    float other_targets;
    float other_destinations;
    float other_triggers;
} jump;

static void compare(jump *sum, const actor *unbroken, const actor *taken)
{
    sk_vec3 heading = sk_input_direction(&unbroken->input);
    float view = fabsf(sk_wrap_angle(unbroken->input.yaw - taken->input.yaw));
    sum->steps++;
    sum->view += view;
    sum->worst_view = sk_max(sum->worst_view, view);
    sum->heading += sk_distance(heading, sk_input_direction(&taken->input));
    sum->other_targets += unbroken->intent.target.slot != taken->intent.target.slot ? 1.0f : 0.0f;
    sum->other_destinations +=
        sk_distance(unbroken->intent.destination, taken->intent.destination) > 1.0f ? 1.0f : 0.0f;
    sum->other_triggers +=
        ((unbroken->input.buttons ^ taken->input.buttons) & SK_BUTTON_FIRE) != 0 ? 1.0f : 0.0f;
}

/* The last sync is a tenth of a second old. The other client takes over without one. */
static void take_over_once(uint64_t seed, jump *synced, jump *unsynced)
{
    void *state = &seed;
    open_machines(&state);
    stage_run(&machines[SERVER], 1.5f + 0.05f * (float)seed);
    send_states(SERVER, CLIENT);
    assert_ok(send_sync(SERVER, CLIENT, FIGHTER));
    assert_ok(send_sync(SERVER, CLIENT, ROAMER));
    stage_run(&machines[SERVER], 0.1f);

    for (uint32_t i = CLIENT; i < MACHINE_COUNT; i++) {
        stage_run(&machines[i], 0.1f);
        send_states(SERVER, i);
        assert_ok(sk_world_take_over(world_of(i), owner_id(SERVER)));
    }
    for (uint32_t step = 0; step < 4; step++) {
        for (uint32_t i = 0; i < MACHINE_COUNT; i++) {
            stage_step(&machines[i]);
        }
        for (uint32_t role = FIGHTER; role <= ROAMER; role += ROAMER) {
            compare(synced, &machines[SERVER].actors[role], &machines[CLIENT].actors[role]);
            compare(unsynced, &machines[SERVER].actors[role], &machines[OTHER_CLIENT].actors[role]);
        }
    }
    close_machines(NULL);
}

static void print_jump(const char *name, const jump *sum)
{
    printf(
        "%s: view %.1f degrees (%.1f at worst), heading %.2f, other target %.2f, destination %.2f, "
        "trigger %.2f\n",
        name, sum->view / sum->steps / SK_DEGREE, sum->worst_view / SK_DEGREE,
        sum->heading / sum->steps, sum->other_targets / sum->steps,
        sum->other_destinations / sum->steps, sum->other_triggers / sum->steps);
}

TEST(another_owner_takes_over_with_no_visible_jump)
{
    jump synced = {0};
    jump unsynced = {0};
    for (uint64_t seed = 1; seed <= 40; seed++) {
        take_over_once(seed, &synced, &unsynced);
    }
    print_jump("with a sync", &synced);
    print_jump("without", &unsynced);
    printf("largest sync: %zu bytes\n", largest_sync);

    assert_between((double)largest_sync, 1, SK_MAX_SYNC_BYTES);
    assert_between(synced.other_targets / synced.steps, 0, 0.03);
    assert_between(synced.other_destinations / synced.steps, 0, 0.05);
    assert_between(synced.other_triggers / synced.steps, 0, 0.1);
    assert_between(synced.heading / synced.steps, 0, 0.2);
    assert_between(synced.view / synced.steps, 0, 3 * SK_DEGREE);
    assert_true(synced.view < unsynced.view);
}

static sk_unit_id place(uint64_t key, sk_unit_id vehicle)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.key = key;

    sk_unit_id unit;
    assert_ok(sk_unit_create(world_of(CLIENT), &def, &unit));
    if (vehicle.generation != 0) {
        assert_ok(sk_bot_create(world_of(CLIENT), unit, NULL));
        assert_ok(sk_unit_set_vehicle(world_of(CLIENT), unit, vehicle));
    }
    return unit;
}

TEST(what_a_game_master_places_goes_to_the_server_crew_first)
{
    sk_unit_id tank = place(50, (sk_unit_id){0});
    sk_unit_id driver = place(51, tank);
    place(52, tank);
    assert_status(sk_unit_set_vehicle(world_of(CLIENT), tank, driver), SK_BAD_ARGUMENT);
    assert_ok(sk_unit_hand_to_server(world_of(CLIENT), tank));
    stage_run(&machines[CLIENT], 1.0f);

    const uint64_t order[] = {51, 52, 50};
    sk_handover next = {.size = sizeof next};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        require(sk_world_next_handover(world_of(CLIENT), &next));
        assert_int_equal(next.key, order[i]);

        static uint8_t bytes[8192];
        size_t size;
        assert_ok(sk_unit_save(world_of(CLIENT), sk_unit_find(world_of(CLIENT), next.key), bytes,
                               sizeof bytes, &size));
        assert_ok(sk_world_load(world_of(SERVER), bytes, size, SK_LOAD_BEST, NULL));
        assert_int_equal(owner_of(SERVER, sk_unit_find(world_of(SERVER), next.key)),
                         owner_id(SERVER));
    }
    assert_false(sk_world_next_handover(world_of(CLIENT), &next));
    assert_int_not_equal(sk_bot_level(world_of(SERVER), sk_unit_find(world_of(SERVER), 51)), 0);
}

TEST(a_group_has_one_owner_and_no_handover_is_dropped)
{
    sk_world *world = world_of(SERVER);
    assert_ok(sk_unit_set_group(world, unit_of(SERVER, FIGHTER), 9));
    assert_ok(sk_group_hand_over(world, 9, owner_id(CLIENT)));
    assert_ok(sk_unit_set_group(world, unit_of(SERVER, ROAMER), 9));
    assert_int_equal(owner_of(SERVER, unit_of(SERVER, ROAMER)), owner_id(CLIENT));

    uint32_t accepted = 0;
    while (sk_unit_hand_over(world, unit_of(SERVER, ROAMER), accepted) == SK_OK) {
        accepted++;
    }
    assert_int_equal(owner_of(SERVER, unit_of(SERVER, FIGHTER)), accepted - 1);
    assert_int_equal(send_handovers(SERVER, CLIENT), 1 + 2 * accepted);
    assert_ok(sk_group_hand_over(world, 9, owner_id(SERVER)));
}

TEST(each_machine_is_told_of_its_own_hearers)
{
    assert_ok(
        sk_unit_hand_over(world_of(SERVER), unit_of(SERVER, FIGHTER), owner_id(OTHER_CLIENT)));
    send_handovers(SERVER, OTHER_CLIENT);
    stage *remote = &machines[OTHER_CLIENT];
    remote->actors[ENEMY].state.position = sk_v3(0.0f, 0.0f, -4.0f);
    remote->actors[ENEMY].state.velocity = sk_v3(0.0f, 0.0f, 0.0f);
    remote->actors[FIGHTER].rooted = true;
    stage_run(remote, 0.5f);
    send_states(OTHER_CLIENT, SERVER);

    sk_unit_id source = unit_of(SERVER, ENEMY);
    sk_vec3 shot = remote->actors[ENEMY].state.position;
    sk_hearer hearers[2];
    uint32_t count;
    assert_ok(sk_world_list_hearers(world_of(SERVER), source, shot, 15.0f, hearers, 2, &count));
    assert_int_equal(count, 1);
    assert_status(sk_world_list_hearers(world_of(SERVER), source, shot, 50.0f, hearers, 1, &count),
                  SK_PARTIAL);
    assert_int_equal(count, 1);
    assert_ok(sk_world_list_hearers(world_of(SERVER), source, shot, 50.0f, hearers, 2, &count));
    assert_int_equal(hearers[0].owner, owner_id(SERVER));
    assert_int_equal(hearers[1].owner, owner_id(OTHER_CLIENT));

    source = unit_of(OTHER_CLIENT, ENEMY);
    assert_false(stage_knows(remote, &remote->actors[FIGHTER], &remote->actors[ENEMY], NULL));
    assert_status(
        sk_report_heard(remote->world, sk_unit_find(remote->world, hearers[0].key), source, shot),
        SK_NOT_FOUND);
    assert_ok(
        sk_report_heard(remote->world, sk_unit_find(remote->world, hearers[1].key), source, shot));
    assert_between(
        stage_time_to_know(remote, &remote->actors[FIGHTER], &remote->actors[ENEMY], 1.0f), 0, 1);
}

#define NETWORKED(test) cmocka_unit_test_setup_teardown(test, open_machines, close_machines)

int main(void)
{
    const struct CMUnitTest tests[] = {
        NETWORKED(only_the_owner_thinks),
        NETWORKED(an_earlier_owner_is_refused),
        NETWORKED(two_who_take_over_at_once_agree_on_one),
        NETWORKED(a_late_or_damaged_sync_changes_nothing),
        cmocka_unit_test(another_owner_takes_over_with_no_visible_jump),
        NETWORKED(what_a_game_master_places_goes_to_the_server_crew_first),
        NETWORKED(a_group_has_one_owner_and_no_handover_is_dropped),
        NETWORKED(each_machine_is_told_of_its_own_hearers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
