/* A game master's command, being read. Like a YAML file it remembers its first fault, so reading it
 * is a plain list of fields with one check at the end. A field that nobody asked for is a fault. */
#ifndef APP_REQUEST_H
#define APP_REQUEST_H

#include "common/fail.h"

#include <jansson.h>

typedef struct request {
    const json_t *fields;
    json_t *unread; /* those that nobody has asked for yet */
    json_t *reply;  /* an object, to which the command adds its results */
    sk_status status;
    sk_error fault;
} request;

/* Borrows both objects. Close it in any case. */
void request_open(request *asked, const json_t *fields, json_t *reply);
void request_close(request *asked);

/* Records a fault, unless there is one already. */
void request_fail(request *asked, const char *format, ...) SKK_FORMAT(2);

/* Call it once every field has been read, and change nothing unless it gives true. */
bool request_is_sound(request *asked);

bool request_has(const request *asked, const char *key);

/* Leaves a fault if the field is missing, and gives `key` back. */
const char *request_need(request *asked, const char *key);

/* Each gives `fallback` for a field that is missing, and after a fault of its own. */
json_t *request_value(request *asked, const char *key);
float request_number(request *asked, const char *key, float low, float high, float fallback);
uint32_t request_whole(request *asked, const char *key, uint32_t low, uint32_t high,
                       uint32_t fallback);
bool request_switch(request *asked, const char *key, bool fallback);
const char *request_text(request *asked, const char *key, const char *fallback);
sk_vec3 request_point(request *asked, const char *key, sk_vec3 fallback);

/* The index of the value in `names`, which ends with NULL. */
uint32_t request_choice(request *asked, const char *key, const char *const *names,
                        uint32_t fallback);

/* Lists of at most `capacity`. Each gives how many it read. */
uint32_t request_points(request *asked, const char *key, sk_vec3 *points, uint32_t capacity);
uint32_t request_ids(request *asked, const char *key, uint32_t *ids, uint32_t capacity);

#endif
