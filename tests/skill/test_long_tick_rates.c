#include "observer.h"

#include <stdio.h>

static double kills_at(int tick_rate)
{
    char text[128];
    snprintf(text, sizeof text, "map: foundry\nseconds: 900\nbots: 8\ntick_rate: %d\n", tick_rate);
    return observe(text, "hurt", 1.0f).kills;
}

TEST(kill_rates_at_20_60_and_144_hz_agree_within_15_percent)
{
    const double kills[] = {kills_at(20), kills_at(60), kills_at(144)};

    double least = fmin(kills[0], fmin(kills[1], kills[2]));
    double most = fmax(kills[0], fmax(kills[1], kills[2]));
    assert_between(least, 300.0, INFINITY);
    assert_between(most / least, 1.0, 1.15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kill_rates_at_20_60_and_144_hz_agree_within_15_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
