/* Whole files, read and written with care. Part of the kit. Every message names the file. */
#ifndef SKIRMISH_FILES_H
#define SKIRMISH_FILES_H

#include <skirmish/level.h>

/* Reads a file, pipe or device to its end; more than `max_size` bytes gives SK_FULL. A zero byte,
 * which `size` does not count, follows the content. Release it with sk_file_free. */
SK_API sk_status sk_file_read(const char *path, size_t max_size, void **bytes, size_t *size,
                              sk_error *error);
SK_API void sk_file_free(void *bytes);

/* Writes to PATH.partial and renames that, so a full disk or an interruption never damages a file
 * that is there. Meanwhile the calling thread holds back SIGINT, SIGTERM, SIGHUP and SIGQUIT. A
 * link is followed and permissions are kept. What is not an ordinary file, such as /dev/stdout or a
 * pipe, is written in place. */
SK_API sk_status sk_file_write(const char *path, const void *bytes, size_t size, sk_error *error);

/* A level file, of at most 1 GiB. */
SK_API sk_status sk_level_read_file(const char *path, sk_level **out, sk_error *error);
SK_API sk_status sk_level_write_file(const char *path, const sk_level *level, sk_error *error);

#endif
