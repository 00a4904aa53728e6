/* From a key as someone typed it to its row in the table. */
#ifndef SKIRMISH_TUNING_KEYS_H
#define SKIRMISH_TUNING_KEYS_H

#include "tuning/table.h"

#define SKI_MAX_KEY_BYTES 64
#define SKI_BLANKS " \t\r\n"

typedef struct ski_key {
    const ski_tunable *row;
    uint32_t level; /* from 0 */
} ski_key;

/* An unknown key gives SK_NOT_FOUND, with the nearest known one if there is one near. */
sk_status ski_key_parse(const char *text, ski_key *out, sk_error *error);

/* Of ASCII alone, whatever the locale. */
char ski_lower_case(char character);

#endif
