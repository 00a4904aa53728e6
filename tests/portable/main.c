#include "portable_match.h"

#include <skirmish/files.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const size_t MAX_LEVEL_BYTES = (size_t)1 << 30;

static uint32_t to_number(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 10);
}

int main(int count, char **words)
{
    void *level;
    size_t size;
    sk_error error = {"usage: portable_match LEVEL SEED BOTS SECONDS"};
    if (count != 5 || sk_file_read(words[1], MAX_LEVEL_BYTES, &level, &size, &error) != SK_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }

    uint64_t hash = play_portable_match(level, size, to_number(words[2]), to_number(words[3]),
                                        to_number(words[4]));
    printf("%016" PRIx64 "\n", hash);
    sk_file_free(level);
    return EXIT_SUCCESS;
}
