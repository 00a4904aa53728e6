/* usage: test_robustness_random_calls [FIRST_SEED [SEED_COUNT]]
 *
 * With SKIRMISH_TRACE_CALLS in the environment, it names each call before making it. */
#include "caller.h"
#include "tally.h"

#include <stdio.h>
#include <unistd.h>

#define USUAL_SEED_COUNT 10
#define MOST_FURTHER_SEEDS 100
#define ROWS_A_SEED 1500

/* A seed takes under a second. After this long, SIGALRM ends the program. */
#define HANG_S 120

static uint32_t first_seed = 1;
static uint32_t seed_count = USUAL_SEED_COUNT;

static void play(uint32_t seed)
{
    fprintf(stderr, "seed %u\n", seed); /* for a crash or a hang */
    alarm(HANG_S);
    play_seed(seed, ROWS_A_SEED);
    alarm(0);
}

TEST(random_calls_give_statuses_and_leave_all_usable)
{
    for (uint32_t i = 0; i < seed_count; i++) {
        play(first_seed + i);
    }
}

static const tally *an_untried_function(void)
{
    const tally *tallies;
    size_t count = all_tallies(&tallies);
    for (const tally *one = tallies; one < tallies + count; one++) {
        if (one->calls == 0 || (one->gives_status && (one->successes == 0 || one->refusals == 0))) {
            return one;
        }
    }
    return NULL;
}

/* A new function needs a row in one of the calls_*.c. Some outcomes are rare, so it plays on until
 * it has seen them all. */
TEST(every_function_of_the_headers_is_called_and_both_succeeds_and_refuses)
{
    if (seed_count < USUAL_SEED_COUNT) {
        skip();
    }

    const tally *untried = an_untried_function();
    for (uint32_t i = seed_count; untried != NULL && i < seed_count + MOST_FURTHER_SEEDS; i++) {
        play(first_seed + i);
        untried = an_untried_function();
    }
    if (untried != NULL) {
        fail_msg("%s: %u calls, %u successes, %u refusals", untried->function, untried->calls,
                 untried->successes, untried->refusals);
    }
}

int main(int count, char **words)
{
    if (count > 1) {
        first_seed = (uint32_t)strtoul(words[1], NULL, 10);
        seed_count = count > 2 ? (uint32_t)strtoul(words[2], NULL, 10) : 1;
    }

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_give_statuses_and_leave_all_usable),
        cmocka_unit_test(every_function_of_the_headers_is_called_and_both_succeeds_and_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
