#include "support/testing.h"

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");

    _fail(file, line);
    abort();
}

void check_status(sk_status status, sk_status expected, const char *call, const char *file,
                  int line)
{
    if (status != expected) {
        fail_at(file, line, "%s gave \"%s\", not \"%s\"", call, sk_status_text(status),
                sk_status_text(expected));
    }
}

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line)
{
    if (!(value >= low && value <= high)) {
        fail_at(file, line, "%s is %g, not between %g and %g", what, value, low, high);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text == NULL || strstr(text, part) == NULL) {
        fail_at(file, line, "\"%s\" is not in \"%s\"", part, text != NULL ? text : "(null)");
    }
}

/* Comes before each counted block. */
typedef union header {
    size_t bytes;
    max_align_t alignment;
} header;

static void *allocate_counted(size_t bytes, void *user)
{
    counting_allocator *allocator = user;
    if (++allocator->calls == allocator->fail_on) {
        return NULL;
    }
    allocator->live++;
    allocator->bytes += bytes;
    allocator->live_bytes += bytes;

    header *block = malloc(sizeof *block + bytes);
    assert_non_null(block);
    block->bytes = bytes;
    return block + 1;
}

static void release_counted(void *memory, void *user)
{
    counting_allocator *allocator = user;
    header *block = (header *)memory - 1;
    allocator->live--;
    allocator->live_bytes -= block->bytes;
    free(block);
}

void counting_allocator_init(counting_allocator *allocator)
{
    *allocator = (counting_allocator){.hooks = {allocate_counted, release_counted, allocator}};
}
