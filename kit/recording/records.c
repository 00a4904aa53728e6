#include "recording/records.h"

#include "common/array.h"

#include <stddef.h>
#include <string.h>

#define WORD_BYTES 4U
#define MOST_FIELDS 6

typedef enum field_kind {
    FIELD_NONE,
    FIELD_WORDS, /* 32-bit numbers, whole or floating */
    FIELD_TIME,
    FIELD_TEXT,  /* a byte of length, and then the text */
    FIELD_POINTS /* a count, and then that many */
} field_kind;

typedef struct field {
    field_kind kind;
    size_t offset;
    size_t size;
} field;

typedef struct layout {
    uint32_t size;
    field fields[MOST_FIELDS];
} layout;

#define AT(type, name) offsetof(sk_recorded_##type, name)
#define AFTER(type, name) (AT(type, name) + sizeof((sk_recorded_##type *)NULL)->name)
#define SPAN(type, first, last) AT(type, first), AFTER(type, last) - AT(type, first)

#define WORDS(type, first, last)             \
    {                                        \
        FIELD_WORDS, SPAN(type, first, last) \
    }
#define TIME(type, name)                   \
    {                                      \
        FIELD_TIME, SPAN(type, name, name) \
    }
#define TEXT(type, name)                   \
    {                                      \
        FIELD_TEXT, SPAN(type, name, name) \
    }
#define POINTS(type, count, items)             \
    {                                          \
        FIELD_POINTS, SPAN(type, count, items) \
    }
#define RECORD(type, ...)           \
    {                               \
        sizeof(sk_recorded_##type), \
        {                           \
            __VA_ARGS__             \
        }                           \
    }

static const layout LAYOUTS[] = {
    [SK_TAG_MEMBER] = RECORD(member, WORDS(member, id, bot_level), TEXT(member, name),
                             WORDS(member, group, group), TEXT(member, vehicle),
                             WORDS(member, radius, max_health)),
    [SK_TAG_STATE] = RECORD(state, WORDS(state, id, deaths)),
    [SK_TAG_EVENT] = RECORD(event, WORDS(event, kind, kind), TIME(event, time_us),
                            WORDS(event, id, amount), TEXT(event, cause)),
    [SK_TAG_MATCH] = RECORD(match, TEXT(match, name), TEXT(match, mode)),
    [SK_TAG_WEAPON] = RECORD(weapon, WORDS(weapon, weapon, weapon), TEXT(weapon, name)),
    [SK_TAG_TEAM] = RECORD(team, WORDS(team, team, score)),
    [SK_TAG_PROJECTILE] = RECORD(projectile, WORDS(projectile, owner, velocity)),
    [SK_TAG_PICKUP] = RECORD(pickup, WORDS(pickup, index, position), TEXT(pickup, label)),
    [SK_TAG_FLAG] = RECORD(flag, WORDS(flag, team, home)),
    [SK_TAG_MOVER] = RECORD(mover, WORDS(mover, index, offset)),
    [SK_TAG_INSPECTION] = RECORD(inspection, WORDS(inspection, layers, layers)),
    [SK_TAG_MIND] = RECORD(mind, WORDS(mind, id, detail), TEXT(mind, activity),
                           TEXT(mind, squad_activity), POINTS(mind, corner_count, corners)),
    [SK_TAG_ACTION] = RECORD(action, WORDS(action, lanes, priority), TEXT(action, name)),
    [SK_TAG_CONTACT] = RECORD(contact, WORDS(contact, id, confidence)),
    [SK_TAG_SCORE] = RECORD(score, WORDS(score, id, quota)),
    [SK_TAG_DECISION] = RECORD(decision, WORDS(decision, id, id), TIME(decision, time_us),
                               WORDS(decision, what, lanes), TEXT(decision, action),
                               TEXT(decision, blocker), TEXT(decision, why)),
    [SK_TAG_SHAPE] = RECORD(shape, WORDS(shape, kind, id), POINTS(shape, point_count, points),
                            WORDS(shape, extent, angle), TEXT(shape, text)),
};

uint32_t skk_record_size(uint32_t tag)
{
    return tag < SKK_COUNT_OF(LAYOUTS) ? LAYOUTS[tag].size : 0;
}

const char *skk_record_fault(uint32_t tag, const skk_record *record)
{
    if (tag == SK_TAG_MEMBER && record->member.id >= SK_RECORDING_MAX_MEMBERS) {
        return "a member's id is out of range";
    }
    if ((tag == SK_TAG_MIND && record->mind.corner_count > SK_MAX_DRAWN_POINTS) ||
        (tag == SK_TAG_SHAPE && record->shape.point_count > SK_MAX_DRAWN_POINTS)) {
        return "a path or a shape has too many points";
    }
    return NULL;
}

static size_t write_words(const uint8_t *value, size_t size, uint8_t *bytes)
{
    for (size_t at = 0; at < size; at += WORD_BYTES) {
        uint32_t word;
        memcpy(&word, value + at, sizeof word);
        skk_put_u32(bytes + at, word);
    }
    return size;
}

static size_t write_field(const field *part, const uint8_t *value, uint8_t *bytes)
{
    uint64_t time_us;
    uint32_t count;

    switch (part->kind) {
    case FIELD_WORDS:
        return write_words(value, part->size, bytes);
    case FIELD_TIME:
        memcpy(&time_us, value, sizeof time_us);
        skk_put_u64(bytes, time_us);
        return sizeof time_us;
    case FIELD_TEXT:
        bytes[0] = (uint8_t)strnlen((const char *)value, part->size - 1);
        memcpy(bytes + 1, value, bytes[0]);
        return 1U + bytes[0];
    case FIELD_POINTS:
        memcpy(&count, value, sizeof count);
        return write_words(value, sizeof count + count * sizeof(sk_vec3), bytes);
    case FIELD_NONE:
        break;
    }
    return 0;
}

size_t skk_record_write(uint32_t tag, const skk_record *record, uint8_t *bytes)
{
    const field *fields = LAYOUTS[tag].fields;
    size_t used = 0;

    for (size_t index = 0; index < MOST_FIELDS && fields[index].kind != FIELD_NONE; index++) {
        const field *part = &fields[index];
        used += write_field(part, (const uint8_t *)record + part->offset, bytes + used);
    }
    return used;
}

/* Copies as many of the next `size` bytes as there are and as fit, and passes over the rest. */
static void take(skk_cursor *cursor, size_t size, uint8_t *to, size_t capacity)
{
    size = size < cursor->left ? size : cursor->left;
    memcpy(to, cursor->bytes, size < capacity ? size : capacity);
    cursor->bytes += size;
    cursor->left -= size;
}

uint32_t skk_get_u32(skk_cursor *cursor)
{
    uint8_t bytes[WORD_BYTES] = {0};
    take(cursor, WORD_BYTES, bytes, cursor->left >= WORD_BYTES ? WORD_BYTES : 0);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

uint64_t skk_get_u64(skk_cursor *cursor)
{
    uint64_t low = skk_get_u32(cursor);
    return low | (uint64_t)skk_get_u32(cursor) << 32;
}

static void read_words(skk_cursor *cursor, uint8_t *value, size_t size)
{
    for (size_t at = 0; at < size; at += WORD_BYTES) {
        uint32_t word = skk_get_u32(cursor);
        memcpy(value + at, &word, sizeof word);
    }
}

static void read_field(const field *part, skk_cursor *cursor, uint8_t *value)
{
    uint64_t time_us;
    uint32_t count;
    uint8_t length = 0;

    switch (part->kind) {
    case FIELD_WORDS:
        read_words(cursor, value, part->size);
        break;
    case FIELD_TIME:
        time_us = skk_get_u64(cursor);
        memcpy(value, &time_us, sizeof time_us);
        break;
    case FIELD_TEXT:
        take(cursor, 1, &length, 1);
        take(cursor, length, value, part->size - 1);
        break;
    case FIELD_POINTS:
        count = skk_get_u32(cursor);
        memcpy(value, &count, sizeof count);
        if (count <= SK_MAX_DRAWN_POINTS) {
            read_words(cursor, value + sizeof count, count * sizeof(sk_vec3));
        }
        break;
    case FIELD_NONE:
        break;
    }
}

void skk_record_read(uint32_t tag, const uint8_t *bytes, size_t size, skk_record *out)
{
    const field *fields = LAYOUTS[tag].fields;
    skk_cursor cursor = {bytes, size};

    memset(out, 0, LAYOUTS[tag].size);
    out->size = LAYOUTS[tag].size;
    for (size_t index = 0; index < MOST_FIELDS && fields[index].kind != FIELD_NONE; index++) {
        read_field(&fields[index], &cursor, (uint8_t *)out + fields[index].offset);
    }
}
