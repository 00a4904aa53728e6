#include "recording/recorder.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/text.h"
#include "recording/records.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zstd.h>

/* A chunk is written once it has this much of either. It is what a crash can lose. */
static const uint64_t CHUNK_SPAN_US = 5000000;
static const size_t CHUNK_BYTES = (size_t)8 << 20;

struct sk_recorder {
    skk_output *output; /* the caller's, or the next field */
    skk_output own_output;
    char own_path[PATH_MAX];
    ZSTD_CCtx *compressor;

    SKK_ARRAY(uint8_t) chunk;
    SKK_ARRAY(uint8_t) packed;
    uint64_t packed_bytes;
    uint64_t unpacked_bytes;
    bool has_frames;
    uint64_t keyframe_us;
    uint64_t frame_us;

    sk_status status;
    sk_error error;
};

static void refuse(sk_recorder *recorder, sk_status status, const char *cause)
{
    if (recorder->status == SK_OK) {
        recorder->status = skk_fail(&recorder->error, status, "%s: cannot write: %s",
                                    skk_short_path(recorder->output->path), cause);
    }
}

static void write_bytes(sk_recorder *recorder, const void *bytes, size_t size)
{
    FILE *file = recorder->output->stream;
    if (recorder->status == SK_OK && (fwrite(bytes, 1, size, file) != size || fflush(file) != 0)) {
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

    recorder->packed_bytes += packed_size;
    recorder->unpacked_bytes += size;
    if (skk_recording_swells(recorder->packed_bytes, recorder->unpacked_bytes)) {
        refuse(recorder, SK_FULL, SKK_RECORDING_SWELLS);
    }
    write_bytes(recorder, recorder->packed.items, packed_size);
}

static void append(sk_recorder *recorder, const void *bytes, size_t size)
{
    if (size > SKK_RECORDING_MAX_CHUNK_BYTES - recorder->chunk.count) {
        refuse(recorder, SK_FULL, "over the limit of 1 GiB has come without a keyframe");
    } else if (!SKK_RESERVE(recorder->chunk, recorder->chunk.count + size)) {
        refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
    }

    if (recorder->status == SK_OK) {
        memcpy(recorder->chunk.items + recorder->chunk.count, bytes, size);
        recorder->chunk.count += size;
    }
}

static void write_opening(sk_recorder *recorder, const sk_level *level)
{
    uint8_t header[SKK_RECORDING_HEADER_BYTES] = SKK_RECORDING_MAGIC;
    skk_put_u32(header + SKK_RECORDING_MAGIC_BYTES, SKK_RECORDING_VERSION);
    write_bytes(recorder, header, sizeof header);

    sk_encoder *encoder = NULL;
    const void *bytes;
    size_t size;
    sk_error error;
    sk_encoder_create(&encoder);
    sk_encoder_add_level(encoder, level);

    sk_status status = sk_encoder_get_bytes(encoder, &bytes, &size, &error);
    if (encoder == NULL) {
        refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
    } else if (status != SK_OK) {
        refuse(recorder, status, error.message);
    } else {
        append(recorder, bytes, size);
        write_chunk(recorder);
    }
    sk_encoder_destroy(encoder);
}

static sk_status start(sk_recorder *recorder, const sk_level *level, sk_recorder **out,
                       sk_error *error)
{
    recorder->compressor = ZSTD_createCCtx();
    if (recorder->compressor == NULL) {
        refuse(recorder, SK_OUT_OF_MEMORY, "out of memory");
    } else {
        ZSTD_CCtx_setParameter(recorder->compressor, ZSTD_c_checksumFlag, 1);
        write_opening(recorder, level);
    }

    if (recorder->status != SK_OK) {
        return sk_recorder_close(recorder, 0, error);
    }
    *out = recorder;
    return SK_OK;
}

sk_status skk_recorder_create_on(skk_output *output, const sk_level *level, sk_recorder **out,
                                 sk_error *error)
{
    sk_recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        return skk_out_of_memory(error);
    }

    recorder->output = output;
    return start(recorder, level, out, error);
}

sk_status sk_recorder_create(const char *path, const sk_level *level, sk_recorder **out,
                             sk_error *error)
{
    if (path == NULL || level == NULL || out == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "a recorder needs a path, a level and a result");
    }

    sk_recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        return skk_out_of_memory(error);
    }

    recorder->output = &recorder->own_output;
    recorder->status = skk_output_open(recorder->output, path, &recorder->error);
    (void)snprintf(recorder->own_path, sizeof recorder->own_path, "%s", path);
    recorder->output->path = recorder->own_path;
    return start(recorder, level, out, error);
}

bool sk_recorder_wants_keyframe(const sk_recorder *recorder, uint64_t time_us)
{
    return recorder != NULL &&
           (!recorder->has_frames || time_us - recorder->keyframe_us >= CHUNK_SPAN_US ||
            recorder->chunk.count >= CHUNK_BYTES);
}

sk_status sk_recorder_write(sk_recorder *recorder, const void *bytes, size_t size)
{
    if (recorder == NULL) {
        return SK_BAD_ARGUMENT;
    }
    if (bytes == NULL) {
        refuse(recorder, SK_BAD_ARGUMENT, "there are no records");
        return recorder->status;
    }

    skk_cursor cursor = {bytes, size};
    uint32_t tag = skk_get_u32(&cursor);
    (void)skk_get_u32(&cursor); /* the length */
    uint64_t time_us = skk_get_u64(&cursor);

    if (tag != SK_TAG_KEYFRAME && (tag != SK_TAG_FRAME || !recorder->has_frames)) {
        refuse(recorder, SK_BAD_ARGUMENT,
               "records must start with a frame, and the first with a keyframe");
    } else if (time_us < recorder->frame_us) {
        refuse(recorder, SK_BAD_ARGUMENT, "a frame is earlier than the one before it");
    }
    if (recorder->status != SK_OK) {
        return recorder->status;
    }

    if (tag == SK_TAG_KEYFRAME) {
        if (recorder->has_frames) {
            write_chunk(recorder);
        }
        recorder->keyframe_us = time_us;
    }
    recorder->has_frames = true;
    recorder->frame_us = time_us;
    append(recorder, bytes, size);
    return recorder->status;
}

static void append_end(sk_recorder *recorder, uint64_t state_hash)
{
    uint8_t record[SKK_RECORD_HEADER_BYTES + sizeof state_hash];
    skk_put_u32(record, SK_TAG_END);
    skk_put_u32(record + sizeof(uint32_t), sizeof state_hash);
    skk_put_u64(record + SKK_RECORD_HEADER_BYTES, state_hash);
    append(recorder, record, sizeof record);
}

sk_status sk_recorder_close(sk_recorder *recorder, uint64_t state_hash, sk_error *error)
{
    if (recorder == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "there is no recorder to close");
    }

    append_end(recorder, state_hash);
    write_chunk(recorder);
    if (recorder->status == SK_OK) {
        recorder->status =
            skk_output_close(&recorder->own_output, SKK_OUTPUT_REPLACE, &recorder->error);
    } else {
        skk_output_close(&recorder->own_output, SKK_OUTPUT_DISCARD, NULL);
    }

    sk_status status = recorder->status;
    if (status != SK_OK && error != NULL) {
        *error = recorder->error;
    }

    ZSTD_freeCCtx(recorder->compressor);
    free(recorder->chunk.items);
    free(recorder->packed.items);
    free(recorder);
    return status;
}
