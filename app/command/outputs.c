#include "command/outputs.h"

#include "common/output.h"
#include "common/text.h"
#include "scenario/ways.h"

#include <libgen.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_same_node(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_standard_output(const char *path)
{
    struct stat file;
    struct stat stream;
    return strcmp(path, "-") == 0 ||
           (stat(path, &file) == 0 && fstat(STDOUT_FILENO, &stream) == 0 &&
            is_same_node(&file, &stream) && !S_ISCHR(file.st_mode));
}

static const char *folder_of(const char *path, char buffer[PATH_MAX])
{
    (void)snprintf(buffer, PATH_MAX, "%s", path);
    return dirname(buffer);
}

static const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* Neither need exist yet. A device, such as /dev/null, can be shared. */
static bool is_same_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    if (stat(first, &a) == 0 && stat(second, &b) == 0) {
        return is_same_node(&a, &b) && S_ISREG(a.st_mode);
    }

    char buffer[PATH_MAX];
    return strcmp(file_name_of(first), file_name_of(second)) == 0 &&
           stat(folder_of(first, buffer), &a) == 0 && stat(folder_of(second, buffer), &b) == 0 &&
           is_same_node(&a, &b);
}

static bool is_waypoints_file(const char *path, const scenario_ways *ways)
{
    char waypoints[PATH_MAX];
    return ways->folder != NULL &&
           snprintf(waypoints, PATH_MAX, "%s/%s", ways->folder, WAYS_WAYPOINTS_FILE) < PATH_MAX &&
           is_same_file(path, waypoints);
}

static bool is_among(const char *path, const skk_file_ids *files)
{
    struct stat about;
    if (stat(path, &about) != 0) {
        return false;
    }

    for (size_t index = 0; index < files->count; index++) {
        if (files->items[index].device == about.st_dev &&
            files->items[index].node == about.st_ino) {
            return true;
        }
    }
    return false;
}

static bool is_input(const char *path, const arguments *given, const scenario *plan)
{
    const char *tuning = given->text[FLAG_TUNING];
    bool found = tuning != NULL && is_same_file(path, tuning);

    for (size_t index = 0; index < given->operands.count; index++) {
        const char *operand = given->operands.items[index];
        found =
            found || (target_kind_of(operand) != TARGET_BUILT_IN && is_same_file(path, operand));
    }
    for (uint32_t file = 0; plan != NULL && file < plan->map.file_count; file++) {
        found = found || is_same_file(path, plan->map.files[file]);
    }
    for (size_t route = 0; plan != NULL && route < plan->routes.count; route++) {
        found = found || is_same_file(path, plan->routes.items[route].path);
    }
    return found || (plan != NULL && (is_waypoints_file(path, &plan->ways) ||
                                      is_among(path, &plan->map.mesh_notes.sources)));
}

/* What else the command uses the file for, or NULL. */
static const char *other_use_of(const char *path, const arguments *given, flag_id id)
{
    static const struct {
        flag_id id;
        const char *use;
    } uses[] = {{FLAG_TRACE, "the trace"},
                {FLAG_RECORD, "the recording"},
                {FLAG_CSV, "the CSV file"},
                {FLAG_RESUME, "the match to resume"}};

    /* A match may be saved over the one that it resumed. */
    for (size_t index = 0; index < SKK_COUNT_OF(uses); index++) {
        const char *other = given->text[uses[index].id];
        bool is_allowed =
            uses[index].id == id || (uses[index].id == FLAG_RESUME && id == FLAG_SAVE);
        if (other != NULL && !is_allowed && is_same_file(path, other)) {
            return uses[index].use;
        }
    }
    return NULL;
}

void check_output(arguments *given, flag_id id, const scenario *plan)
{
    const char *path = given->text[id];
    if (path == NULL) {
        return;
    }

    const char *name = skk_short_path(path);
    const char *other_use = other_use_of(path, given, id);
    sk_error obstacle;

    if (is_input(path, given, plan)) {
        flag_fail(given, id, "%s is also an input, and would be overwritten", name);
    } else if (other_use != NULL) {
        flag_fail(given, id, "%s is also %s", name, other_use);
    } else if (id != FLAG_TRACE && is_standard_output(path)) {
        flag_fail(given, id, "%s is standard output, where the result goes; name a file", name);
    } else if (strcmp(path, "-") != 0 && skk_output_check(path, &obstacle) != SK_OK) {
        flag_fail(given, id, "%s", obstacle.message);
    }
}
