/* One walk over plain data that writes it, reads and checks it, or hashes it. Snapshots, sync
 * states and the world's hash share it, so a field is described once. Nothing is changed unless it
 * is being read. The bytes have no padding and no pointers, and are little-endian as our hosts are.
 */
#ifndef SKIRMISH_WORLD_CODEC_H
#define SKIRMISH_WORLD_CODEC_H

#include "base/bytes.h"
#include "world/world.h"

typedef enum ski_kind {
    SKI_KIND_WIRING, /* a pointer, or something that is coded by hand: skipped */
    SKI_KIND_BITS,   /* any value will do */
    SKI_KIND_BOOL,
    SKI_KIND_FLOAT, /* finite */
    SKI_KIND_COST,  /* a float that may be infinite */
    SKI_KIND_VECTOR,
    SKI_KIND_TIME,
    SKI_KIND_STAMP,    /* coded as the time that it stands for */
    SKI_KIND_LOW_TIME, /* the low 32 bits of one */
    SKI_KIND_UNIT,
    SKI_KIND_TEXT,
    SKI_KIND_BELOW,         /* one unsigned number under `limit` */
    SKI_KIND_BELOW_OR_NONE, /* or SK_NONE */
    SKI_KIND_POLYGON,       /* or SK_NONE */
    SKI_KIND_LINK,          /* or SK_NONE */
    SKI_KIND_STRUCT
} ski_kind;

/* A member of a struct. One that is an array holds several of its kind. */
typedef struct ski_field {
    const char *name;
    size_t offset;
    size_t size;
    ski_kind kind;
    uint32_t limit;
    const struct ski_layout *layout;
} ski_field;

/* All the members of a struct, in order. */
typedef struct ski_layout {
    const char *name;
    size_t size;
    size_t alignment;
    const ski_field *fields;
    size_t field_count;
} ski_layout;

typedef enum ski_direction {
    SKI_WRITING,
    SKI_READING,
    SKI_HASHING
} ski_direction;

typedef struct ski_codec {
    ski_direction direction;
    const sk_world *world; /* gives the limits, and the keys of units */
    ski_writer *writer;
    ski_reader reader;
    uint64_t hash;

    bool by_key;    /* units go by their keys, and not by their ids */
    ski_time shift; /* is added to each time that is read */

    /* Floats and times take two bytes, and `known_unit` is the only unit that can be named. */
    bool compact;
    sk_unit_id known_unit;

    const char *fault; /* the first thing read that made no sense, or NULL */
    bool lacks_memory; /* which is the fault */
} ski_codec;

static inline bool ski_is_reading(const ski_codec *codec)
{
    return codec->direction == SKI_READING;
}

/* Notes a fault in what is being read, unless `holds`. Returns whether all is well so far. */
bool ski_expect(ski_codec *codec, bool holds, const char *what);

/* Likewise for memory that could not be had. */
bool ski_expect_memory(ski_codec *codec, bool has_memory);

/* Whether all was read, and made sense. */
bool ski_codec_finish(ski_codec *codec);

void ski_code_field(ski_codec *codec, const ski_field *field, void *value);
void ski_code_items(ski_codec *codec, const ski_layout *layout, void *items, size_t count);

/* Moves every SKI_KIND_TIME of a struct on. */
void ski_shift_times(const ski_layout *layout, void *item, ski_time shift);

/* A count that is 0 when it is read as more than `most`. */
void ski_code_count(ski_codec *codec, uint32_t *count, uint32_t most, const char *what);

/* A number that must be the same when it is read. */
void ski_code_constant(ski_codec *codec, uint32_t value, const char *what);

#define SKI_CODE_ARRAY(codec, kind, items, bytes) \
    ski_code_field(codec, &(ski_field){#items, 0, bytes, SKI_KIND_##kind, 0, NULL}, items)

#define SKI_CODE(codec, kind, value) SKI_CODE_ARRAY(codec, kind, &(value), sizeof(value))

#define SKI_CODE_BELOW(codec, value, limit)                                                    \
    ski_code_field(codec, &(ski_field){#value, 0, sizeof(value), SKI_KIND_BELOW, limit, NULL}, \
                   &(value))

/* The bytes of one value of a kind, and 0 for the kinds that take their member whole. */
size_t ski_kind_size(ski_kind kind);

/* The name of a struct, this or one in it, that has a member which its layout lacks; or NULL. */
const char *ski_layout_gap(const ski_layout *layout);

uint64_t ski_layout_fingerprint(uint64_t hash, const ski_layout *layout);

#endif
