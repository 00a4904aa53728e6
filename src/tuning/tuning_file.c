/* A tuning as bytes. Values are stored under their keys, so the table is free to grow. */
#include "base/bytes.h"
#include "base/text.h"
#include "tuning/keys.h"

#include <string.h>

#define VALUES_TAG "VALS"

static const ski_file_format format = {"SKTN", "tuning", 1};

/* The level's number or 0, the row's key with its length, and the two ends of the value. */
static void write_value(ski_writer *writer, const sk_tuning *tuning, const ski_tunable *row,
                        uint32_t number)
{
    sk_range value = ski_tunable_read(tuning, row, number > 0 ? number - 1 : 0);
    ski_write_u32(writer, number);
    ski_write_u32(writer, (uint32_t)strlen(row->key));
    ski_write_bytes(writer, row->key, strlen(row->key));
    ski_write_float(writer, value.low);
    ski_write_float(writer, value.high);
}

sk_status sk_tuning_save(const sk_tuning *tuning, void *bytes, size_t capacity, size_t *size)
{
    if (tuning == NULL || size == NULL) {
        return SK_BAD_ARGUMENT;
    }

    ski_writer writer = {bytes, bytes != NULL ? capacity : 0, 0};
    ski_begin_file(&writer, &format);
    size_t section = ski_begin_section(&writer, VALUES_TAG);

    for (uint32_t number = 0; number <= sk_tuning_level_count(tuning); number++) {
        for (uint32_t i = 0; i < ski_tunable_count; i++) {
            if (ski_tunables[i].per_level == (number > 0)) {
                write_value(&writer, tuning, &ski_tunables[i], number);
            }
        }
    }

    ski_end_section(&writer, section);
    ski_end_file(&writer);
    *size = writer.size;
    return writer.size <= writer.capacity ? SK_OK : SK_FULL;
}

static sk_status read_value(ski_reader *reader, sk_tuning *tuning, sk_error *error)
{
    char name[SKI_MAX_KEY_BYTES] = {0};
    uint32_t number = ski_read_u32(reader);
    uint32_t length = ski_read_u32(reader);
    if (length >= sizeof name) {
        return ski_fail(error, SK_BAD_DATA, "a key in the tuning is too long");
    }

    ski_read_bytes(reader, name, length);
    float low = ski_read_float(reader);
    float high = ski_read_float(reader);
    if (reader->overrun) {
        return ski_fail(error, SK_BAD_DATA, "the tuning ends in the middle of a value");
    }

    char key[2 * SKI_MAX_KEY_BYTES];
    ski_format(key, sizeof key, "levels.%u.%s", (unsigned)number, name);

    sk_status status = sk_tuning_set_range(tuning, number > 0 ? key : name, low, high, error);
    if (status == SK_NOT_FOUND) {
        return SK_NEEDS_NEWER_LIBRARY;
    }
    return status == SK_OK ? SK_OK : SK_BAD_DATA;
}

sk_status sk_tuning_load(sk_tuning *tuning, const void *bytes, size_t size, sk_error *error)
{
    if (tuning == NULL || bytes == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the tuning or its bytes are NULL");
    }

    ski_file file;
    ski_reader values;
    sk_status status = ski_open_file(&file, &format, bytes, size, error);
    if (status != SK_OK) {
        return status;
    }
    if (!ski_find_section(&file, VALUES_TAG, &values)) {
        return ski_fail(error, SK_BAD_DATA, "the tuning has no values");
    }

    sk_tuning *loaded;
    if (sk_tuning_create(&tuning->allocator, &loaded) != SK_OK) {
        return ski_fail(error, SK_OUT_OF_MEMORY, "there is not enough memory to load the tuning");
    }
    while (status == SK_OK && values.left > 0) {
        status = read_value(&values, loaded, error);
    }
    if (status == SK_OK) {
        sk_tuning_copy(tuning, loaded);
    }
    sk_tuning_destroy(loaded);
    return status;
}
