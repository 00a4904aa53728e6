/* What libFuzzer calls. It leaves flags with two dashes to us:
 *
 *     skirmish_fuzz --target=NAME --write-seeds=FOLDER
 *     skirmish_fuzz --target=NAME [LIBFUZZER_FLAG...] [FOLDER... | FILE...]
 */
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

#include "common/text.h"

#include <signal.h>
#include <sys/time.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

/* Of the processor's time. libFuzzer's own limit is by the clock, which a busy machine trips. */
static const time_t LONGEST_RUN_S = 10;

static const fuzz_target *target;

/* libFuzzer then prints the stack, and keeps the input. */
static void end_a_hung_run(int signal_number)
{
    (void)signal_number;
    abort();
}

/* NULL for a flag that is not given. */
static const char *find_flag(char *const *arguments, int count, const char *prefix)
{
    const char *value = NULL;
    for (int index = 1; index < count && value == NULL; index++) {
        value = skk_after_prefix(arguments[index], prefix);
    }
    return value;
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    const char *name = find_flag(*arguments, *count, "--target=");
    for (size_t index = 0; name != NULL && fuzz_targets[index] != NULL; index++) {
        if (strcmp(name, fuzz_targets[index]->name) == 0) {
            target = fuzz_targets[index];
        }
    }
    if (target == NULL) {
        fputs("Give --target=NAME, with a name that scripts/fuzz --help lists.\n", stderr);
        exit(2);
    }

    const char *folder = find_flag(*arguments, *count, "--write-seeds=");
    if (folder != NULL) {
        target->write_seeds(folder);
        exit(0);
    }

    (void)signal(SIGPROF, end_a_hung_run);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    sk_error error;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = LONGEST_RUN_S}, NULL);
    fuzz_run(target, bytes, size, &error);
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    return mutate((blob){bytes, size}, capacity, seed);
}
