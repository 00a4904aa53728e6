/* Assimp skips an OBJ line that it does not understand. One lost vertex shifts every index after
 * it, so vertex lines are checked here first. */
#include "common/fail.h"
#include "common/text.h"
#include "import/formats.h"
#include "import/mesh/scene.h"

#include <string.h>

#define BLANKS " \t"

/* Three coordinates, and perhaps a weight or a colour. */
static bool is_sound_vertex(const char *numbers)
{
    size_t count = 0;
    for (;;) {
        numbers += strspn(numbers, BLANKS);
        if (strchr("\n#\\", *numbers) != NULL) {
            return *numbers == '\\' || count == 3 || count == 4 || count == 6;
        }

        double number;
        numbers = skk_read_number(numbers, &number);
        if (numbers == NULL || strchr(BLANKS "\n#\\", *numbers) == NULL) {
            return false;
        }
        count++;
    }
}

static bool starts_with_word(const char *line, const char *word)
{
    size_t length = strcspn(line, BLANKS "\n");
    return length == strlen(word) && strncmp(line, word, length) == 0;
}

/* Counting here refuses a mesh that is too large before Assimp has spent seconds on it. */
static size_t count_triangles(const char *line)
{
    if (!starts_with_word(line, "f")) {
        return 0;
    }

    size_t corners = 0;
    for (const char *at = line + 1;; corners++) {
        at += strspn(at, BLANKS);
        if (strchr("\n#\\", *at) != NULL) {
            return corners > 2 ? corners - 2 : 0;
        }
        at += strcspn(at, BLANKS "\n#\\");
    }
}

/* What is worth keeping of a line: not materials, which live in other files, nor comments. */
static size_t useful_length(const char *line)
{
    if (starts_with_word(line, "mtllib") || starts_with_word(line, "usemtl")) {
        return 0;
    }

    size_t length = strcspn(line, "#\n");
    while (length > 0 && strchr(BLANKS, line[length - 1]) != NULL) {
        length--;
    }
    return length;
}

sk_status skk_obj_tidy(char *text, size_t *size, sk_error *error)
{
    if (strlen(text) != *size) {
        return skk_fail(error, SK_BAD_DATA, "not an OBJ file: byte %zu is zero", strlen(text));
    }

    size_t kept = 0;
    size_t triangles = 0;
    const char *line = text;
    for (size_t number = 1; *line != '\0'; number++) {
        line += strspn(line, BLANKS);
        if (starts_with_word(line, "v") && !is_sound_vertex(line + 1)) {
            return skk_fail(error, SK_BAD_DATA,
                            "line %zu: a vertex is three numbers with decimal points, as in "
                            "\"v 1.5 0 -2\"",
                            number);
        }

        triangles += count_triangles(line);
        if (triangles > SKK_MAX_TRIANGLES) {
            return skk_fail(error, SK_FULL, "more than the limit of %u triangles",
                            SKK_MAX_TRIANGLES);
        }

        size_t length = useful_length(line);
        const char *end = line + strcspn(line, "\n");
        bool has_break = *end == '\n';
        memmove(text + kept, line, length);
        kept += length;
        if (has_break) {
            text[kept++] = '\n';
        }
        line = has_break ? end + 1 : end;
    }

    text[kept] = '\0';
    *size = kept;
    return SK_OK;
}
