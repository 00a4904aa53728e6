#include "tally.h"

#include <glob.h>
#include <stdio.h>

static tally tallies[1024];
static size_t tally_count;

static void read_header(const char *path)
{
    FILE *header = fopen(path, "r");
    require(header != NULL);

    char line[256];
    while (fgets(line, sizeof line, header) != NULL) {
        if (strncmp(line, "SK_API ", strlen("SK_API ")) != 0) {
            continue;
        }

        char *end = strchr(line, '(');
        require(end != NULL && tally_count < COUNT_OF(tallies));
        *end = '\0';

        const char *last_word = strrchr(line, ' ');
        tally *added = &tallies[tally_count++];
        snprintf(added->function, sizeof added->function, "%s",
                 last_word + strspn(last_word, " *"));
        added->gives_status = strstr(line, "SK_API sk_status ") != NULL;
    }
    fclose(header);
}

/* A tally starts with its name. */
static int compare_names(const void *one, const void *other)
{
    return strcmp(one, other);
}

size_t all_tallies(const tally **out)
{
    if (tally_count == 0) {
        glob_t headers;
        require(glob(PUBLIC_HEADERS, 0, NULL, &headers) == 0);
        for (size_t i = 0; i < headers.gl_pathc; i++) {
            read_header(headers.gl_pathv[i]);
        }
        globfree(&headers);
        qsort(tallies, tally_count, sizeof *tallies, compare_names);
    }
    *out = tallies;
    return tally_count;
}

tally *tally_of(const char *function)
{
    const tally *all;
    size_t count = all_tallies(&all);
    tally *found = bsearch(function, all, count, sizeof *all, compare_names);
    require(found != NULL);
    return found;
}
