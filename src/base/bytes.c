#include "base/bytes.h"

#include "base/text.h"

#include <skirmish/maths.h>

#include <string.h>

#define TAG_BYTES 4
#define SECTION_HEAD_BYTES 8
#define END_TAG "END."

typedef struct section {
    char tag[TAG_BYTES + 1];
    const uint8_t *head;
    ski_reader contents;
    uint64_t checksum;
} section;

void ski_write_bytes(ski_writer *writer, const void *bytes, size_t count)
{
    if (count > 0 && writer->size <= writer->capacity && count <= writer->capacity - writer->size) {
        memcpy(writer->bytes + writer->size, bytes, count);
    }
    writer->size += count;
}

void ski_write_u32(ski_writer *writer, uint32_t value)
{
    uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                       (uint8_t)(value >> 24)};
    ski_write_bytes(writer, bytes, sizeof bytes);
}

void ski_write_u64(ski_writer *writer, uint64_t value)
{
    ski_write_u32(writer, (uint32_t)value);
    ski_write_u32(writer, (uint32_t)(value >> 32));
}

void ski_write_float(ski_writer *writer, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    ski_write_u32(writer, bits);
}

void ski_write_vec3(ski_writer *writer, sk_vec3 value)
{
    ski_write_float(writer, value.x);
    ski_write_float(writer, value.y);
    ski_write_float(writer, value.z);
}

ski_reader ski_read_part(ski_reader *reader, size_t count)
{
    if (count > reader->left) {
        reader->left = 0;
        reader->overrun = true;
        return *reader;
    }

    ski_reader taken = {.bytes = reader->bytes, .left = count};
    reader->bytes += count;
    reader->left -= count;
    return taken;
}

void ski_read_bytes(ski_reader *reader, void *bytes, size_t count)
{
    ski_reader taken = ski_read_part(reader, count);
    if (taken.left > 0) {
        memcpy(bytes, taken.bytes, count);
    } else {
        memset(bytes, 0, count);
    }
}

uint32_t ski_read_u32(ski_reader *reader)
{
    uint8_t bytes[4];
    ski_read_bytes(reader, bytes, sizeof bytes);
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

uint64_t ski_read_u64(ski_reader *reader)
{
    uint64_t low = ski_read_u32(reader);
    return low | (uint64_t)ski_read_u32(reader) << 32;
}

float ski_read_float(ski_reader *reader)
{
    uint32_t bits = ski_read_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

sk_vec3 ski_read_vec3(ski_reader *reader)
{
    sk_vec3 value;
    value.x = ski_read_float(reader);
    value.y = ski_read_float(reader);
    value.z = ski_read_float(reader);
    return value;
}

void ski_begin_file(ski_writer *writer, const ski_file_format *format)
{
    ski_write_bytes(writer, format->magic, TAG_BYTES);
    ski_write_u32(writer, format->version);
}

void ski_end_file(ski_writer *writer)
{
    ski_end_section(writer, ski_begin_section(writer, END_TAG));
}

size_t ski_begin_section(ski_writer *writer, const char *tag)
{
    size_t start = writer->size;
    ski_write_bytes(writer, tag, TAG_BYTES);
    ski_write_u32(writer, 0);
    return start;
}

void ski_end_section(ski_writer *writer, size_t start)
{
    size_t size = writer->size - start;
    ski_writer length = {writer->bytes, writer->capacity, start + TAG_BYTES};
    ski_write_u32(&length, (uint32_t)(size - SECTION_HEAD_BYTES));

    bool fits = writer->size <= writer->capacity;
    ski_write_u64(writer, fits ? sk_hash(0, writer->bytes + start, size) : 0);
}

/* False when the bytes run out. */
static bool read_section(ski_reader *reader, section *out)
{
    *out = (section){.head = reader->bytes};
    ski_read_bytes(reader, out->tag, TAG_BYTES);
    out->contents = ski_read_part(reader, ski_read_u32(reader));
    out->checksum = ski_read_u64(reader);
    return !reader->overrun;
}

static sk_status check_sections(ski_reader reader, const char *name, sk_error *error)
{
    section next;
    uint32_t number = 0;
    do {
        number++;
        if (!read_section(&reader, &next)) {
            return ski_fail(error, SK_BAD_DATA, "the %s file is cut short in section %u", name,
                            number);
        }
        if (next.checksum != sk_hash(0, next.head, SECTION_HEAD_BYTES + next.contents.left)) {
            return ski_fail(error, SK_BAD_DATA,
                            "the %s file is damaged: section %u fails its checksum", name, number);
        }
    } while (strcmp(next.tag, END_TAG) != 0);

    if (reader.left > 0) {
        return ski_fail(error, SK_BAD_DATA, "the %s file has stray bytes after its end", name);
    }
    return SK_OK;
}

sk_status ski_open_file(ski_file *file, const ski_file_format *format, const void *bytes,
                        size_t size, sk_error *error)
{
    if (size < TAG_BYTES || memcmp(bytes, format->magic, TAG_BYTES) != 0) {
        return ski_fail(error, SK_BAD_DATA, "not a %s file: it does not start with \"%s\"",
                        format->name, format->magic);
    }

    file->sections = (ski_reader){(const uint8_t *)bytes + TAG_BYTES, size - TAG_BYTES, false};
    file->version = ski_read_u32(&file->sections);
    if (file->version == 0) {
        return ski_fail(error, SK_BAD_DATA, "the %s file is damaged: it has no version",
                        format->name);
    }
    if (file->version > format->version) {
        return ski_fail(error, SK_NEEDS_NEWER_LIBRARY,
                        "the %s file has version %u, and this library reads up to version %u",
                        format->name, file->version, format->version);
    }
    return check_sections(file->sections, format->name, error);
}

bool ski_find_section(const ski_file *file, const char *tag, ski_reader *contents)
{
    ski_reader reader = file->sections;
    section next;
    while (read_section(&reader, &next)) {
        if (strcmp(next.tag, tag) == 0) {
            *contents = next.contents;
            return true;
        }
    }
    return false;
}
