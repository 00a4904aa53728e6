/* Summing up recordings that another game might write, and `skirmish run` never would. */
#include "support/testing.h"

#include "match/match.h"
#include "replay/summary.h"

#include <skirmish/files.h>
#include <skirmish/recording.h>

#include <math.h>
#include <string.h>
#include <unistd.h>

static const char FLOOR[] = "map: {boxes: [{min: [-9, -1, -9], max: [9, 0, 9]}]}\n";

static void write_recording(const char *path, const sk_encoder *frame)
{
    scenario plan;
    assert_int_equal(scenario_open_text(FLOOR, "floor.yaml", &plan, NULL), SK_OK);
    assert_int_equal(map_bake(&plan.map, false, NULL), SK_OK);

    sk_recorder *recorder;
    assert_int_equal(sk_recorder_create(path, plan.map.level, &recorder, NULL), SK_OK);
    if (frame != NULL) {
        const void *bytes;
        size_t size;
        assert_int_equal(sk_encoder_get_bytes(frame, &bytes, &size, NULL), SK_OK);
        sk_recorder_write(recorder, bytes, size);
    }
    assert_int_equal(sk_recorder_close(recorder, 0, NULL), SK_OK);
    scenario_close(&plan);
}

/* Of a recording with that one frame, or with none. Destroys the encoder. */
static sk_status sum_up(sk_encoder *frame, replay_summary *summary, sk_error *error)
{
    char path[] = "recording-XXXXXX";
    assert_int_equal(close(mkstemp(path)), 0);
    write_recording(path, frame);
    sk_encoder_destroy(frame);

    void *bytes;
    size_t size;
    assert_int_equal(sk_file_read(path, SIZE_MAX / 2, &bytes, &size, NULL), SK_OK);
    unlink(path);

    sk_status status = replay_sum_up(bytes, size, summary, error);
    sk_file_free(bytes);
    return status;
}

static sk_encoder *start_frame(void)
{
    sk_encoder *frame;
    assert_int_equal(sk_encoder_create(&frame), SK_OK);
    sk_encoder_add_frame(frame, 0, true);
    return frame;
}

static void assert_refused(sk_encoder *frame, const char *cause)
{
    replay_summary summary;
    sk_error error;
    assert_true(sum_up(frame, &summary, &error) < 0);
    assert_non_null(strstr(error.message, cause));
    replay_summary_release(&summary);
}

static void a_recording_without_frames_is_refused(void **state)
{
    (void)state;
    assert_refused(NULL, "the recording has no frames");
}

static void more_events_than_the_limit_are_refused(void **state)
{
    (void)state;
    sk_encoder *frame = start_frame();
    sk_recorded_event kill = {.size = sizeof kill, .kind = SK_RECORDED_KILL};
    for (int count = 0; count <= REPLAY_MAX_ENTRIES; count++) {
        sk_encoder_add(frame, SK_TAG_EVENT, &kill);
    }
    assert_refused(frame, "the limit of 250000");
}

static void stray_bytes_and_numbers_that_are_not_finite_give_valid_json(void **state)
{
    (void)state;
    sk_encoder *frame = start_frame();
    sk_recorded_member member = {.size = sizeof member, .name = "a\xff\n"};
    sk_recorded_event kill = {.size = sizeof kill, .kind = SK_RECORDED_KILL, .position.y = NAN};
    sk_encoder_add(frame, SK_TAG_MEMBER, &member);
    sk_encoder_add(frame, SK_TAG_EVENT, &kill);

    replay_summary summary;
    assert_int_equal(sum_up(frame, &summary, NULL), SK_OK);
    char *text = json_dumps(summary.overview, JSON_COMPACT);
    assert_non_null(strstr(text, "\"name\":\"a??\""));
    assert_non_null(strstr(text, "[0.0,null,0.0]"));
    free(text);
    replay_summary_release(&summary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_without_frames_is_refused),
        cmocka_unit_test(more_events_than_the_limit_are_refused),
        cmocka_unit_test(stray_bytes_and_numbers_that_are_not_finite_give_valid_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
