#include "tuning/keys.h"

#include "base/text.h"

#include <string.h>

#define MAX_TYPOS 3U
#define LEVELS_PREFIX "levels_"

char ski_lower_case(char character)
{
    if (character >= 'A' && character <= 'Z') {
        return (char)(character - 'A' + 'a');
    }
    return character;
}

/* Some services allow no dots in a key, so all three separators are one. */
static char fold(char character)
{
    if (character == '-' || character == '.') {
        return '_';
    }
    return ski_lower_case(character);
}

static void normalise(char key[SKI_MAX_KEY_BYTES], const char *text)
{
    ski_copy_text(key, SKI_MAX_KEY_BYTES, text + strspn(text, SKI_BLANKS));

    size_t length = strlen(key);
    while (length > 0 && strchr(SKI_BLANKS, key[length - 1]) != NULL) {
        key[--length] = '\0';
    }
    for (size_t i = 0; i < length; i++) {
        key[i] = fold(key[i]);
    }
}

static bool starts_with(const char *known, const char *typed)
{
    while (*typed != '\0' && *typed == fold(*known)) {
        typed++;
        known++;
    }
    return *typed == '\0';
}

static bool contains(const char *known, const char *typed)
{
    while (*known != '\0' && !starts_with(known, typed)) {
        known++;
    }
    return *known != '\0';
}

static const ski_tunable *find_row(const char *name, bool per_level)
{
    for (uint32_t i = 0; i < ski_tunable_count; i++) {
        const ski_tunable *row = &ski_tunables[i];
        if (row->per_level == per_level && starts_with(row->key, name) &&
            strlen(row->key) == strlen(name)) {
            return row;
        }
    }
    return NULL;
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* The Levenshtein distance. `typed` is shorter than SKI_MAX_KEY_BYTES. */
static uint32_t typos_between(const char *typed, const char *known)
{
    uint32_t length = (uint32_t)strlen(typed);
    uint32_t costs[SKI_MAX_KEY_BYTES] = {0};
    for (uint32_t i = 0; i <= length; i++) {
        costs[i] = i;
    }

    for (; *known != '\0'; known++) {
        uint32_t diagonal = costs[0]++;
        for (uint32_t i = 1; i <= length; i++) {
            uint32_t changed = diagonal + (typed[i - 1] != fold(*known));
            diagonal = costs[i];
            costs[i] = least(changed, least(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs[length];
}

static const ski_tunable *nearest_row(const char *name)
{
    const ski_tunable *nearest = NULL;
    uint32_t typos = MAX_TYPOS + 1;

    for (uint32_t i = 0; i < ski_tunable_count; i++) {
        uint32_t distance = typos_between(name, ski_tunables[i].key);

        /* A key typed without its ending, such as "_deg", is as good as a typo. */
        if (distance > MAX_TYPOS && strlen(name) > MAX_TYPOS &&
            contains(ski_tunables[i].key, name)) {
            distance = MAX_TYPOS;
        }
        if (distance < typos) {
            typos = distance;
            nearest = &ski_tunables[i];
        }
    }
    return nearest;
}

/* Returns what follows "levels.N.", or NULL when N is no level's number. */
static const char *skip_level(const char *key, uint32_t *number)
{
    const char *at = key + strlen(LEVELS_PREFIX);
    for (*number = 0; *at >= '0' && *at <= '9' && *number <= SK_MAX_SKILL_LEVELS; at++) {
        *number = *number * 10 + (uint32_t)(*at - '0');
    }
    return *at == '_' && *number >= 1 && *number <= SK_MAX_SKILL_LEVELS ? at + 1 : NULL;
}

sk_status ski_key_parse(const char *text, ski_key *out, sk_error *error)
{
    if (text == NULL) {
        return ski_fail(error, SK_BAD_ARGUMENT, "the key is NULL");
    }

    char key[SKI_MAX_KEY_BYTES];
    normalise(key, text);

    const char *name = key;
    uint32_t number = 1;
    bool per_level = strncmp(key, LEVELS_PREFIX, strlen(LEVELS_PREFIX)) == 0;
    if (per_level) {
        name = skip_level(key, &number);
    }
    if (name == NULL) {
        return ski_fail(error, SK_NOT_FOUND,
                        "unknown key \"%s\": a level's keys start with \"levels.N.\", where N is "
                        "from 1 to %u",
                        text, (unsigned)SK_MAX_SKILL_LEVELS);
    }

    const ski_tunable *row = find_row(name, per_level);
    if (row != NULL) {
        *out = (ski_key){row, number - 1};
        return SK_OK;
    }

    row = nearest_row(name);
    if (row == NULL) {
        return ski_fail(error, SK_NOT_FOUND, "unknown key \"%s\"", text);
    }
    if (row->per_level) {
        return ski_fail(error, SK_NOT_FOUND, "unknown key \"%s\"; did you mean \"levels.%u.%s\"?",
                        text, (unsigned)number, row->key);
    }
    return ski_fail(error, SK_NOT_FOUND, "unknown key \"%s\"; did you mean \"%s\"?", text,
                    row->key);
}
