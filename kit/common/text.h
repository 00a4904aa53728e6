/* Small jobs on text that do not depend on the locale. */
#ifndef SKIRMISH_KIT_TEXT_H
#define SKIRMISH_KIT_TEXT_H

#include <skirmish/base.h>

/* The bytes of the printable UTF-8 character that starts a text which is not empty, or else 0. */
size_t skk_printable_length(const char *text);

/* Copies what fits as valid UTF-8, with ? for control characters and stray bytes. */
void skk_copy_printable(char *to, size_t capacity, const char *from);

/* The end of a path, if the whole would crowd the cause out of a message. */
const char *skk_short_path(const char *path);

/* What follows the last dot of the file's name, or "". */
const char *skk_extension(const char *path);

/* A character as names are compared: lower case, and _ for -. */
char skk_fold(char character);

/* Whether two names are the same once folded. */
bool skk_same_name(const char *a, const char *b);

/* What follows `prefix` in `text`, compared folded; NULL if `text` does not start with it. */
const char *skk_after_prefix(const char *text, const char *prefix);

/* The name that `typed` is most likely a slip for, or NULL if none is near. */
const char *skk_nearest_name(const char *typed, const char *const *names, size_t count);

/* Adds as much of "a, b, c" to a text as fits. */
void skk_append_names(char *text, size_t capacity, const char *const *names, size_t count);

/* Reads a finite decimal number, written with a point. Returns what follows it, or NULL. */
const char *skk_read_number(const char *text, double *out);

#endif
