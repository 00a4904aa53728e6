/* What each audience is told of a match. */
#include "support/testing.h"

#include "report/feed.h"

#include <skirmish/files.h>
#include <skirmish/recording.h>

#include <stdio.h>

static const char PATH[] = "feed.recording";
static const char SCENARIO[] =
    "map: {boxes: [{min: [-40, -1, -40], max: [40, 0, 40]}]}\n"
    "mode: tdm\n"
    "tick_rate: 20\n"
    "seconds: 30\n"
    "groups:\n"
    "  - {team: red, at: [-25, 0], yaw: -90, size: 3, respawn_after: 2}\n"
    "  - {team: blue, at: [25, 0], yaw: 90, size: 3, respawn_after: 2}\n";

enum {
    STEPS_A_FRAME = 40,
    BOT_COUNT = 6
};

typedef struct told {
    uint32_t records[SK_TAG_SHAPE + 1];
    uint32_t decisions[BOT_COUNT];
    uint32_t minds[BOT_COUNT];
    uint32_t layers;
    uint32_t bots; /* members with a level or a group */
    uint32_t kills;

    /* The truth. */
    uint32_t decisions_made[BOT_COUNT];
    uint32_t deaths;
    uint64_t hash;
} told;

static void hear(uint32_t tag, const void *record, void *user)
{
    told *heard = user;
    heard->records[tag]++;

    if (tag == SK_TAG_MEMBER) {
        const sk_recorded_member *member = record;
        heard->bots += member->bot_level != 0 || member->group != 0;
    } else if (tag == SK_TAG_EVENT) {
        heard->kills += ((const sk_recorded_event *)record)->kind == SK_RECORDED_KILL;
    } else if (tag == SK_TAG_DECISION) {
        heard->decisions[((const sk_recorded_decision *)record)->id]++;
    } else if (tag == SK_TAG_MIND) {
        heard->minds[((const sk_recorded_mind *)record)->id]++;
    } else if (tag == SK_TAG_SHAPE) {
        heard->layers |= ((const sk_recorded_shape *)record)->layer;
    }
}

static void play_into_file(match_feed *feed, match *game)
{
    sk_recorder *recorder;
    assert_ok(sk_recorder_create(PATH, game->plan->map.level, &recorder, NULL));

    for (;;) {
        feed_note_step(feed, game);
        if (game->step % STEPS_A_FRAME == 0) {
            const void *bytes;
            size_t size;
            assert_ok(feed_write_frame(feed, game, false, &bytes, &size, NULL));
            assert_ok(sk_recorder_write(recorder, bytes, size));
        }
        if (match_is_over(game)) {
            break;
        }
        assert_ok(match_step(game, &(sk_error){{0}}));
    }
    assert_ok(sk_recorder_close(recorder, 0, NULL));
}

static told follow(feed_audience audience, uint32_t layers, uint32_t watched)
{
    scenario plan;
    match *game;
    match_feed *feed;
    sk_error error;
    assert_ok(scenario_open_text(SCENARIO, "test.yaml", &plan, &error));
    assert_ok(match_create(&plan, 1, &game, &error));
    assert_ok(feed_create(audience, &feed));
    feed_watch(feed, layers, watched);
    play_into_file(feed, game);

    told heard = {.hash = arena_hash(game->arena)};
    for (uint32_t id = 0; id < BOT_COUNT; id++) {
        const arena_player *player = &game->cast[id].state;
        heard.deaths += player->figures.deaths;
        heard.decisions_made[id] =
            sk_action_list_record_count(sk_bot_actions(arena_world(game->arena), player->unit));
    }
    feed_destroy(feed);
    match_destroy(game);
    scenario_close(&plan);

    void *bytes;
    size_t size;
    sk_recording_visitor visitor = {.size = sizeof visitor, .record = hear, .user = &heard};
    assert_ok(sk_file_read(PATH, 1 << 24, &bytes, &size, NULL));
    assert_ok(sk_recording_read(bytes, size, &visitor, NULL, NULL));
    assert_int_equal(remove(PATH), 0);
    sk_file_free(bytes);
    return heard;
}

TEST(no_decision_or_death_is_lost_between_frames)
{
    told heard = follow(FEED_FOR_INSPECTORS, SK_LAYER_ALL, FEED_EVERYONE);

    assert_true(heard.deaths > 0 && heard.decisions_made[0] > 32);
    assert_int_equal(heard.kills, heard.deaths);
    assert_memory_equal(heard.decisions, heard.decisions_made, sizeof heard.decisions);
    assert_int_equal(heard.bots, BOT_COUNT);
}

TEST(a_player_learns_nothing_that_tells_a_bot_from_a_human)
{
    told heard = follow(FEED_FOR_PLAYERS, SK_LAYER_ALL, FEED_EVERYONE);

    assert_int_equal(heard.records[SK_TAG_MEMBER], BOT_COUNT);
    assert_int_equal(heard.kills, heard.deaths);
    assert_int_equal(heard.bots, 0);
    for (uint32_t tag = SK_TAG_INSPECTION; tag <= SK_TAG_SHAPE; tag++) {
        assert_int_equal(heard.records[tag], 0);
    }
}

TEST(an_inspector_gets_only_the_layers_and_the_mind_that_it_asks_for)
{
    told heard = follow(FEED_FOR_INSPECTORS, SK_LAYER_VIEW_CONES, 2);

    assert_int_equal(heard.layers, SK_LAYER_VIEW_CONES);
    assert_true(heard.minds[2] > 0);
    assert_int_equal(heard.records[SK_TAG_MIND], heard.minds[2]);
    assert_int_equal(heard.records[SK_TAG_DECISION], heard.decisions_made[2]);
}

TEST(being_inspected_does_not_change_a_match)
{
    assert_int_equal(follow(FEED_FOR_INSPECTORS, SK_LAYER_ALL, FEED_EVERYONE).hash,
                     follow(FEED_FOR_PLAYERS, 0, FEED_DRONES).hash);
}

static void assert_refused(uint32_t tag, const void *record, const char *cause)
{
    sk_encoder *encoder;
    assert_ok(sk_encoder_create(&encoder));
    assert_status(sk_encoder_add(encoder, tag, record), SK_BAD_ARGUMENT);
    assert_status(sk_encoder_add_frame(encoder, 0, true), SK_BAD_ARGUMENT);

    const void *bytes;
    size_t size;
    sk_error error;
    assert_status(sk_encoder_get_bytes(encoder, &bytes, &size, &error), SK_BAD_ARGUMENT);
    assert_contains(error.message, cause);
    sk_encoder_destroy(encoder);
}

TEST(an_encoder_refuses_a_bad_record_and_says_why)
{
    sk_recorded_shape shape = {.size = sizeof shape, .point_count = SK_MAX_DRAWN_POINTS + 1};
    sk_recorded_team team = {.size = sizeof team};

    assert_refused(SK_TAG_SHAPE, &shape, "too many points");
    assert_refused(SK_TAG_STATE, &team, "size does not suit its tag");
    assert_refused(SK_TAG_STATE, NULL, "NULL");
    assert_refused(SK_TAG_FRAME, &team, "no struct");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_decision_or_death_is_lost_between_frames),
        cmocka_unit_test(a_player_learns_nothing_that_tells_a_bot_from_a_human),
        cmocka_unit_test(an_inspector_gets_only_the_layers_and_the_mind_that_it_asks_for),
        cmocka_unit_test(being_inspected_does_not_change_a_match),
        cmocka_unit_test(an_encoder_refuses_a_bad_record_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
