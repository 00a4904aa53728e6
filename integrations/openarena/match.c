#include "match.h"

#include <skirmish/bake.h>
#include <skirmish/import.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_STEP_MS 1000

static sk_status bake_map(oa_match *match, sk_error *error)
{
    char name[128];
    char path[160];
    oa_cvar_text("mapname", name, sizeof name);
    snprintf(path, sizeof path, "maps/%s.bsp", name);

    size_t size;
    void *bytes = oa_read_file(path, &size);
    if (bytes == NULL) {
        snprintf(error->message, sizeof error->message, "%s cannot be read", path);
        return SK_IO_ERROR;
    }

    sk_level *geometry;
    sk_status status = sk_import_bsp(bytes, size, path, NULL, &geometry, error);
    free(bytes);
    if (status != SK_OK) {
        return status;
    }

    char home[400];
    char cache[512];
    oa_cvar_text("fs_homepath", home, sizeof home);
    snprintf(cache, sizeof cache, "%s/skirmish-cache", home);

    sk_bake_options options;
    sk_bake_options_init(&options, sizeof options);
    options.cache_folder = cache;

    bool was_cached = false;
    status = sk_bake_cached(geometry, &options, &match->level, &was_cached, error);
    sk_level_destroy(geometry);
    if (status == SK_OK) {
        oa_say("%s %s", was_cached ? "found in the cache:" : "baked", path);
    }
    return status;
}

static void load_tuning(sk_tuning *tuning)
{
    char path[256];
    oa_cvar_text("skirmish_tuning", path, sizeof path);
    if (path[0] == '\0') {
        return;
    }

    size_t size;
    sk_error error = {"it is not in the game's folders"};
    void *bytes = oa_read_file(path, &size);
    if (bytes == NULL || sk_tuning_load(tuning, bytes, size, &error) != SK_OK) {
        oa_say("%s is not used: %s. `skirmish check FILE.yaml -o FILE` compiles a tuning.", path,
               error.message);
    }
    free(bytes);
}

static sk_status create_world(oa_match *match, uint64_t seed, sk_error *error)
{
    sk_tuning *tuning;
    if (sk_tuning_create(NULL, &tuning) != SK_OK) {
        snprintf(error->message, sizeof error->message, "out of memory");
        return SK_OUT_OF_MEMORY;
    }
    load_tuning(tuning);
    match->level_count = sk_tuning_level_count(tuning);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.level = match->level;
    def.tuning = tuning;
    def.max_units = OA_MAX_CLIENTS;
    def.max_sight_rays = 32;
    def.turn_order = SK_TURNS_BY_KEY;

    sk_status status = sk_world_create(&def, &match->world, error);
    sk_tuning_destroy(tuning);
    return status;
}

void oa_match_open(oa_match *match, int time_ms, uint64_t seed)
{
    int type = oa_cvar_number("g_gametype");
    int slots = oa_cvar_number("sv_maxclients");
    memset(match, 0, sizeof *match);
    match->client_count = slots < OA_MAX_CLIENTS ? slots : OA_MAX_CLIENTS;
    match->began_ms = time_ms;
    match->time_ms = time_ms;
    match->has_flags = type == OA_GAME_TYPE_FLAGS;
    match->has_teams = type >= OA_GAME_TYPE_TEAMS && type != OA_GAME_TYPE_LAST_STANDING &&
                       type != OA_GAME_TYPE_POSSESSION;

    sk_error error;
    if (bake_map(match, &error) != SK_OK || create_world(match, seed, &error) != SK_OK) {
        oa_say("no bots on this map: %s", error.message);
        return;
    }
    oa_describe_weapons(match);
}

void oa_match_close(oa_match *match)
{
    sk_world_destroy(match->world);
    sk_level_destroy(match->level);
    memset(match, 0, sizeof *match);
}

void oa_match_think(oa_match *match, int time_ms)
{
    int step_ms = time_ms - match->time_ms;
    if (match->world != NULL && step_ms > 0) {
        oa_report_players(match);
        oa_report_things(match);
        sk_world_step(match->world,
                      (float)(step_ms < MAX_STEP_MS ? step_ms : MAX_STEP_MS) / 1000.0f);
    }

    match->time_ms = time_ms;
    oa_command_bots(match);
}
