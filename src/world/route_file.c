/* A recorded route as bytes. docs/reference/waypoints.md gives the layout. */
#include "base/bytes.h"
#include "base/text.h"
#include "world/recorded_route.h"

#define SECTION_TAG "SMPL"
#define SAMPLE_BYTES 32U
#define DAMAGED "the route file is damaged: "

static const ski_file_format format = {.magic = "SKRT", .name = "route", .version = 1};

static size_t write_file(const sk_route *route, void *bytes, size_t capacity)
{
    ski_writer writer = {.bytes = bytes, .capacity = capacity};
    ski_begin_file(&writer, &format);
    size_t start = ski_begin_section(&writer, SECTION_TAG);

    for (uint32_t i = 0; i < route->count; i++) {
        const sk_route_sample *sample = &route->samples[i];
        ski_write_u32(&writer, sample->flags);
        ski_write_float(&writer, sample->time_s);
        ski_write_vec3(&writer, sample->position);
        ski_write_float(&writer, sample->speed);
        ski_write_float(&writer, sample->yaw);
        ski_write_float(&writer, sample->pitch);
    }

    ski_end_section(&writer, start);
    ski_end_file(&writer);
    return writer.size;
}

sk_status sk_route_save(const sk_route *route, void *bytes, size_t capacity, size_t *size)
{
    if (route == NULL || size == NULL) {
        return SK_BAD_ARGUMENT;
    }

    *size = write_file(route, NULL, 0);
    if (bytes == NULL || capacity < *size) {
        return SK_FULL;
    }
    write_file(route, bytes, capacity);
    return SK_OK;
}

static sk_status read_samples(ski_reader *reader, sk_route *route, sk_error *error)
{
    while (reader->left > 0) {
        sk_route_sample sample = {.size = sizeof sample};
        sample.flags = ski_read_u32(reader);
        sample.time_s = ski_read_float(reader);
        sample.position = ski_read_vec3(reader);
        sample.speed = ski_read_float(reader);
        sample.yaw = ski_read_float(reader);
        sample.pitch = ski_read_float(reader);

        const char *fault = ski_sample_fault(&sample);
        if (route->count > 0 && sample.time_s < route->samples[route->count - 1].time_s) {
            fault = "its time runs backwards";
        }
        if (fault != NULL) {
            return ski_fail(error, SK_BAD_DATA, DAMAGED "sample %u: %s", route->count, fault);
        }
        route->samples[route->count++] = sample;
    }

    route->capacity = route->count;
    return SK_OK;
}

sk_status sk_route_load(const void *bytes, size_t size, const sk_allocator *allocator,
                        sk_route **out, sk_error *error)
{
    if (out != NULL) {
        *out = NULL;
    }
    if (out == NULL || (bytes == NULL && size > 0)) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the bytes or the place for the route are NULL");
    }

    ski_file file;
    sk_status status = ski_open_file(&file, &format, bytes, size, error);
    if (status != SK_OK) {
        return status;
    }
    ski_reader reader;
    if (!ski_find_section(&file, SECTION_TAG, &reader) || reader.left % SAMPLE_BYTES != 0 ||
        reader.left / SAMPLE_BYTES > SK_MAX_ROUTE_SAMPLES) {
        return ski_fail(error, SK_BAD_DATA,
                        DAMAGED "section " SECTION_TAG " is missing, or has a wrong length");
    }

    uint32_t count = (uint32_t)(reader.left / SAMPLE_BYTES);
    status = sk_route_create(count > 2 ? count : 2, allocator, out);
    if (status != SK_OK) {
        return ski_fail(error, status, "cannot make the route: %s", sk_status_text(status));
    }

    status = read_samples(&reader, *out, error);
    if (status != SK_OK) {
        sk_route_destroy(*out);
        *out = NULL;
    }
    return status;
}
