#include "numbers.h"

web_numbers *web_begin_answer(void)
{
    static web_numbers answer;
    answer.count = 0;
    return &answer;
}

void web_put(web_numbers *answer, double value)
{
    if (answer->count < WEB_MAX_NUMBERS) {
        answer->values[answer->count++] = value;
    }
}

void web_put_vector(web_numbers *answer, sk_vec3 vector)
{
    web_put(answer, vector.x);
    web_put(answer, vector.y);
    web_put(answer, vector.z);
}
