#include "study/estimate.h"

#include <math.h>

static const double DEVIATIONS_FOR_95_PERCENT = 1.959964;

estimate estimate_unknown(void)
{
    return (estimate){NAN, NAN, NAN};
}

estimate estimate_share(double successes, double trials)
{
    double prior = DEVIATIONS_FOR_95_PERCENT * DEVIATIONS_FOR_95_PERCENT;
    double centre = (successes + prior / 2.0) / (trials + prior);
    double spread = sqrt(successes * (trials - successes) / trials + prior / 4.0);
    double reach = DEVIATIONS_FOR_95_PERCENT * spread / (trials + prior);
    return (estimate){successes / trials, centre - reach, centre + reach};
}

estimate estimate_normal(double value, double variance)
{
    double reach = DEVIATIONS_FOR_95_PERCENT * sqrt(variance);
    return (estimate){value, value - reach, value + reach};
}

void sample_add(sample *values, double value)
{
    values->count++;
    values->sum += value;
    values->sum_of_squares += value * value;
}

estimate estimate_mean(const sample *values)
{
    if (values->count < 2.0) {
        return (estimate){values->count > 0.0 ? values->sum : NAN, NAN, NAN};
    }

    double mean = values->sum / values->count;
    double scatter = fmax(values->sum_of_squares - mean * values->sum, 0.0);
    return estimate_normal(mean, scatter / (values->count - 1.0) / values->count);
}

typedef struct field_name {
    char text[64];
} field_name;

static field_name interval_key(const char *key)
{
    field_name name;
    (void)snprintf(name.text, sizeof name.text, "%s_interval", key);
    return name;
}

void estimate_put(json_t *object, const char *key, estimate figure)
{
    json_t *interval = isnan(figure.low) ? json_null()
                                         : json_pack("[o, o]", to_json_number(figure.low),
                                                     to_json_number(figure.high));
    json_object_set_new(object, key, to_json_number(figure.value));
    json_object_set_new(object, interval_key(key).text, interval);
}

static double number_or_nan(const json_t *value)
{
    return json_is_number(value) ? json_number_value(value) : NAN;
}

estimate estimate_get(const json_t *object, const char *key)
{
    const json_t *interval = json_object_get(object, interval_key(key).text);
    return (estimate){
        .value = number_or_nan(json_object_get(object, key)),
        .low = number_or_nan(json_array_get(interval, 0)),
        .high = number_or_nan(json_array_get(interval, 1)),
    };
}
