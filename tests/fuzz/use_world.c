#include "fuzz/use.h"

#include "report/feed.h"
#include "report/match_report.h"
#include "report/trace.h"

#include <skirmish/backfill.h>
#include <skirmish/launchers.h>
#include <skirmish/minds.h>
#include <skirmish/objectives.h>
#include <skirmish/ownership.h>
#include <skirmish/reports.h>
#include <skirmish/snapshots.h>
#include <skirmish/vec3.h>

enum {
    STEPS = 12
};

/* Short steps go on with what was under way, and long ones let timers run out. */
static float length_of_step(int step)
{
    return step < STEPS - 2 ? 0.1f : 4.0f;
}

static void read_line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user)
{
    (void)ink;
    (void)user;
    require(count >= 2 && count <= SK_MAX_DRAWN_POINTS);
    sk_hash(0, points, count * sizeof *points);
}

static void read_text(const sk_ink *ink, sk_vec3 position, const char *text, void *user)
{
    (void)ink;
    (void)position;
    (void)user;
    fputs(text, nowhere());
}

sk_drawer reading_drawer(void)
{
    sk_drawer drawer;
    sk_drawer_init(&drawer, sizeof drawer);
    drawer.line = read_line;
    drawer.text = read_text;
    return drawer;
}

/* A game may trust its bots' input, so none of it may be NaN or infinite. */
static void obey(sk_world *world, sk_unit_id bot, float dt)
{
    sk_input input = {.size = sizeof input};
    sk_intent intent = {.size = sizeof intent};
    sk_unit_state state = {.size = sizeof state};
    if (sk_bot_get_input(world, bot, &input) != SK_OK) {
        return;
    }
    require(isfinite(input.forward + input.right + input.yaw + input.pitch));
    assert_ok(sk_bot_get_intent(world, bot, &intent));
    assert_ok(sk_unit_get_state(world, bot, &state));

    state.velocity = sk_scale(sk_input_direction(&input), 5.0f);
    state.position = sk_add(state.position, sk_scale(state.velocity, fminf(dt, 0.2f)));
    state.yaw = input.yaw;
    state.pitch = input.pitch;
    state.weapon = input.weapon != SK_NONE ? input.weapon : state.weapon;
    sk_unit_set_state(world, bot, &state);

    if ((input.buttons & SK_BUTTON_FIRE) != 0) {
        sk_report_shot(world, bot, state.weapon, false);
        sk_report_hit(world, intent.target, bot, 10.0f);
    }
}

static void read_events(sk_world *world)
{
    for (sk_event event = {.size = sizeof event}; sk_world_next_event(world, &event);) {
    }
    for (sk_lob lob = {.size = sizeof lob}; sk_world_next_lob(world, &lob);) {
    }
    for (sk_round_event event = {.size = sizeof event}; sk_world_next_round_event(world, &event);) {
    }
    for (sk_drone_end end = {.size = sizeof end}; sk_world_next_drone_end(world, &end);) {
    }
    for (sk_handover moved = {.size = sizeof moved}; sk_world_next_handover(world, &moved);) {
    }
    for (sk_skill_change change = {.size = sizeof change};
         sk_director_next_change(world, &change);) {
        fputs(sk_director_reason_name(change.reason), nowhere());
    }
    for (sk_backfill_request asked = {.size = sizeof asked};
         sk_backfill_next_request(world, &asked);) {
        fputs(asked.name, nowhere());
    }
}

static void inspect_bot(sk_world *world, sk_unit_id bot)
{
    fputs(sk_bot_activity(world, bot), nowhere());
    fputs(sk_bot_role(world, bot), nowhere());

    const sk_action_list *list = sk_bot_actions(world, bot);
    sk_action_info action = {.size = sizeof action};
    for (uint32_t index = 0; sk_action_list_get_action(list, index, &action) == SK_OK; index++) {
        fputs(action.name, nowhere());
    }
    sk_action_record record = {.size = sizeof record};
    for (uint32_t index = 0; sk_action_list_get_record(list, index, &record) == SK_OK; index++) {
        fputs(record.why, nowhere());
    }

    uint8_t state[SK_MAX_SYNC_BYTES];
    size_t size;
    sk_bot_save_sync(world, bot, state, sizeof state, &size);
}

static void inspect(sk_world *world)
{
    const sk_unit_id *bots;
    uint32_t count = sk_world_awake_bots(world, &bots);
    for (uint32_t index = 0; index < count; index++) {
        inspect_bot(world, bots[index]);
    }

    sk_drawer drawer = reading_drawer();
    assert_ok(sk_world_draw(world, &drawer));
}

/* The last bot goes too, so that whatever names it is left with a stale id. */
static void kill_and_remove(sk_world *world)
{
    const sk_unit_id *bots;
    uint32_t count = sk_world_awake_bots(world, &bots);
    if (count > 0) {
        sk_unit_id last = bots[count - 1];
        sk_report_kill(world, last, bots[0]);
        sk_unit_hand_over(world, bots[0], 0);
        sk_unit_destroy(world, last);
    }
}

void use_world(sk_world *world)
{
    sk_drawer drawer = reading_drawer();
    assert_ok(sk_world_draw(world, &drawer));
    read_events(world);

    for (int step = 0; step < STEPS; step++) {
        assert_ok(sk_world_step(world, length_of_step(step)));
        read_events(world);

        const sk_unit_id *bots;
        uint32_t count = sk_world_awake_bots(world, &bots);
        for (uint32_t index = 0; index < count; index++) {
            obey(world, bots[index], length_of_step(step));
        }
        if (step == 0) {
            inspect(world);
        } else if (step == STEPS - 2) {
            kill_and_remove(world);
        }
    }

    size_t size;
    assert_status(sk_world_save(world, NULL, 0, &size), SK_FULL);
}

void use_match(match *game)
{
    match_feed *feed;
    assert_ok(feed_create(FEED_FOR_INSPECTORS, &feed));
    trace log = {.stream = nowhere(), .interval_s = 10.0};
    sk_error error;

    for (int step = 0; step < STEPS && !match_is_over(game); step++) {
        if (match_step(game, &error) != SK_OK) {
            break;
        }
        trace_step(&log, game);
        feed_note_step(feed, game);
    }

    const void *bytes;
    size_t size;
    feed_write_frame(feed, game, true, &bytes, &size, &error);
    feed_destroy(feed);

    print_scoreboard(nowhere(), game);
    json_decref(match_to_json(game));
}
