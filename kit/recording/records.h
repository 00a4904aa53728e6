/* The bytes of records. Each record's fields are listed once, for both writing and reading. */
#ifndef SKIRMISH_KIT_RECORDS_H
#define SKIRMISH_KIT_RECORDS_H

#include <skirmish/records.h>

#define SKK_RECORDING_MAGIC "SKIRMREC"
#define SKK_RECORDING_MAX_CHUNK_BYTES ((size_t)1 << 30)

enum {
    SKK_RECORDING_VERSION = 1,
    SKK_RECORDING_MAGIC_BYTES = 8,
    SKK_RECORDING_HEADER_BYTES = 12, /* the magic and the version */
    SKK_RECORD_HEADER_BYTES = 8      /* the tag and the length */
};

/* A small file must not unpack to minutes of work. The counts are of all chunks so far. */
#define SKK_RECORDING_SWELLS "it unpacks to over the limit of 64 MiB and 2000 times its size"

static inline bool skk_recording_swells(uint64_t packed_bytes, uint64_t unpacked_bytes)
{
    return unpacked_bytes > ((uint64_t)64 << 20) + 2000 * packed_bytes;
}

/* Room for any record's struct, since the largest are here. A record's fields never take more
 * bytes than its struct. */
typedef union skk_record {
    uint32_t size;
    sk_recorded_match match;
    sk_recorded_member member;
    sk_recorded_state state;
    sk_recorded_event event;
    sk_recorded_mind mind;
    sk_recorded_decision decision;
    sk_recorded_shape shape;
} skk_record;

/* That of the struct that goes with a tag, or 0 if none does. */
uint32_t skk_record_size(uint32_t tag);

/* NULL, or what is wrong with a record. */
const char *skk_record_fault(uint32_t tag, const skk_record *record);

/* Returns how many bytes it wrote. The record has no fault. */
size_t skk_record_write(uint32_t tag, const skk_record *record, uint8_t *bytes);

/* Fields past `size` are zero, which lets a later version append some. */
void skk_record_read(uint32_t tag, const uint8_t *bytes, size_t size, skk_record *out);

static inline void skk_put_u32(uint8_t *bytes, uint32_t value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
    bytes[2] = (uint8_t)(value >> 16);
    bytes[3] = (uint8_t)(value >> 24);
}

static inline void skk_put_u64(uint8_t *bytes, uint64_t value)
{
    skk_put_u32(bytes, (uint32_t)value);
    skk_put_u32(bytes + 4, (uint32_t)(value >> 32));
}

/* Bytes that are being read. Past their end it reads zeros. */
typedef struct skk_cursor {
    const uint8_t *bytes;
    size_t left;
} skk_cursor;

uint32_t skk_get_u32(skk_cursor *cursor);
uint64_t skk_get_u64(skk_cursor *cursor);

#endif
