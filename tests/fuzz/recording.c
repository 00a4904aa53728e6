/* What is kept of matches that have been played: recordings, and the shards of a study. */
#include "fuzz/seal.h"
#include "fuzz/targets.h"
#include "fuzz/yard.h"

#include "recording/records.h"
#include "replay/summary.h"
#include "report/record.h"
#include "study/shards.h"
#include "study/views.h"

#include <skirmish/vec3.h>

#include <zstd.h>

static void append_chunk(blob *recording, const uint8_t *records, size_t size)
{
    blob packed = blob_of_size(ZSTD_compressBound(size));
    size_t packed_size = ZSTD_compress(packed.bytes, packed.size, records, size, 1);
    require(!ZSTD_isError(packed_size));
    blob_append(recording, packed.bytes, packed_size);
    free(packed.bytes);
}

/* A recording of bare records, in which each keyframe starts a chunk. */
static blob pack(blob records)
{
    uint8_t header[SKK_RECORDING_HEADER_BYTES] = SKK_RECORDING_MAGIC;
    skk_put_u32(header + SKK_RECORDING_MAGIC_BYTES, SKK_RECORDING_VERSION);
    blob recording = blob_copy(header, sizeof header);

    size_t start = 0;
    for (size_t offset = 0; offset + SKK_RECORD_HEADER_BYTES <= records.size;) {
        skk_cursor fields = {records.bytes + offset, records.size - offset};
        uint32_t tag = skk_get_u32(&fields);
        uint32_t length = skk_get_u32(&fields);

        if (tag == SK_TAG_LEVEL && length <= fields.left) {
            seal_sections((blob){records.bytes + offset + SKK_RECORD_HEADER_BYTES, length});
        } else if (tag == SK_TAG_KEYFRAME) {
            append_chunk(&recording, records.bytes + start, offset - start);
            start = offset;
        }
        offset += SKK_RECORD_HEADER_BYTES + (size_t)length;
    }
    append_chunk(&recording, records.bytes + start, records.size - start);
    return recording;
}

/* Whatever is read must be fit to write again. */
static void write_again(uint32_t tag, const void *record, void *encoder)
{
    assert_ok(sk_encoder_add(encoder, tag, record));
}

static sk_status read_recording(blob recording, sk_error *error)
{
    sk_encoder *encoder;
    assert_ok(sk_encoder_create(&encoder));
    assert_ok(sk_encoder_add_frame(encoder, 0, true));
    sk_recording_visitor visitor = {.size = sizeof visitor, .record = write_again, .user = encoder};
    sk_recording_read(recording.bytes, recording.size, &visitor, NULL, error);
    sk_encoder_destroy(encoder);

    replay_summary summary;
    sk_status status = replay_sum_up(recording.bytes, recording.size, &summary, error);
    if (status == SK_OK) {
        require(json_dumpf(summary.overview, nowhere(), JSON_COMPACT) == 0);
    }
    for (size_t index = 0; index < summary.chunks.count; index++) {
        replay_chunk chunk = summary.chunks.items[index];
        require(chunk.offset + chunk.size <= recording.size);
    }
    replay_summary_release(&summary);
    return status;
}

/* Text that is not one JSON object is left as it is. */
static void write_sealed_shard(file_path path, blob input)
{
    json_t *shard = json_loadb((const char *)input.bytes, input.size, 0, NULL);
    if (json_object_del(shard, "checksum") != 0) {
        json_decref(shard);
        blob_write(path, input);
        return;
    }

    char *text = json_dumps(shard, JSON_COMPACT | JSON_SORT_KEYS);
    require(text != NULL);
    json_object_set_new(shard, "checksum", to_json_hash(sk_hash(0, text, strlen(text))));
    require(json_dump_file(shard, path.text, JSON_COMPACT) == 0);
    free(text);
    json_decref(shard);
}

static sk_status merge_shard(blob input, sk_error *error)
{
    file_path path = scratch_path("shard.json");
    write_sealed_shard(path, input);

    study_results results = {0};
    sk_status status = shards_merge((char *[]){path.text}, 1, &results, error);
    if (status == SK_OK) {
        json_t *summary = study_sum_up(&results);
        print_study_table(nowhere(), &results.terms, summary);
        print_study_csv(nowhere(), &results.terms, summary);
        print_study_chart(nowhere(), &results.terms, summary);
        json_decref(summary);
    }
    free(results.outcomes);
    return status;
}

static sk_status run(blob input, sk_error *error)
{
    if (blob_starts_with(input, "{")) {
        return merge_shard(input, error);
    }
    if (blob_starts_with(input, SKK_RECORDING_MAGIC)) {
        return read_recording(input, error);
    }

    blob recording = pack(input);
    sk_status status = read_recording(recording, error);
    free(recording.bytes);
    return status;
}

/* One box, since the level has a target of its own. */
static blob level_record(void)
{
    sk_level_builder *builder;
    sk_level *level;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    sk_level_add_box(builder, sk_v3(-9, -1, -9), sk_v3(9, 0, 9), SK_MASK_SOLID, SK_NONE);
    assert_ok(sk_level_build(builder, &level, NULL));

    sk_encoder *encoder;
    const void *bytes;
    size_t size;
    assert_ok(sk_encoder_create(&encoder));
    assert_ok(sk_encoder_add_level(encoder, level));
    assert_ok(sk_encoder_get_bytes(encoder, &bytes, &size, NULL));
    blob record = blob_copy(bytes, size);

    sk_encoder_destroy(encoder);
    sk_level_destroy(level);
    sk_level_builder_destroy(builder);
    return record;
}

/* A keyframe, and then one frame with all the events up to `until_s`. */
static blob record(match *game, feed_audience audience, double until_s)
{
    blob records = level_record();
    match_feed *feed;
    assert_ok(feed_create(audience, &feed));

    for (int frame = 0; frame < 2; frame++) {
        while (frame > 0 && game->time_s < until_s) {
            assert_ok(match_step(game, NULL));
            feed_note_step(feed, game);
        }

        const void *bytes;
        size_t size;
        assert_ok(feed_write_frame(feed, game, frame == 0, &bytes, &size, NULL));
        blob_append(&records, bytes, size);
    }
    feed_destroy(feed);

    uint8_t end[SKK_RECORD_HEADER_BYTES + sizeof(uint64_t)] = {SK_TAG_END, 0, 0, 0,
                                                               sizeof(uint64_t)};
    blob_append(&records, end, sizeof end);
    return records;
}

static void write_shard(const char *folder, const study *kind)
{
    study_results results = {
        .terms = {kind, "yard", .level_count = 4, .matches = 2, .seconds = 60, .tick_rate = 20},
    };
    assert_ok(study_allocate(&results, NULL));
    for (size_t index = 0; index < study_count_matches(&results.terms); index++) {
        results.outcomes[index] = (study_outcome){{(double)index + 1.0, 3.0, 2.0, 1.0}};
    }

    char *text = shard_to_text((study_shard){1, 1}, &results);
    require(text != NULL);
    write_text_seed(folder, kind->name, text);
    free(text);
    free(results.outcomes);
}

static void write_seeds(const char *folder)
{
    scenario plan;
    yard_open(&plan);
    match *game = start_match(&plan);

    blob records = record(game, FEED_FOR_PLAYERS, 5.0);
    write_seed(folder, "packed", pack(records));
    write_seed(folder, "for players", records);
    write_seed(folder, "for inspectors", record(game, FEED_FOR_INSPECTORS, 6.0));
    match_destroy(game);
    yard_close(&plan);

    for (const study *const *kind = all_studies; *kind != NULL; kind++) {
        write_shard(folder, *kind);
    }
}

const fuzz_target recording_target = {"recording", run, write_seeds};
