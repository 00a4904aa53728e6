/* A run of records, in memory. */
#include "recording/records.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"

#include <string.h>

struct sk_encoder {
    SKK_ARRAY(uint8_t) run;
    uint64_t frame_us;

    sk_status status;
    const char *cause;
};

sk_status sk_encoder_create(sk_encoder **out)
{
    if (out == NULL) {
        return SK_BAD_ARGUMENT;
    }
    *out = calloc(1, sizeof **out);
    return *out != NULL ? SK_OK : SK_OUT_OF_MEMORY;
}

void sk_encoder_destroy(sk_encoder *encoder)
{
    if (encoder != NULL) {
        free(encoder->run.items);
        free(encoder);
    }
}

static sk_status refuse(sk_encoder *encoder, sk_status status, const char *cause)
{
    if (encoder->status == SK_OK) {
        encoder->status = status;
        encoder->cause = cause;
    }
    return encoder->status;
}

/* Where up to `size` more bytes go; NULL after a failure. */
static uint8_t *make_room(sk_encoder *encoder, size_t size)
{
    size_t wanted = encoder->run.count + size;
    if (wanted > SKK_RECORDING_MAX_CHUNK_BYTES) {
        refuse(encoder, SK_FULL, "a run of records is over the limit of 1 GiB");
    } else if (wanted >= encoder->run.capacity && !SKK_RESERVE(encoder->run, wanted + 1)) {
        refuse(encoder, SK_OUT_OF_MEMORY, "out of memory");
    }
    return encoder->status == SK_OK ? encoder->run.items + encoder->run.count : NULL;
}

/* Likewise, for the fields of a record. */
static uint8_t *begin_record(sk_encoder *encoder, size_t size)
{
    uint8_t *header = make_room(encoder, SKK_RECORD_HEADER_BYTES + size);
    return header != NULL ? header + SKK_RECORD_HEADER_BYTES : NULL;
}

static void end_record(sk_encoder *encoder, uint32_t tag, size_t size)
{
    uint8_t *header = encoder->run.items + encoder->run.count;
    skk_put_u32(header, tag);
    skk_put_u32(header + sizeof tag, (uint32_t)size);
    encoder->run.count += SKK_RECORD_HEADER_BYTES + size;
}

sk_status sk_encoder_add_level(sk_encoder *encoder, const sk_level *level)
{
    if (encoder == NULL) {
        return SK_BAD_ARGUMENT;
    }
    if (level == NULL) {
        return refuse(encoder, SK_BAD_ARGUMENT, "the level is NULL");
    }

    size_t size = 0;
    sk_level_save(level, NULL, 0, &size);
    uint8_t *fields = begin_record(encoder, size);
    if (fields != NULL) {
        sk_level_save(level, fields, size, &size);
        end_record(encoder, SK_TAG_LEVEL, size);
    }
    return encoder->status;
}

sk_status sk_encoder_add_frame(sk_encoder *encoder, uint64_t time_us, bool is_keyframe)
{
    if (encoder == NULL) {
        return SK_BAD_ARGUMENT;
    }
    if (time_us < encoder->frame_us) {
        return refuse(encoder, SK_BAD_ARGUMENT, "a frame is earlier than the one before it");
    }

    uint8_t *fields = begin_record(encoder, sizeof time_us);
    if (fields != NULL) {
        skk_put_u64(fields, time_us);
        end_record(encoder, is_keyframe ? SK_TAG_KEYFRAME : SK_TAG_FRAME, sizeof time_us);
        encoder->frame_us = time_us;
    }
    return encoder->status;
}

sk_status sk_encoder_add(sk_encoder *encoder, uint32_t tag, const void *record)
{
    if (encoder == NULL) {
        return SK_BAD_ARGUMENT;
    }

    uint32_t size = skk_record_size(tag);
    if (size == 0) {
        return refuse(encoder, SK_BAD_ARGUMENT, "no struct goes with a record's tag");
    }

    /* None has grown yet, so each is as large as when it was first published. */
    skk_record copy;
    memset(&copy, 0, size);
    sk_status copying = ski_sized_read(&copy, size, size, record);
    if (copying != SK_OK) {
        return refuse(encoder, copying, "a record is NULL, or its size does not suit its tag");
    }

    const char *fault = skk_record_fault(tag, &copy);
    if (fault != NULL) {
        return refuse(encoder, SK_BAD_ARGUMENT, fault);
    }

    uint8_t *fields = begin_record(encoder, size);
    if (fields != NULL) {
        end_record(encoder, tag, skk_record_write(tag, &copy, fields));
    }
    return encoder->status;
}

sk_status sk_encoder_take(sk_encoder *encoder, sk_encoder *other)
{
    if (encoder == NULL || other == NULL || encoder == other) {
        return SK_BAD_ARGUMENT;
    }
    if (other->status != SK_OK) {
        return refuse(encoder, other->status, other->cause);
    }

    uint8_t *end = make_room(encoder, other->run.count);
    if (end != NULL && other->run.count > 0) {
        memcpy(end, other->run.items, other->run.count);
        encoder->run.count += other->run.count;
    }
    sk_encoder_clear(other);
    return encoder->status;
}

sk_status sk_encoder_get_bytes(const sk_encoder *encoder, const void **bytes, size_t *size,
                               sk_error *error)
{
    if (encoder == NULL || bytes == NULL || size == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "the encoder or a result is NULL");
    }
    if (encoder->status != SK_OK) {
        return skk_fail(error, encoder->status, "cannot encode: %s", encoder->cause);
    }

    *bytes = encoder->run.items;
    *size = encoder->run.count;
    return SK_OK;
}

void sk_encoder_clear(sk_encoder *encoder)
{
    if (encoder != NULL) {
        encoder->run.count = 0;
    }
}
