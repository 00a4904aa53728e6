#include "support/testing.h"

#include <skirmish/files.h>
#include <skirmish/recording.h>
#include <skirmish/vec3.h>

#include <stdio.h>

static const char PATH[] = "round trip.recording";
static const uint64_t STATE_HASH = 0xFEDCBA9876543210U;

enum {
    FRAME_COUNT = 40,
    FRAME_US = 500000,
    FRAMES_PER_CHUNK = 10,
    MEMBER_ID = 3
};

typedef struct viewer {
    uint32_t levels;
    uint32_t frames;
    uint32_t members;
    uint32_t states;
    uint32_t events;
} viewer;

static sk_recorded_member the_member(void)
{
    return (sk_recorded_member){sizeof(sk_recorded_member),
                                MEMBER_ID,
                                2,
                                4,
                                "Ёж",
                                7,
                                "tank",
                                1.5f,
                                2.5f,
                                2.0f,
                                7.0f,
                                900.0f};
}

static sk_recorded_state state_in(uint32_t frame)
{
    sk_vec3 position = sk_v3((float)frame, -2.5f, 31000.25f);
    return (sk_recorded_state){sizeof(sk_recorded_state),
                               MEMBER_ID,
                               2,
                               SK_NONE,
                               position,
                               0.1f,
                               -0.2f,
                               99.0f,
                               5.0f,
                               1,
                               0.3f,
                               0.4f,
                               SK_NONE,
                               -1,
                               2,
                               3};
}

static sk_recorded_event event_in(uint32_t frame)
{
    return (sk_recorded_event){
        .size = sizeof(sk_recorded_event),
        .kind = SK_RECORDED_HIT,
        .time_us = (uint64_t)frame * FRAME_US + 1,
        .id = MEMBER_ID,
        .other = SK_NONE,
        .position = sk_v3(1.0f, 2.0f, 3.0f),
        .end = sk_v3(4.0f, 5.0f, 6.0f),
        .amount = (float)frame,
        .cause = "lava",
    };
}

static sk_recorder *start_recording(void)
{
    sk_level_builder *builder;
    sk_level *level;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    assert_ok(sk_level_add_box(builder, sk_v3(0, 0, 0), sk_v3(1, 1, 1), SK_MASK_SOLID, SK_NONE));
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);

    sk_recorder *recorder;
    assert_ok(sk_recorder_create(PATH, level, &recorder, NULL));
    sk_level_destroy(level);
    return recorder;
}

static sk_status write_run(sk_recorder *recorder, sk_encoder *encoder)
{
    const void *bytes;
    size_t size;
    assert_ok(sk_encoder_get_bytes(encoder, &bytes, &size, NULL));
    sk_status status = sk_recorder_write(recorder, bytes, size);
    sk_encoder_clear(encoder);
    return status;
}

static sk_recorder *record_frames(void)
{
    sk_recorder *recorder = start_recording();
    sk_encoder *encoder;
    assert_ok(sk_encoder_create(&encoder));

    for (uint32_t frame = 0; frame < FRAME_COUNT; frame++) {
        uint64_t time_us = (uint64_t)frame * FRAME_US;
        bool is_keyframe = sk_recorder_wants_keyframe(recorder, time_us);
        sk_recorded_member member = the_member();
        sk_recorded_state state = state_in(frame);
        sk_recorded_event event = event_in(frame);

        assert_ok(sk_encoder_add_frame(encoder, time_us, is_keyframe));
        if (is_keyframe) {
            assert_ok(sk_encoder_add(encoder, SK_TAG_MEMBER, &member));
        }
        assert_ok(sk_encoder_add(encoder, SK_TAG_STATE, &state));
        assert_ok(sk_encoder_add(encoder, SK_TAG_EVENT, &event));
        assert_ok(write_run(recorder, encoder));
    }
    sk_encoder_destroy(encoder);
    return recorder;
}

static uint8_t *take_file(size_t *size)
{
    void *bytes;
    assert_ok(sk_file_read(PATH, 1 << 20, &bytes, size, NULL));
    assert_int_equal(remove(PATH), 0);
    return bytes;
}

static uint8_t *record_whole(size_t *size)
{
    assert_ok(sk_recorder_close(record_frames(), STATE_HASH, NULL));
    return take_file(size);
}

static void see_level(const void *bytes, size_t size, void *user)
{
    sk_level *level;
    assert_ok(sk_level_load(bytes, size, NULL, &level, NULL));
    sk_level_destroy(level);
    ((viewer *)user)->levels++;
}

static void see_frame(uint64_t time_us, bool is_keyframe, void *user)
{
    uint32_t frame = ((viewer *)user)->frames++;
    assert_int_equal(time_us, frame * FRAME_US);
    assert_int_equal(is_keyframe, frame % FRAMES_PER_CHUNK == 0);
}

static void see_member(const sk_recorded_member *member, void *user)
{
    sk_recorded_member expected = the_member();
    assert_memory_equal(member, &expected, sizeof expected);
    ((viewer *)user)->members++;
}

static void see_state(const sk_recorded_state *state, void *user)
{
    sk_recorded_state expected = state_in(((viewer *)user)->states++);
    assert_memory_equal(state, &expected, sizeof expected);
}

static void see_event(const sk_recorded_event *event, void *user)
{
    sk_recorded_event expected = event_in(((viewer *)user)->events++);
    assert_memory_equal(event, &expected, sizeof expected);
}

/* Whatever is visited is checked against what was recorded. */
static sk_status view(const uint8_t *bytes, size_t size, viewer *seen, sk_recording_info *info)
{
    sk_recording_visitor visitor = {
        .size = sizeof visitor,
        .level = see_level,
        .frame = see_frame,
        .member = see_member,
        .state = see_state,
        .event = see_event,
        .user = seen,
    };
    *seen = (viewer){0};
    return sk_recording_read(bytes, size, &visitor, info, NULL);
}

TEST(everything_comes_back)
{
    size_t size;
    uint8_t *bytes = record_whole(&size);
    viewer seen;
    sk_recording_info info = {.size = sizeof info};

    assert_ok(view(bytes, size, &seen, &info));
    assert_int_equal(seen.levels, 1);
    assert_int_equal(seen.states, FRAME_COUNT);
    assert_int_equal(seen.members, FRAME_COUNT / FRAMES_PER_CHUNK);
    assert_int_equal(info.member_count, 1);
    assert_int_equal(info.event_count, FRAME_COUNT);
    assert_int_equal(info.state_hash, STATE_HASH);
    sk_file_free(bytes);
}

TEST(a_crash_loses_only_the_last_chunk)
{
    sk_recorder *recorder = record_frames();
    size_t size;
    uint8_t *bytes = take_file(&size);
    assert_ok(sk_recorder_close(recorder, 0, NULL));

    viewer seen;
    assert_status(view(bytes, size, &seen, NULL), SK_PARTIAL);
    assert_int_equal(seen.states, FRAME_COUNT - FRAMES_PER_CHUNK);
    sk_file_free(bytes);
}

TEST(a_cut_anywhere_gives_what_came_before)
{
    size_t size;
    uint8_t *bytes = record_whole(&size);
    viewer seen = {0};

    for (size_t cut = strlen("SKIRMREC"); cut < size; cut++) {
        uint32_t earlier_states = seen.states;
        assert_status(view(bytes, cut, &seen, NULL), SK_PARTIAL);
        assert_true(seen.states >= earlier_states);
    }
    assert_int_equal(seen.states, FRAME_COUNT - FRAMES_PER_CHUNK);
    sk_file_free(bytes);
}

TEST(a_damaged_byte_never_gives_a_wrong_record)
{
    size_t size;
    uint8_t *bytes = record_whole(&size);

    for (size_t index = 0; index < size; index++) {
        viewer seen;
        bytes[index] ^= 0x40;
        assert_true(view(bytes, size, &seen, NULL) != SK_OK || seen.states == FRAME_COUNT);
        bytes[index] ^= 0x40;
    }
    sk_file_free(bytes);
}

TEST(a_recorder_remembers_its_first_failure)
{
    sk_recorder *recorder = start_recording();
    sk_encoder *encoder;
    assert_ok(sk_encoder_create(&encoder));
    assert_ok(sk_encoder_add_frame(encoder, 10, false));
    assert_status(write_run(recorder, encoder), SK_BAD_ARGUMENT);
    assert_ok(sk_encoder_add_frame(encoder, 20, true));
    assert_status(write_run(recorder, encoder), SK_BAD_ARGUMENT);
    sk_encoder_destroy(encoder);

    sk_error error;
    assert_status(sk_recorder_close(recorder, 0, &error), SK_BAD_ARGUMENT);
    assert_contains(error.message, "round trip.recording: cannot write: records must start with");
    assert_int_equal(remove(PATH), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_comes_back),
        cmocka_unit_test(a_crash_loses_only_the_last_chunk),
        cmocka_unit_test(a_cut_anywhere_gives_what_came_before),
        cmocka_unit_test(a_damaged_byte_never_gives_a_wrong_record),
        cmocka_unit_test(a_recorder_remembers_its_first_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
