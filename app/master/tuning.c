/* The live tuning: sliders, the file that is watched, and the body of a request. The scenario's
 * tuning is always the one in force. */
#include "master/desk.h"

#include "common/text.h"
#include "reference/rows.h"
#include "scenario/tunings.h"

#include <skirmish/files.h>

#include <float.h>
#include <math.h>
#include <string.h>

static const char BODY_NAME[] = "the request";

/* The world drops its bots to a lower top level, but knows nothing of those yet to join. */
static void cap_levels(master *desk, uint32_t top_level)
{
    if (desk->plan->bot_level > top_level) {
        desk->plan->bot_level = top_level;
    }
    for (uint32_t id = 0; id < desk->game->cast_size; id++) {
        uint32_t *level = &desk->game->cast[id].unit.player.bot_level;
        *level = *level > top_level ? top_level : *level;
    }
}

static void put_in_force(master *desk, const sk_tuning *tuning)
{
    cap_levels(desk, sk_tuning_level_count(tuning));
    sk_tuning_copy(desk->plan->tuning, tuning);
    sk_world_set_tuning(desk_world(desk), tuning);
    desk_notify(desk, report_tuning(desk));
}

/* Lays a whole tuning over the scenario's own, into `next`. */
static sk_status read_layer(tuning_layers *layers, const void *bytes, size_t size, const char *name,
                            sk_error *error)
{
    /* Far more often an interrupted write, or a forgotten body, than a wish. */
    if (size == 0) {
        return skk_fail(error, SK_BAD_DATA, "%s is empty; a tuning with no keys is written {}",
                        skk_short_path(name));
    }

    sk_tuning_copy(layers->next, layers->base);
    return tuning_apply_bytes(layers->next, bytes, size, name, error);
}

sk_status master_replace_tuning(master *desk, const char *bytes, size_t size, sk_error *error)
{
    tuning_layers *layers = &desk->tuning;
    sk_status status = read_layer(layers, bytes, size, BODY_NAME, error);
    if (status == SK_OK) {
        sk_tuning_copy(layers->loaded, layers->next);
        put_in_force(desk, layers->next);
        desk_tell(desk, false, "A request replaced the tuning.");
    }
    return status;
}

bool live_tuning_differs(const sk_tuning *one, const sk_tuning *other, const char *key)
{
    sk_range first = {0};
    sk_range second = {0};
    return sk_tuning_get(one, key, &first) != sk_tuning_get(other, key, &second) ||
           first.low != second.low || first.high != second.high;
}

static sk_status set_key(sk_tuning *tuning, const char *key, sk_range value, sk_error *error)
{
    return value.low == value.high ? sk_tuning_set(tuning, key, value.low, error)
                                   : sk_tuning_set_range(tuning, key, value.low, value.high, error);
}

/* Carries into the draft what sliders did to one level, or to level 0, the rest. A slider gives way
 * where the file has changed its key. */
static void keep_sliders(master *desk, uint32_t level)
{
    tuning_layers *layers = &desk->tuning;
    const sk_tuning *live = desk->plan->tuning;
    sk_tunable row;

    for (uint32_t index = 0; next_row(level > 0, &index, &row);) {
        row_text key = row_key(&row, level);
        if (live_tuning_differs(live, layers->loaded, key.text) &&
            !live_tuning_differs(layers->loaded, layers->next, key.text)) {
            set_key(layers->draft, key.text, row_value(live, &row, level), NULL);
        }
    }
}

static sk_status read_file_layer(tuning_layers *layers, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(layers->path, SKK_YAML_MAX_BYTES, &bytes, &size, error);
    if (status == SK_OK) {
        status = read_layer(layers, bytes, size, layers->path, error);
        sk_file_free(bytes);
    }
    return status;
}

static void reload_file(master *desk)
{
    tuning_layers *layers = &desk->tuning;
    if (read_file_layer(layers, &layers->fault) != SK_OK) {
        fprintf(stderr, "skirmish: kept the tuning as it was: %s\n", layers->fault.message);
        desk_notify(desk, report_tuning(desk));
        desk_tell(desk, true, "Kept the tuning as it was: %s", layers->fault.message);
        return;
    }

    layers->fault.message[0] = '\0';
    sk_tuning_copy(layers->draft, layers->next);
    uint32_t live_levels = sk_tuning_level_count(desk->plan->tuning);
    for (uint32_t level = 0; level <= live_levels && level <= sk_tuning_level_count(layers->draft);
         level++) {
        keep_sliders(desk, level);
    }

    sk_tuning_copy(layers->loaded, layers->next);
    put_in_force(desk, layers->draft);
    fprintf(stderr, "skirmish: reloaded %s\n", layers->path);
    desk_tell(desk, false, "Reloaded %s.", skk_short_path(layers->path));
}

/* By its path, so that a file which an editor renames into place is noticed too. */
static struct stat look_at(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 ? found : (struct stat){0};
}

static bool is_unchanged(const struct stat *one, const struct stat *other)
{
    return one->st_ino == other->st_ino && one->st_size == other->st_size &&
           one->st_ctim.tv_sec == other->st_ctim.tv_sec &&
           one->st_ctim.tv_nsec == other->st_ctim.tv_nsec;
}

void live_tuning_watch_file(master *desk)
{
    tuning_layers *layers = &desk->tuning;
    if (layers->path == NULL) {
        return;
    }

    /* A file is read once it has stayed the same for two looks, since it may be half written. A
     * pipe is never read, since that would hold up the match. */
    struct stat now = look_at(layers->path);
    bool has_settled = is_unchanged(&now, &layers->seen);
    layers->seen = now;

    if (has_settled && !is_unchanged(&now, &layers->taken) && !S_ISFIFO(now.st_mode)) {
        layers->taken = now;
        reload_file(desk);
    }
}

sk_status live_tuning_start(master *desk, const master_def *def, sk_error *error)
{
    tuning_layers *layers = &desk->tuning;
    if (sk_tuning_create(NULL, &layers->loaded) != SK_OK ||
        sk_tuning_create(NULL, &layers->draft) != SK_OK ||
        sk_tuning_create(NULL, &layers->next) != SK_OK) {
        return skk_out_of_memory(error);
    }

    layers->base = def->base_tuning;
    sk_tuning_copy(layers->loaded, desk->plan->tuning);
    if (def->tuning_path != NULL) {
        layers->seen = look_at(def->tuning_path);
        layers->taken = layers->seen;
        layers->path = S_ISREG(layers->seen.st_mode) ? def->tuning_path : NULL;
    }

    /* It may have changed while the map was baked. */
    if (layers->path != NULL && read_file_layer(layers, NULL) == SK_OK) {
        sk_tuning_copy(layers->loaded, layers->next);
        put_in_force(desk, layers->next);
    }
    return SK_OK;
}

void live_tuning_stop(master *desk)
{
    sk_tuning_destroy(desk->tuning.loaded);
    sk_tuning_destroy(desk->tuning.draft);
    sk_tuning_destroy(desk->tuning.next);
}

static bool fits_float(const json_t *value)
{
    return json_is_number(value) && fabs(json_number_value(value)) <= FLT_MAX;
}

static sk_range read_value(request *asked)
{
    const json_t *value = request_value(asked, request_need(asked, "value"));
    if (json_is_boolean(value)) {
        return json_is_true(value) ? (sk_range){1.0f, 1.0f} : (sk_range){0};
    }

    bool is_pair = json_array_size(value) == 2;
    const json_t *low = is_pair ? json_array_get(value, 0) : value;
    const json_t *high = is_pair ? json_array_get(value, 1) : value;
    if (!fits_float(low) || !fits_float(high)) {
        request_fail(asked, "`value` must be a number, [low, high], true or false");
        return (sk_range){0};
    }
    return (sk_range){(float)json_number_value(low), (float)json_number_value(high)};
}

static void change_key(master *desk, request *asked, const char *key, sk_range value)
{
    sk_tuning *draft = desk->tuning.draft;
    sk_tuning_copy(draft, desk->plan->tuning);
    asked->status = set_key(draft, key, value, &asked->fault);
    if (asked->status == SK_OK) {
        put_in_force(desk, draft);
    }
}

void set_tunable(master *desk, request *asked)
{
    const char *key = request_text(asked, request_need(asked, "key"), "");
    sk_range value = read_value(asked);
    if (request_is_sound(asked)) {
        change_key(desk, asked, key, value);
    }
}

void reset_tunables(master *desk, request *asked)
{
    const char *key = request_text(asked, "key", NULL);
    if (!request_is_sound(asked)) {
        return;
    }

    sk_range value;
    sk_tunable row = {.size = sizeof row};
    if (key == NULL) {
        put_in_force(desk, desk->tuning.loaded);
    } else if (sk_tuning_get(desk->tuning.loaded, key, &value) == SK_OK) {
        change_key(desk, asked, key, value);
    } else {
        asked->status = sk_tunable_find(key, &row, &asked->fault);
        request_fail(asked, "the loaded tuning has no such level, so %.80s has no earlier value",
                     key);
    }
}
