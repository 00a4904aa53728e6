#include "report/json.h"

#include "common/text.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum {
    SIGNIFICANT_DIGITS = 15 /* few enough that 0.1 is written as 0.1 */
};

json_t *to_json_text(const char *text)
{
    if (text == NULL || text[0] == '\0') {
        return json_null();
    }

    char printable[PATH_MAX];
    skk_copy_printable(printable, sizeof printable, text);
    return json_string(printable);
}

static json_t *rounded(double value, double steps_per_unit)
{
    /* Adding zero turns -0 into 0. */
    double result = round(value * steps_per_unit) / steps_per_unit + 0.0;
    return isfinite(result) ? json_real(result) : json_null();
}

json_t *to_json_number(double value)
{
    return rounded(value, 1e6);
}

json_t *to_json_position(sk_vec3 position)
{
    const double millimetres = 1e3;
    return json_pack("[o, o, o]", rounded(position.x, millimetres),
                     rounded(position.y, millimetres), rounded(position.z, millimetres));
}

json_t *to_json_id(uint32_t id)
{
    return id == SK_NONE ? json_null() : json_integer(id);
}

json_t *to_json_hash(uint64_t hash)
{
    return json_sprintf("%016" PRIx64, hash);
}

bool write_json_line(FILE *stream, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(value);
    if (text == NULL) {
        errno = ENOMEM;
        return false;
    }

    bool written = fputs(text, stream) != EOF && fputc('\n', stream) != EOF;
    free(text);
    return written;
}
