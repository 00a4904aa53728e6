/* usage: test_soak_long_marathon [HOURS [SEED]]
 *
 * Plays one match for HOURS, and judges its memory and its figures, hour by hour. With no HOURS it
 * plays periods of a minute. docs/testing.md gives the method. */
#include "marathon.h"

#include "scenario/map.h"

#include <malloc.h>
#include <stdio.h>

#define MOST_PERIODS (24 * 366)

/* With fewer periods than this in each third, there is no telling noise from drift. */
#define FEWEST_IN_A_THIRD 3

/* In standard errors of the difference between the first third and the last. With 8 periods in
 * each, one of the figures goes that far by chance in about 1 run of 200. */
#define MOST_DRIFT 4.5

static const char *const names[FIGURE_COUNT] = {
    [KILLS] = "kills",     [SHOTS] = "shots",           [HITS] = "hits",
    [PICKUPS] = "pickups", [METRES] = "metres",         [STUCK_S] = "stuck s",
    [LEVEL] = "level",     [ROVING_KILLS] = "r. kills", [ROVING_METRES] = "r. metres",
    [JOINS] = "joins",     [HANDOVERS] = "handovers",
};

static uint32_t period_s = 60;
static uint32_t period_count = 24;
static uint64_t seed = 1;

static period periods[MOST_PERIODS];
static size_t heap_bytes[MOST_PERIODS];

/* All that the process has from malloc. Under a sanitizer it is 0. */
static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void print_period(uint32_t index)
{
    printf("%6u %10zu %10zu", index + 1, periods[index].core_bytes, heap_bytes[index]);
    for (uint32_t figure = 0; figure < FIGURE_COUNT; figure++) {
        printf(" %9.*f", figure == LEVEL ? 2 : 0, periods[index].figures[figure]);
    }
    printf("\n");
    fflush(stdout);
}

TEST(the_match_goes_on)
{
    scenario_map map = {0};
    map_options options = map_options_default();
    assert_ok(map_load(&map, "foundry", &options, NULL));
    assert_ok(map_bake(&map, true, NULL));

    printf("%6s %10s %10s", period_s == 3600 ? "hour" : "minute", "core bytes", "heap bytes");
    for (uint32_t figure = 0; figure < FIGURE_COUNT; figure++) {
        printf(" %9s", names[figure]);
    }
    printf("\n");

    /* Bots find their levels, and the worlds make their first handovers, before anything counts. */
    const uint32_t warm_up_s = 180;
    marathon *game = marathon_open(map.level, seed);
    marathon_play(game, warm_up_s);

    for (uint32_t i = 0; i < period_count; i++) {
        periods[i] = marathon_play(game, period_s);
        heap_bytes[i] = heap_in_use();
        print_period(i);
        assert_true(periods[i].figures[KILLS] > 0.0 && periods[i].figures[ROVING_METRES] > 0.0);
    }
    marathon_close(game);
    map_close(&map);
}

TEST(memory_is_flat)
{
    /* glibc counts the few freed blocks that it keeps at hand as in use. */
    const size_t heap_slack = 32 << 10;

    require(periods[0].core_bytes > 0);
    for (uint32_t i = 1; i < period_count; i++) {
        assert_int_equal(periods[i].core_bytes, periods[0].core_bytes);
        assert_true(heap_bytes[i] <= heap_bytes[0] + heap_slack);
    }
}

typedef struct sample {
    double mean;
    double variance; /* of the mean */
} sample;

static sample sample_of(uint32_t figure, const period *first, uint32_t count)
{
    sample found = {0};
    for (uint32_t i = 0; i < count; i++) {
        found.mean += first[i].figures[figure] / count;
    }
    for (uint32_t i = 0; i < count; i++) {
        double off = first[i].figures[figure] - found.mean;
        found.variance += off * off / (count - 1) / count;
    }
    return found;
}

TEST(the_last_third_is_like_the_first)
{
    uint32_t third = period_count / 3;
    if (third < FEWEST_IN_A_THIRD) {
        skip();
    }

    bool drifts = false;
    printf("%-10s %12s %12s %12s\n", "", "first third", "last third", "std. error");
    for (uint32_t figure = 0; figure < FIGURE_COUNT; figure++) {
        sample first = sample_of(figure, periods, third);
        sample last = sample_of(figure, periods + period_count - third, third);
        double error = sqrt(first.variance + last.variance);

        bool differs = fabs(last.mean - first.mean) > MOST_DRIFT * error;
        printf("%-10s %12.2f %12.2f %12.2f%s\n", names[figure], first.mean, last.mean, error,
               differs ? "  drifts" : "");
        drifts |= differs;
    }
    assert_false(drifts);
}

int main(int count, char **words)
{
    if (count > 1) {
        char *end;
        unsigned long hours = strtoul(words[1], &end, 10);
        if (*end != '\0' || hours < 1 || hours > MOST_PERIODS) {
            fprintf(stderr, "HOURS must be a whole number from 1 to %d\n", MOST_PERIODS);
            return 2;
        }
        period_s = 3600;
        period_count = (uint32_t)hours;
        seed = count > 2 ? strtoull(words[2], NULL, 10) : seed;
    }

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_match_goes_on),
        cmocka_unit_test(memory_is_flat),
        cmocka_unit_test(the_last_third_is_like_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
