/* Values for Jansson that are always valid, whatever goes in. */
#ifndef APP_JSON_H
#define APP_JSON_H

#include <skirmish/base.h>

#include <jansson.h>
#include <stdio.h>

/* With ? for stray bytes and control characters. NULL and "" are null. */
json_t *to_json_text(const char *text);

/* Rounded to six decimals. What is not finite is null. */
json_t *to_json_number(double value);

/* [x, y, z], to the millimetre. */
json_t *to_json_position(sk_vec3 position);

/* SK_NONE is null. */
json_t *to_json_id(uint32_t id);

/* Sixteen hexadecimal digits. */
json_t *to_json_hash(uint64_t hash);

/* Writes a value on one line, and releases it. False, with errno set, if that failed. */
bool write_json_line(FILE *stream, json_t *value);

#endif
