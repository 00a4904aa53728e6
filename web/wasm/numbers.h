/* An answer of several numbers. web/src/wasm/numbers.ts reads them in the order of writing. */
#ifndef WEB_NUMBERS_H
#define WEB_NUMBERS_H

#include <skirmish/base.h>

#define WEB_MAX_NUMBERS 96

typedef struct web_numbers {
    double values[WEB_MAX_NUMBERS];
    uint32_t count;
} web_numbers;

/* There is only one, so it lasts until the next answer. */
web_numbers *web_begin_answer(void);

void web_put(web_numbers *answer, double value);
void web_put_vector(web_numbers *answer, sk_vec3 vector);

#endif
