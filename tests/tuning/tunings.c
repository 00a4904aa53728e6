#include "tuning/tunings.h"

sk_tuning *defaults(void)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    return tuning;
}

sk_range value_of(const sk_tuning *tuning, const char *key)
{
    sk_range value;
    assert_ok(sk_tuning_get(tuning, key, &value));
    return value;
}
