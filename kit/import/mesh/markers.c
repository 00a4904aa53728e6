/* Node names such as "Spawn_Red.001" and "pickup_weapon_rocket". */
#include "common/text.h"
#include "import/mesh/scene.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_WORDS = 6,
    MAX_WORD_BYTES = 24,
    RED = 1,
    BLUE = 2
};

typedef struct name_words {
    size_t count;
    char words[MAX_WORDS][MAX_WORD_BYTES + 1];
} name_words;

static bool is_letter(char character)
{
    return (character >= 'a' && character <= 'z') || (unsigned char)character >= 0x80;
}

/* Words are runs of letters, so the numbers that editors give to copies fall away. */
static bool split(const char *name, name_words *out)
{
    *out = (name_words){0};
    size_t length = 0;

    for (; *name != '\0'; name++) {
        char letter = skk_fold(*name);
        if (!is_letter(letter)) {
            length = 0;
            continue;
        }
        if ((length == 0 && out->count++ == MAX_WORDS) || length == MAX_WORD_BYTES) {
            return false;
        }
        out->words[out->count - 1][length++] = letter;
    }
    return out->count > 0;
}

static bool is_any_of(const char *word, const char *const *choices)
{
    for (; *choices != NULL; choices++) {
        if (strcmp(word, *choices) == 0) {
            return true;
        }
    }
    return false;
}

/* Some exporters add the name of an object's mesh to its own. */
static void drop_filler(name_words *name)
{
    static const char *const filler[] = {"point", "cube", "sphere", "cylinder",
                                         "cone",  "mesh", NULL};

    size_t kept = 1;
    for (size_t i = 1; i < name->count; i++) {
        if (!is_any_of(name->words[i], filler)) {
            memmove(name->words[kept++], name->words[i], sizeof name->words[i]);
        }
    }
    name->count = kept;
}

static uint32_t team_of(const name_words *name)
{
    if (name->count != 2) {
        return 0;
    }
    return strcmp(name->words[1], "red") == 0    ? RED
           : strcmp(name->words[1], "blue") == 0 ? BLUE
                                                 : 0;
}

static bool name_pickup(const name_words *name, sk_point *point)
{
    static const char *const plain[] = {"health", "armour", "armor", NULL};
    static const char *const families[] = {"weapon", "ammo", "boost", NULL};
    const char *first = name->words[1];

    char label[2 * MAX_WORD_BYTES + 2];
    if (name->count == 2 && is_any_of(first, plain)) {
        (void)snprintf(label, sizeof label, "%s", strcmp(first, "armor") == 0 ? "armour" : first);
    } else if (name->count >= 3 && is_any_of(first, families)) {
        (void)snprintf(label, sizeof label, "%s:%s", first, name->words[2]);
    } else {
        return false;
    }

    point->kind = SK_POINT_PICKUP;
    skk_copy_printable(point->label, sizeof point->label, label);
    return true;
}

bool skk_marker_from_name(const char *name, sk_point *point)
{
    name_words parts;
    if (!split(name, &parts)) {
        return false;
    }
    drop_filler(&parts);

    sk_point_init(point, sizeof *point);
    point->team = team_of(&parts);
    if (strcmp(parts.words[0], "spawn") == 0 || strcmp(parts.words[0], "spawnpoint") == 0) {
        point->kind = SK_POINT_SPAWN;
        return parts.count == 1 || point->team != 0;
    }
    if (strcmp(parts.words[0], "flag") == 0) {
        point->kind = SK_POINT_FLAG;
        return point->team != 0;
    }
    return strcmp(parts.words[0], "pickup") == 0 && name_pickup(&parts, point);
}
