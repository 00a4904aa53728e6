#include "recording/records.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"

#include <skirmish/recording.h>

#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

static const double MICROSECONDS = 1e6;

typedef struct reader {
    sk_recording_visitor visitor;
    sk_recording_info info;
    bool has_ended;
    uint64_t packed_bytes;
    uint64_t unpacked_bytes;
    uint8_t known_members[SK_RECORDING_MAX_MEMBERS / 8];
    SKK_ARRAY(uint8_t) chunk;
} reader;

bool sk_recording_recognise(const void *bytes, size_t size)
{
    return bytes != NULL && size >= SKK_RECORDING_MAGIC_BYTES &&
           memcmp(bytes, SKK_RECORDING_MAGIC, SKK_RECORDING_MAGIC_BYTES) == 0;
}

/* These, and the others that return text, give NULL or what is wrong. */
static const char *read_frame(reader *self, skk_cursor fields, bool is_keyframe)
{
    uint64_t time_us = skk_get_u64(&fields);
    if (time_us < self->info.time_us) {
        return "time goes back";
    }

    self->info.time_us = time_us;
    self->info.frame_count++;
    self->info.keyframe_count += is_keyframe;
    if (self->visitor.frame != NULL) {
        self->visitor.frame(time_us, is_keyframe, self->visitor.user);
    }
    return NULL;
}

static void count_member(reader *self, uint32_t id)
{
    uint8_t *known = &self->known_members[id / 8];
    uint8_t bit = (uint8_t)(1U << id % 8);
    self->info.member_count += (*known & bit) == 0;
    *known |= bit;
}

static void visit(const sk_recording_visitor *visitor, uint32_t tag, const skk_record *record)
{
    if (tag == SK_TAG_MEMBER && visitor->member != NULL) {
        visitor->member(&record->member, visitor->user);
    } else if (tag == SK_TAG_STATE && visitor->state != NULL) {
        visitor->state(&record->state, visitor->user);
    } else if (tag == SK_TAG_EVENT && visitor->event != NULL) {
        visitor->event(&record->event, visitor->user);
    }

    if (visitor->record != NULL) {
        visitor->record(tag, record, visitor->user);
    }
}

static const char *read_struct(reader *self, uint32_t tag, skk_cursor fields)
{
    skk_record record;
    skk_record_read(tag, fields.bytes, fields.left, &record);
    const char *fault = skk_record_fault(tag, &record);
    if (fault != NULL) {
        return fault;
    }

    if (tag == SK_TAG_MEMBER) {
        count_member(self, record.member.id);
    }
    self->info.event_count += tag == SK_TAG_EVENT;
    visit(&self->visitor, tag, &record);
    return NULL;
}

static const char *read_record(reader *self, uint32_t tag, skk_cursor fields)
{
    switch (tag) {
    case SK_TAG_KEYFRAME:
    case SK_TAG_FRAME:
        return read_frame(self, fields, tag == SK_TAG_KEYFRAME);
    case SK_TAG_LEVEL:
        if (self->visitor.level != NULL) {
            self->visitor.level(fields.bytes, fields.left, self->visitor.user);
        }
        return NULL;
    case SK_TAG_END:
        self->info.state_hash = skk_get_u64(&fields);
        self->has_ended = true;
        return NULL;
    default: /* one with no struct is the game's own, or from a later version */
        return skk_record_size(tag) > 0 ? read_struct(self, tag, fields) : NULL;
    }
}

static const char *read_records(reader *self)
{
    skk_cursor chunk = {self->chunk.items, self->chunk.count};
    const char *fault = NULL;

    while (chunk.left > 0 && fault == NULL) {
        bool has_header = chunk.left >= SKK_RECORD_HEADER_BYTES;
        uint32_t tag = skk_get_u32(&chunk);
        uint32_t length = skk_get_u32(&chunk);
        if (!has_header || length > chunk.left) {
            return "a record runs past the end of its chunk";
        }

        fault = read_record(self, tag, (skk_cursor){chunk.bytes, length});
        chunk.bytes += length;
        chunk.left -= length;
    }
    return fault;
}

static const char *read_chunk(reader *self, const uint8_t *packed, size_t packed_size)
{
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    if (size > SKK_RECORDING_MAX_CHUNK_BYTES) {
        return "a chunk is of unknown size, or over the limit of 1 GiB";
    }

    self->packed_bytes += packed_size;
    self->unpacked_bytes += size;
    if (skk_recording_swells(self->packed_bytes, self->unpacked_bytes)) {
        return SKK_RECORDING_SWELLS;
    }
    if (!SKK_RESERVE(self->chunk, (size_t)size + 1)) {
        return "a chunk does not fit in memory";
    }

    size_t result = ZSTD_decompress(self->chunk.items, (size_t)size, packed, packed_size);
    if (ZSTD_isError(result)) {
        return ZSTD_getErrorName(result);
    }
    self->chunk.count = result;
    return read_records(self);
}

static sk_status read_chunks(reader *self, const uint8_t *bytes, size_t size, sk_error *error)
{
    size_t offset = SKK_RECORDING_HEADER_BYTES;

    while (offset < size) {
        size_t packed_size = ZSTD_findFrameCompressedSize(bytes + offset, size - offset);
        const char *fault = NULL;

        if (self->has_ended) {
            fault = "something follows the end";
        } else if (ZSTD_getErrorCode(packed_size) == ZSTD_error_srcSize_wrong) {
            break;
        } else if (ZSTD_isError(packed_size)) {
            fault = ZSTD_getErrorName(packed_size);
        } else {
            fault = read_chunk(self, bytes + offset, packed_size);
        }

        if (fault != NULL) {
            return skk_fail(error, SK_BAD_DATA,
                            "the recording is damaged after byte %zu (%s); its first %g s are good",
                            offset, fault, (double)self->info.time_us / MICROSECONDS);
        }
        if (self->visitor.chunk != NULL) {
            self->visitor.chunk(offset, packed_size, self->visitor.user);
        }
        offset += packed_size;
    }

    if (!self->has_ended) {
        return skk_fail(error, SK_PARTIAL,
                        "the recording is cut short at byte %zu; its first %g s are good", size,
                        (double)self->info.time_us / MICROSECONDS);
    }
    return SK_OK;
}

static sk_status check_header(const void *bytes, size_t size, sk_error *error)
{
    if (!sk_recording_recognise(bytes, size)) {
        return skk_fail(error, SK_BAD_DATA, "not a Skirmish recording");
    }

    skk_cursor header = {(const uint8_t *)bytes + SKK_RECORDING_MAGIC_BYTES,
                         size - SKK_RECORDING_MAGIC_BYTES};
    uint32_t version = skk_get_u32(&header);
    if (version > SKK_RECORDING_VERSION) {
        return skk_fail(error, SK_NEEDS_NEWER_LIBRARY,
                        "a recording of version %u; this library reads up to version %d", version,
                        SKK_RECORDING_VERSION);
    }
    return SK_OK;
}

sk_status sk_recording_read(const void *bytes, size_t size, const sk_recording_visitor *visitor,
                            sk_recording_info *info, sk_error *error)
{
    reader self = {.visitor.size = sizeof self.visitor, .info.size = sizeof self.info};
    if ((visitor != NULL && SKI_READ(self.visitor, user, visitor) != SK_OK) ||
        (info != NULL && SKI_WRITE(info, self.info) != SK_OK)) {
        return skk_fail(error, SK_BAD_ARGUMENT, "the size of the visitor or of the info is wrong");
    }

    sk_status status = check_header(bytes, size, error);
    if (status == SK_OK) {
        status = read_chunks(&self, bytes, size, error);
    }
    free(self.chunk.items);

    if (info != NULL) {
        (void)SKI_WRITE(info, self.info);
    }
    return status;
}
