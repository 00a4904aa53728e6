/* The bytes of a recording's records. Each record's fields are listed once, in a function that
 * both writes and reads them. */
#ifndef SKIRMISH_KIT_RECORDS_H
#define SKIRMISH_KIT_RECORDS_H

#include <skirmish/recording.h>

#define SKK_RECORDING_MAGIC "SKIRMREC"
#define SKK_RECORDING_MAX_CHUNK_BYTES ((size_t)1 << 30)

enum {
    SKK_RECORDING_VERSION = 1,
    SKK_RECORDING_MAGIC_BYTES = 8,
    SKK_RECORDING_HEADER_BYTES = 12, /* the magic and the version */
    SKK_RECORD_HEADER_BYTES = 8,     /* the tag and the length */
    SKK_RECORD_MAX_BYTES = 128       /* of those that we write, but for the level */
};

enum {
    SKK_TAG_LEVEL = 1,
    SKK_TAG_KEYFRAME = 2,
    SKK_TAG_FRAME = 3,
    SKK_TAG_MEMBER = 4,
    SKK_TAG_STATE = 5,
    SKK_TAG_EVENT = 6,
    SKK_TAG_END = 7
};

/* Writes to `output` if that is set, and otherwise reads `input`. Past `size` it reads zeros,
 * which lets a later version append fields to a record. */
typedef struct skk_codec {
    const uint8_t *input;
    uint8_t *output;
    size_t size;
    size_t used;
} skk_codec;

void skk_code_u32(skk_codec *codec, uint32_t *value);
void skk_code_u64(skk_codec *codec, uint64_t *value);
void skk_code_member(skk_codec *codec, sk_recorded_member *member);
void skk_code_state(skk_codec *codec, sk_recorded_state *state);
void skk_code_event(skk_codec *codec, sk_recorded_event *event);

#endif
