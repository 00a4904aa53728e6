/* From a value as someone typed it to numbers, the same in every locale. */
#ifndef SKIRMISH_TUNING_VALUE_TEXT_H
#define SKIRMISH_TUNING_VALUE_TEXT_H

#include "tuning/table.h"

/* Reads the whole text as a value of the row's type, and checks it. `key` is for the message. */
sk_status ski_value_parse(const ski_tunable *row, const char *key, const char *text, sk_range *out,
                          sk_error *error);

/* Refuses a value that the row does not allow, and says what it does. */
sk_status ski_value_check(const ski_tunable *row, const char *key, sk_range value, sk_error *error);

#endif
