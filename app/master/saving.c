/* Saving waypoints and routes to the folder of --ways. The server chooses every name, and each file
 * is written whole or not at all. */
#include "master/desk.h"

#include "common/text.h"
#include "report/json.h"
#include "scenario/ways.h"

#include <skirmish/files.h>
#include <skirmish/waypoints.h>

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static const mode_t FOLDER_MODE = 0777; /* less the umask */

static sk_status fail_on(const char *path, sk_error *error)
{
    return skk_fail(error, SK_BAD_ARGUMENT, "%s: %s", skk_short_path(path), strerror(errno));
}

/* Without --ways it is a new one, so that ways which this match never loaded are not replaced. */
static sk_status make_folder(scenario_ways *ways, sk_error *error)
{
    if (ways->folder != NULL) {
        bool is_there = mkdir(ways->folder, FOLDER_MODE) == 0 || errno == EEXIST;
        return is_there ? SK_OK : fail_on(ways->folder, error);
    }

    char name[32] = "ways";
    for (uint32_t number = 2; mkdir(name, FOLDER_MODE) != 0; number++) {
        if (errno != EEXIST) {
            return fail_on(name, error);
        }
        (void)snprintf(name, sizeof name, "ways-%u", number);
    }
    ways->folder = strdup(name);
    return ways->folder != NULL ? SK_OK : skk_out_of_memory(error);
}

/* A route, or with NULL the world's waypoints. */
static sk_status pack(const master *desk, const sk_route *route, void *bytes, size_t *size)
{
    return route != NULL ? sk_route_save(route, bytes, *size, size)
                         : sk_world_save_waypoints(desk_world(desk), bytes, *size, size);
}

static sk_status write_file(const master *desk, const sk_route *route, const char *path,
                            sk_error *error)
{
    size_t size = 0;
    pack(desk, route, NULL, &size);

    void *bytes = malloc(size + 1);
    sk_status status = bytes != NULL && pack(desk, route, bytes, &size) == SK_OK
                           ? sk_file_write(path, bytes, size, error)
                           : skk_out_of_memory(error);
    free(bytes);
    return status;
}

static sk_status save_route(const master *desk, route_slot *slot, sk_error *error)
{
    char path[PATH_MAX];
    uint32_t number = 0;
    do {
        (void)snprintf(path, sizeof path, "%.4000s/route-%u.%s", desk->plan->ways.folder, ++number,
                       WAYS_ROUTE_EXTENSION);
    } while (access(path, F_OK) == 0);

    char *kept = strdup(path);
    sk_status status =
        kept != NULL ? write_file(desk, slot->route, path, error) : skk_out_of_memory(error);
    if (status == SK_OK) {
        slot->path = kept;
    } else {
        free(kept);
    }
    return status;
}

static sk_status delete_dropped_files(master *desk, sk_error *error)
{
    while (desk->dropped_files.count > 0) {
        char *path = desk->dropped_files.items[desk->dropped_files.count - 1];
        if (unlink(path) != 0 && errno != ENOENT) {
            return fail_on(path, error);
        }
        free(path);
        desk->dropped_files.count--;
    }
    return SK_OK;
}

static sk_status save(master *desk, sk_error *error)
{
    scenario_ways *ways = &desk->plan->ways;
    sk_status status = make_folder(ways, error);
    if (status != SK_OK) {
        return status;
    }

    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%.4000s/%s", ways->folder, WAYS_WAYPOINTS_FILE);
    status = write_file(desk, NULL, path, error);

    for (size_t index = 0; index < SK_MAX_ROUTES && status == SK_OK; index++) {
        route_slot *slot = &desk->routes[index];
        if (slot->route != NULL && slot->path == NULL) {
            status = save_route(desk, slot, error);
        }
    }
    return status == SK_OK ? delete_dropped_files(desk, error) : status;
}

void save_ways(master *desk, request *asked)
{
    if (!request_is_sound(asked)) {
        return;
    }

    asked->status = save(desk, &asked->fault);
    desk_notify(desk, report_routes(desk));
    if (asked->status == SK_OK) {
        desk->has_unsaved_ways = false;
        json_object_set_new(asked->reply, "folder", to_json_text(desk->plan->ways.folder));
    }
}
