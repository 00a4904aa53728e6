/* Little-endian bytes, and the container that all our files share: a magic number of four letters,
 * a version, and sections. A section is a tag of four letters, a length, that many bytes, and a
 * checksum of all three. An empty section tagged "END." closes the file. */
#ifndef SKIRMISH_BASE_BYTES_H
#define SKIRMISH_BASE_BYTES_H

#include <skirmish/base.h>

/* Writing past the capacity only counts, so a writer with no buffer measures. */
typedef struct ski_writer {
    uint8_t *bytes;
    size_t capacity;
    size_t size;
} ski_writer;

/* Reading past the end gives zeros and sets `overrun`. */
typedef struct ski_reader {
    const uint8_t *bytes;
    size_t left;
    bool overrun;
} ski_reader;

typedef struct ski_file_format {
    const char *magic;
    const char *name; /* for messages, such as "level" */
    uint32_t version; /* the newest; the first is 1 */
} ski_file_format;

/* A file whose sections have all been checked. It borrows the bytes. */
typedef struct ski_file {
    uint32_t version;
    ski_reader sections;
} ski_file;

void ski_write_bytes(ski_writer *writer, const void *bytes, size_t count);
void ski_write_u32(ski_writer *writer, uint32_t value);
void ski_write_u64(ski_writer *writer, uint64_t value);
void ski_write_float(ski_writer *writer, float value);
void ski_write_vec3(ski_writer *writer, sk_vec3 value);

/* Steps over bytes, and returns a reader of them alone. */
ski_reader ski_read_part(ski_reader *reader, size_t count);

void ski_read_bytes(ski_reader *reader, void *bytes, size_t count);
uint32_t ski_read_u32(ski_reader *reader);
uint64_t ski_read_u64(ski_reader *reader);
float ski_read_float(ski_reader *reader);
sk_vec3 ski_read_vec3(ski_reader *reader);

void ski_begin_file(ski_writer *writer, const ski_file_format *format);
void ski_end_file(ski_writer *writer);

/* Returns where the section starts, which ski_end_section needs. It must stay under 4 GiB. */
size_t ski_begin_section(ski_writer *writer, const char *tag);
void ski_end_section(ski_writer *writer, size_t start);

/* SK_BAD_DATA or SK_NEEDS_NEWER_LIBRARY, with the cause, unless the file is whole. */
sk_status ski_open_file(ski_file *file, const ski_file_format *format, const void *bytes,
                        size_t size, sk_error *error);

/* The contents of the first section with this tag, if there is one. */
bool ski_find_section(const ski_file *file, const char *tag, ski_reader *contents);

#endif
