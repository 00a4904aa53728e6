#include "recording/records.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"

#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

static const double MICROSECONDS = 1e6;

typedef struct reader {
    sk_recording_visitor visitor;
    sk_recording_info info;
    bool has_ended;
    uint8_t known_members[SK_RECORDING_MAX_MEMBERS / 8];
    SKK_ARRAY(uint8_t) chunk;
} reader;

bool sk_recording_recognise(const void *bytes, size_t size)
{
    return bytes != NULL && size >= SKK_RECORDING_MAGIC_BYTES &&
           memcmp(bytes, SKK_RECORDING_MAGIC, SKK_RECORDING_MAGIC_BYTES) == 0;
}

/* These, and the others that return text, give NULL or what is wrong. */
static const char *read_frame(reader *self, skk_codec *fields, bool is_keyframe)
{
    uint64_t time_us = 0;
    skk_code_u64(fields, &time_us);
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

static const char *read_member(reader *self, skk_codec *fields)
{
    sk_recorded_member member = {.size = sizeof member};
    skk_code_member(fields, &member);
    if (member.id >= SK_RECORDING_MAX_MEMBERS) {
        return "a member's id is out of range";
    }

    uint8_t *known = &self->known_members[member.id / 8];
    uint8_t bit = (uint8_t)(1U << member.id % 8);
    self->info.member_count += (*known & bit) == 0;
    *known |= bit;

    if (self->visitor.member != NULL) {
        self->visitor.member(&member, self->visitor.user);
    }
    return NULL;
}

static void read_state(reader *self, skk_codec *fields)
{
    if (self->visitor.state != NULL) {
        sk_recorded_state state = {.size = sizeof state};
        skk_code_state(fields, &state);
        self->visitor.state(&state, self->visitor.user);
    }
}

static void read_event(reader *self, skk_codec *fields)
{
    self->info.event_count++;
    if (self->visitor.event != NULL) {
        sk_recorded_event event = {.size = sizeof event};
        skk_code_event(fields, &event);
        self->visitor.event(&event, self->visitor.user);
    }
}

static const char *read_record(reader *self, uint32_t tag, skk_codec *fields)
{
    switch (tag) {
    case SKK_TAG_KEYFRAME:
    case SKK_TAG_FRAME:
        return read_frame(self, fields, tag == SKK_TAG_KEYFRAME);
    case SKK_TAG_MEMBER:
        return read_member(self, fields);
    case SKK_TAG_LEVEL:
        if (self->visitor.level != NULL) {
            self->visitor.level(fields->input, fields->size, self->visitor.user);
        }
        break;
    case SKK_TAG_STATE:
        read_state(self, fields);
        break;
    case SKK_TAG_EVENT:
        read_event(self, fields);
        break;
    case SKK_TAG_END:
        skk_code_u64(fields, &self->info.state_hash);
        self->has_ended = true;
        break;
    default: /* from a later version */
        break;
    }
    return NULL;
}

static const char *read_records(reader *self)
{
    skk_codec chunk = {.input = self->chunk.items, .size = self->chunk.count};
    const char *fault = NULL;

    while (chunk.used < chunk.size && fault == NULL) {
        bool has_header = chunk.size - chunk.used >= SKK_RECORD_HEADER_BYTES;
        uint32_t tag = 0;
        uint32_t length = 0;
        skk_code_u32(&chunk, &tag);
        skk_code_u32(&chunk, &length);
        if (!has_header || length > chunk.size - chunk.used) {
            return "a record runs past the end of its chunk";
        }

        skk_codec fields = {.input = chunk.input + chunk.used, .size = length};
        chunk.used += length;
        fault = read_record(self, tag, &fields);
    }
    return fault;
}

static const char *read_chunk(reader *self, const uint8_t *packed, size_t packed_size)
{
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    if (size > SKK_RECORDING_MAX_CHUNK_BYTES) {
        return "a chunk is of unknown size, or over the limit of 1 GiB";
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

    uint32_t version = 0;
    skk_codec header = {.input = bytes, .size = size, .used = SKK_RECORDING_MAGIC_BYTES};
    skk_code_u32(&header, &version);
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
