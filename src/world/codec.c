#include "world/codec.h"

#include <string.h>

/* Above anything in play, and low enough that sums and conversions to time cannot overflow. */
#define MOST_FLOAT 1e12f
#define MOST_COORDINATE 1e7f
#define MOST_TIME (SKI_NEVER + SKI_NEVER / 2)

#define COMPACT_TICK_US 1000

/* Stands for a unit that has left: it is somebody, but no slot in use has an even generation. */
#define GONE_KEY UINT64_MAX
static const sk_unit_id gone = {.generation = 2};

bool ski_expect(ski_codec *codec, bool holds, const char *what)
{
    if (ski_is_reading(codec) && codec->fault == NULL && (!holds || codec->reader.overrun)) {
        codec->fault = what;
    }
    return codec->fault == NULL;
}

bool ski_expect_memory(ski_codec *codec, bool has_memory)
{
    codec->lacks_memory |= codec->fault == NULL && !has_memory;
    return ski_expect(codec, has_memory, "memory");
}

bool ski_codec_finish(ski_codec *codec)
{
    return ski_expect(codec, codec->reader.left == 0, "its length");
}

static void code_bits(ski_codec *codec, void *bits, size_t size)
{
    if (size == 0) {
        return;
    }

    if (codec->direction == SKI_WRITING) {
        ski_write_bytes(codec->writer, bits, size);
    } else if (codec->direction == SKI_READING) {
        ski_read_bytes(&codec->reader, bits, size);
    } else {
        codec->hash = sk_hash(codec->hash, bits, size);
    }
}

/* One that is out of range is read as 0. */
static bool code_number(ski_codec *codec, void *value, size_t size, uint32_t limit, bool or_none)
{
    uint32_t number = 0;
    if (!ski_is_reading(codec)) {
        memcpy(&number, value, size);
    }
    code_bits(codec, &number, codec->compact && !or_none && limit <= UINT8_MAX ? 1 : size);

    bool in_range = number < limit || (or_none && number == SK_NONE);
    if (ski_is_reading(codec)) {
        number = in_range ? number : 0;
        memcpy(value, &number, size);
    }
    return in_range;
}

/* The compact form is the upper half of the bits, rounded: it is good to 0.4%. */
static bool code_float(ski_codec *codec, float *value, float most)
{
    if (!codec->compact) {
        code_bits(codec, value, sizeof *value);
        return fabsf(*value) <= most;
    }

    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    uint16_t half = (uint16_t)((bits + 0x8000U) >> 16);
    code_bits(codec, &half, sizeof half);

    if (ski_is_reading(codec)) {
        bits = (uint32_t)half << 16;
        memcpy(value, &bits, sizeof bits);
    }
    return fabsf(*value) <= most;
}

static bool code_vector(ski_codec *codec, sk_vec3 *vector)
{
    code_bits(codec, vector, sizeof *vector);
    return fabsf(vector->x) + fabsf(vector->y) + fabsf(vector->z) <= MOST_COORDINATE;
}

/* Milliseconds from now. What is over half a minute off is read as that far, unless it is never. */
static void code_compact_time(ski_codec *codec, ski_time *time)
{
    ski_time now = codec->world->commons.now;
    ski_time ahead = (*time - now) / COMPACT_TICK_US;
    ahead = ahead < INT16_MIN ? INT16_MIN : ahead;
    ahead = ahead >= INT16_MAX ? INT16_MAX - 1 : ahead;

    int16_t ticks = (int16_t)(*time >= SKI_NEVER ? INT16_MAX : ahead);
    code_bits(codec, &ticks, sizeof ticks);
    if (ski_is_reading(codec)) {
        *time = ticks == INT16_MAX ? SKI_NEVER : now + (ski_time)ticks * COMPACT_TICK_US;
    }
}

/* Zero, long ago and never mean the same on any clock. */
static void shift_time(ski_time *time, ski_time shift)
{
    if (*time != 0 && *time > SKI_LONG_AGO / 2 && *time < SKI_NEVER / 2) {
        *time += shift;
    }
}

static bool code_time(ski_codec *codec, ski_time *time)
{
    if (codec->compact) {
        code_compact_time(codec, time);
        return true;
    }

    code_bits(codec, time, sizeof *time);
    bool in_range = *time >= -MOST_TIME && *time <= MOST_TIME;

    if (ski_is_reading(codec)) {
        shift_time(time, codec->shift);
    }
    return in_range;
}

static bool code_stamp(ski_codec *codec, ski_stamp *stamp)
{
    ski_time time = ski_time_of(*stamp);
    bool in_range = code_time(codec, &time);
    if (ski_is_reading(codec)) {
        *stamp = ski_stamp_of(time);
    }
    return in_range;
}

static void code_low_time(ski_codec *codec, uint32_t *time)
{
    code_bits(codec, time, sizeof *time);
    if (ski_is_reading(codec)) {
        *time += (uint32_t)codec->shift;
    }
}

static void code_known_unit(ski_codec *codec, sk_unit_id *unit)
{
    uint8_t is_known = sk_unit_equal(*unit, codec->known_unit);
    code_bits(codec, &is_known, sizeof is_known);
    if (ski_is_reading(codec)) {
        *unit = is_known ? codec->known_unit : (sk_unit_id){0};
    }
}

static void code_unit_by_key(ski_codec *codec, sk_unit_id *unit)
{
    uint64_t key = sk_unit_key(codec->world, *unit);
    key = key == 0 && ski_is_somebody(*unit) ? GONE_KEY : key;
    code_bits(codec, &key, sizeof key);

    if (ski_is_reading(codec)) {
        *unit = sk_unit_find(codec->world, key);
        *unit = key != 0 && !ski_is_somebody(*unit) ? gone : *unit;
    }
}

static bool code_unit(ski_codec *codec, sk_unit_id *unit)
{
    if (codec->compact) {
        code_known_unit(codec, unit);
    } else if (codec->by_key) {
        code_unit_by_key(codec, unit);
    } else {
        code_bits(codec, unit, sizeof *unit);
    }
    return unit->slot < codec->world->scene.max_units;
}

/* Whatever lies after the terminator is left out. */
static bool code_text(ski_codec *codec, char *text, size_t capacity)
{
    uint8_t length = ski_is_reading(codec) ? 0 : (uint8_t)strlen(text);
    bool fits = code_number(codec, &length, sizeof length, (uint32_t)capacity, false);

    if (ski_is_reading(codec)) {
        memset(text, 0, capacity);
    }
    code_bits(codec, text, length);
    return fits;
}

/* False when the value makes no sense. */
static bool code_value(ski_codec *codec, const ski_field *field, void *value, size_t size)
{
    const sk_world *world = codec->world;

    switch (field->kind) {
    case SKI_KIND_BITS:
        code_bits(codec, value, size);
        return true;
    case SKI_KIND_BOOL:
        return code_number(codec, value, size, 2, false);
    case SKI_KIND_FLOAT:
        return code_float(codec, value, MOST_FLOAT);
    case SKI_KIND_COST:
        return code_float(codec, value, INFINITY);
    case SKI_KIND_VECTOR:
        return code_vector(codec, value);
    case SKI_KIND_TIME:
        return code_time(codec, value);
    case SKI_KIND_STAMP:
        return code_stamp(codec, value);
    case SKI_KIND_LOW_TIME:
        code_low_time(codec, value);
        return true;
    case SKI_KIND_UNIT:
        return code_unit(codec, value);
    case SKI_KIND_TEXT:
        return code_text(codec, value, size);
    case SKI_KIND_BELOW:
    case SKI_KIND_BELOW_OR_NONE:
        return code_number(codec, value, size, field->limit, field->kind != SKI_KIND_BELOW);
    case SKI_KIND_POLYGON:
        return code_number(codec, value, size, world->polygon_count, true);
    case SKI_KIND_LINK:
        return code_number(codec, value, size,
                           world->commons.changes.level_link_count + SK_MAX_ADDED_LINKS, true);
    default:
        return true;
    }
}

size_t ski_kind_size(ski_kind kind)
{
    switch (kind) {
    case SKI_KIND_BOOL:
        return sizeof(bool);
    case SKI_KIND_FLOAT:
    case SKI_KIND_COST:
    case SKI_KIND_LOW_TIME:
    case SKI_KIND_POLYGON:
    case SKI_KIND_LINK:
        return sizeof(uint32_t);
    case SKI_KIND_VECTOR:
        return sizeof(sk_vec3);
    case SKI_KIND_STAMP:
        return sizeof(ski_stamp);
    case SKI_KIND_TIME:
    case SKI_KIND_UNIT:
        return sizeof(uint64_t);
    default:
        return 0;
    }
}

void ski_code_field(ski_codec *codec, const ski_field *field, void *value)
{
    if (field->kind == SKI_KIND_STRUCT) {
        ski_code_items(codec, field->layout, value, field->size / field->layout->size);
        return;
    }

    size_t stride = ski_kind_size(field->kind) != 0 ? ski_kind_size(field->kind) : field->size;
    for (size_t at = 0; at < field->size; at += stride) {
        ski_expect(codec, code_value(codec, field, (uint8_t *)value + at, stride), field->name);
    }
}

void ski_code_items(ski_codec *codec, const ski_layout *layout, void *items, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        uint8_t *item = (uint8_t *)items + index * layout->size;
        for (size_t i = 0; i < layout->field_count; i++) {
            ski_code_field(codec, &layout->fields[i], item + layout->fields[i].offset);
        }
    }
}

static void shift_stamp(ski_stamp *stamp, ski_time shift)
{
    ski_time time = ski_time_of(*stamp);
    shift_time(&time, shift);
    *stamp = ski_stamp_of(time);
}

void ski_shift_times(const ski_layout *layout, void *item, ski_time shift)
{
    for (size_t i = 0; i < layout->field_count; i++) {
        const ski_field *field = &layout->fields[i];
        uint8_t *value = (uint8_t *)item + field->offset;

        if (field->kind == SKI_KIND_STRUCT) {
            for (size_t at = 0; at < field->size; at += field->layout->size) {
                ski_shift_times(field->layout, value + at, shift);
            }
        } else if (field->kind == SKI_KIND_TIME) {
            for (size_t at = 0; at < field->size; at += sizeof(ski_time)) {
                shift_time((ski_time *)(value + at), shift);
            }
        } else if (field->kind == SKI_KIND_STAMP) {
            for (size_t at = 0; at < field->size; at += sizeof(ski_stamp)) {
                shift_stamp((ski_stamp *)(value + at), shift);
            }
        }
    }
}

void ski_code_count(ski_codec *codec, uint32_t *count, uint32_t most, const char *what)
{
    ski_expect(codec, code_number(codec, count, sizeof *count, most + 1, false), what);
}

void ski_code_constant(ski_codec *codec, uint32_t value, const char *what)
{
    uint32_t coded = value;
    code_bits(codec, &coded, sizeof coded);
    ski_expect(codec, coded == value, what);
}

/* The most that a member may be aligned to, which is more than the padding before it. */
static size_t alignment_of(const ski_field *field)
{
    if (field->kind == SKI_KIND_STRUCT) {
        return field->layout->alignment;
    }

    size_t size = ski_kind_size(field->kind) != 0 ? ski_kind_size(field->kind) : field->size;
    size_t alignment = sizeof(uint64_t);
    while (size % alignment != 0 || field->offset % alignment != 0) {
        alignment /= 2;
    }
    return alignment;
}

const char *ski_layout_gap(const ski_layout *layout)
{
    size_t end = 0;
    for (size_t i = 0; i < layout->field_count; i++) {
        const ski_field *field = &layout->fields[i];
        if (field->offset < end || field->offset - end >= alignment_of(field)) {
            return layout->name;
        }

        const char *inner = field->layout != NULL ? ski_layout_gap(field->layout) : NULL;
        if (inner != NULL) {
            return inner;
        }
        end = field->offset + field->size;
    }
    return layout->size - end >= layout->alignment ? layout->name : NULL;
}

uint64_t ski_layout_fingerprint(uint64_t hash, const ski_layout *layout)
{
    for (size_t i = 0; i < layout->field_count; i++) {
        const ski_field *field = &layout->fields[i];
        if (field->kind == SKI_KIND_WIRING) {
            continue;
        }

        size_t extent = field->layout != NULL ? field->size / field->layout->size : field->size;
        uint32_t shape[] = {(uint32_t)field->kind, (uint32_t)extent, field->limit};
        hash = sk_hash(sk_hash(hash, field->name, strlen(field->name)), shape, sizeof shape);
        hash = field->layout != NULL ? ski_layout_fingerprint(hash, field->layout) : hash;
    }
    return hash;
}
