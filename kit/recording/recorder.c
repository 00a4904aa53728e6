#include "recording/records.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"
#include "common/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zstd.h>

/* A chunk is written once it has this much of either. It is what a crash can lose. */
static const uint64_t CHUNK_SPAN_US = 5000000;
static const size_t CHUNK_BYTES = (size_t)1 << 20;

struct sk_recorder {
    char path[256]; /* for messages */
    FILE *file;
    ZSTD_CCtx *compressor;

    SKK_ARRAY(uint8_t) chunk;
    SKK_ARRAY(uint8_t) packed;
    SKK_ARRAY(sk_recorded_member) roster;
    bool has_frames;
    uint64_t keyframe_us;
    uint64_t frame_us;

    sk_status status;
    sk_error error;
};

static void refuse(sk_recorder *recorder, sk_status status, const char *cause)
{
    if (recorder->status == SK_OK) {
        recorder->status =
            skk_fail(&recorder->error, status, "%s: cannot write: %s", recorder->path, cause);
    }
}

static void write_bytes(sk_recorder *recorder, const void *bytes, size_t size)
{
    if (recorder->status == SK_OK &&
        (fwrite(bytes, 1, size, recorder->file) != size || fflush(recorder->file) != 0)) {
        refuse(recorder, SK_IO_ERROR, strerror(errno));
    }
}

static void write_chunk(sk_recorder *recorder)
{
    size_t size = recorder->chunk.count;
    recorder->chunk.count = 0;
    if (recorder->status != SK_OK) {
        return;
    }
    if (!SKK_RESERVE(recorder->packed, ZSTD_compressBound(size))) {
        refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
        return;
    }

    size_t packed_size = ZSTD_compress2(recorder->compressor, recorder->packed.items,
                                        recorder->packed.capacity, recorder->chunk.items, size);
    if (ZSTD_isError(packed_size)) {
        refuse(recorder, SK_OUT_OF_MEMORY, ZSTD_getErrorName(packed_size));
        return;
    }
    write_bytes(recorder, recorder->packed.items, packed_size);
}

/* Gives room for up to `size` bytes of fields; after a failure, room for none. */
static skk_codec begin_record(sk_recorder *recorder, size_t size)
{
    size_t start = recorder->chunk.count + SKK_RECORD_HEADER_BYTES;
    if (start + size > SKK_RECORDING_MAX_CHUNK_BYTES) {
        refuse(recorder, SK_FULL, "a level or one frame is over the limit of 1 GiB");
    } else if (!SKK_RESERVE(recorder->chunk, start + size)) {
        refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
    }

    if (recorder->status != SK_OK) {
        return (skk_codec){0};
    }
    return (skk_codec){.output = recorder->chunk.items + start, .size = size};
}

static sk_status end_record(sk_recorder *recorder, uint32_t tag, const skk_codec *fields)
{
    if (recorder->status != SK_OK) {
        return recorder->status;
    }

    uint32_t length = (uint32_t)fields->used;
    skk_codec header = {.output = recorder->chunk.items + recorder->chunk.count,
                        .size = SKK_RECORD_HEADER_BYTES};
    skk_code_u32(&header, &tag);
    skk_code_u32(&header, &length);
    recorder->chunk.count += SKK_RECORD_HEADER_BYTES + fields->used;
    return SK_OK;
}

static void add_number(sk_recorder *recorder, uint32_t tag, uint64_t number)
{
    skk_codec fields = begin_record(recorder, sizeof number);
    skk_code_u64(&fields, &number);
    end_record(recorder, tag, &fields);
}

static void add_member(sk_recorder *recorder, sk_recorded_member member)
{
    skk_codec fields = begin_record(recorder, SKK_RECORD_MAX_BYTES);
    skk_code_member(&fields, &member);
    end_record(recorder, SKK_TAG_MEMBER, &fields);
}

static void write_opening(sk_recorder *recorder, const sk_level *level)
{
    uint8_t header[SKK_RECORDING_HEADER_BYTES] = SKK_RECORDING_MAGIC;
    uint32_t version = SKK_RECORDING_VERSION;
    skk_codec codec = {.output = header, .size = sizeof header, .used = SKK_RECORDING_MAGIC_BYTES};
    skk_code_u32(&codec, &version);
    write_bytes(recorder, header, sizeof header);

    size_t size = 0;
    sk_level_save(level, NULL, 0, &size);
    skk_codec fields = begin_record(recorder, size);
    sk_level_save(level, fields.output, fields.size, &fields.used);
    end_record(recorder, SKK_TAG_LEVEL, &fields);
    write_chunk(recorder);
}

sk_status sk_recorder_create(const char *path, const sk_level *level, sk_recorder **out,
                             sk_error *error)
{
    if (path == NULL || level == NULL || out == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "a recorder needs a path, a level and a result");
    }

    sk_recorder *recorder = calloc(1, sizeof *recorder);
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    if (recorder == NULL || compressor == NULL) {
        free(recorder);
        ZSTD_freeCCtx(compressor);
        return skk_out_of_memory(error);
    }
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1);
    recorder->compressor = compressor;
    skk_copy_printable(recorder->path, sizeof recorder->path, skk_short_path(path));

    recorder->file = fopen(path, "wb");
    if (recorder->file == NULL) {
        refuse(recorder, SK_IO_ERROR, strerror(errno));
    }
    write_opening(recorder, level);

    if (recorder->status != SK_OK) {
        return sk_recorder_close(recorder, 0, error);
    }
    *out = recorder;
    return SK_OK;
}

sk_status sk_recorder_set_member(sk_recorder *recorder, const sk_recorded_member *member)
{
    if (recorder == NULL) {
        return SK_BAD_ARGUMENT;
    }

    sk_recorded_member copy = {.size = sizeof copy};
    if (SKI_READ(copy, name, member) != SK_OK || copy.id >= SK_RECORDING_MAX_MEMBERS) {
        refuse(recorder, SK_BAD_ARGUMENT, "a member's size or id is wrong");
        return recorder->status;
    }

    while (recorder->roster.count <= copy.id) {
        if (!SKK_PUSH(recorder->roster, (sk_recorded_member){.id = SK_NONE})) {
            refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
            return recorder->status;
        }
    }
    recorder->roster.items[copy.id] = copy;

    if (recorder->has_frames) {
        add_member(recorder, copy);
    }
    return recorder->status;
}

static void begin_chunk(sk_recorder *recorder, uint64_t time_us)
{
    if (recorder->has_frames) {
        write_chunk(recorder);
    }
    recorder->has_frames = true;
    recorder->keyframe_us = time_us;

    add_number(recorder, SKK_TAG_KEYFRAME, time_us);
    for (size_t id = 0; id < recorder->roster.count; id++) {
        if (recorder->roster.items[id].id != SK_NONE) {
            add_member(recorder, recorder->roster.items[id]);
        }
    }
}

sk_status sk_recorder_begin_frame(sk_recorder *recorder, uint64_t time_us)
{
    if (recorder == NULL) {
        return SK_BAD_ARGUMENT;
    }

    if (time_us < recorder->frame_us) {
        refuse(recorder, SK_BAD_ARGUMENT, "a frame is earlier than the one before it");
    } else if (!recorder->has_frames || time_us - recorder->keyframe_us >= CHUNK_SPAN_US ||
               recorder->chunk.count >= CHUNK_BYTES) {
        begin_chunk(recorder, time_us);
    } else {
        add_number(recorder, SKK_TAG_FRAME, time_us);
    }
    recorder->frame_us = time_us;
    return recorder->status;
}

/* `copying` is how the caller's struct was read. */
static skk_codec begin_frame_record(sk_recorder *recorder, sk_status copying)
{
    if (copying != SK_OK) {
        refuse(recorder, copying, "the size of a state or an event is wrong");
    } else if (!recorder->has_frames) {
        refuse(recorder, SK_BAD_ARGUMENT, "a state or an event came before the first frame");
    }
    return begin_record(recorder, SKK_RECORD_MAX_BYTES);
}

sk_status sk_recorder_add_state(sk_recorder *recorder, const sk_recorded_state *state)
{
    if (recorder == NULL) {
        return SK_BAD_ARGUMENT;
    }

    sk_recorded_state copy = {.size = sizeof copy};
    skk_codec fields = begin_frame_record(recorder, SKI_READ(copy, armour, state));
    skk_code_state(&fields, &copy);
    return end_record(recorder, SKK_TAG_STATE, &fields);
}

sk_status sk_recorder_add_event(sk_recorder *recorder, const sk_recorded_event *event)
{
    if (recorder == NULL) {
        return SK_BAD_ARGUMENT;
    }

    sk_recorded_event copy = {.size = sizeof copy};
    skk_codec fields = begin_frame_record(recorder, SKI_READ(copy, cause, event));
    skk_code_event(&fields, &copy);
    return end_record(recorder, SKK_TAG_EVENT, &fields);
}

sk_status sk_recorder_close(sk_recorder *recorder, uint64_t state_hash, sk_error *error)
{
    if (recorder == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "there is no recorder to close");
    }

    add_number(recorder, SKK_TAG_END, state_hash);
    write_chunk(recorder);
    if (recorder->file != NULL && fclose(recorder->file) != 0) {
        refuse(recorder, SK_IO_ERROR, strerror(errno));
    }

    sk_status status = recorder->status;
    if (status != SK_OK && error != NULL) {
        *error = recorder->error;
    }

    ZSTD_freeCCtx(recorder->compressor);
    free(recorder->chunk.items);
    free(recorder->packed.items);
    free(recorder->roster.items);
    free(recorder);
    return status;
}
