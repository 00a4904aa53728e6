/* Snapshots of a world, a group or a unit, with their action lists; sync states; saved matches. */
#include "fuzz/seal.h"
#include "fuzz/targets.h"
#include "fuzz/use.h"
#include "fuzz/yard.h"

#include "command/saved_match.h"
#include "common/fail.h"

#include <skirmish/changes.h>
#include <skirmish/minds.h>
#include <skirmish/ownership.h>
#include <skirmish/snapshots.h>
#include <skirmish/vec3.h>

enum {
    SQUAD = 1,
    COUNTING_ACTION = SK_FIRST_CUSTOM_ACTION
};

/* At which the seeds are taken, so that they catch many actions under way. */
static const double MOMENTS_S[] = {0.5, 3.0, 7.0, 12.0};

/* What inputs are loaded into. A refusal changes nothing, so the match then serves the next. */
static struct {
    scenario plan;
    match *game;
    blob snapshot; /* of the match's world at its start */
} host;

static sk_action_result count_updates(const sk_action_context *context)
{
    ++*(uint32_t *)context->state;
    return SK_ACTION_PASS;
}

static match *start_host(void)
{
    if (host.plan.tuning == NULL) {
        yard_open(&host.plan);
    }
    match *game = start_match(&host.plan);

    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = COUNTING_ACTION;
    type.state_size = sizeof(uint32_t);
    type.update = count_updates;
    memcpy(type.name, "count", sizeof "count");
    assert_ok(sk_action_register(sk_world_action_registry(arena_world(game->arena)), &type));

    if (host.snapshot.bytes == NULL) {
        BLOB_SAVE(&host.snapshot, sk_world_save, arena_world(game->arena));
    }
    return game;
}

static sk_status resume(blob input, sk_error *error)
{
    file_path path = scratch_path("saved.match");
    seal_saved_match(input);
    blob_write(path, input);

    match *game = start_host();
    sk_status status = resume_match(game, path.text, error);
    if (status == SK_OK) {
        use_match(game);
    }
    match_destroy(game);
    return status;
}

static sk_status load(sk_world *world, blob input, sk_error *error)
{
    if (blob_starts_with(input, "SKSN")) {
        seal_sections(input);
        return sk_world_load(world, input.bytes, input.size, SK_LOAD_BEST, error);
    }

    seal_sync(input, host.snapshot);
    sk_status status = sk_world_load_sync(world, input.bytes, input.size);
    return status == SK_OK ? SK_OK : skk_fail(error, status, "%s", sk_status_text(status));
}

static sk_status run(blob input, sk_error *error)
{
    if (blob_starts_with(input, "SKAR")) {
        return resume(input, error);
    }

    host.game = host.game != NULL ? host.game : start_host();
    sk_world *world = arena_world(host.game->arena);
    uint64_t hash = sk_world_hash(world);

    sk_status status = load(world, input, error);
    if (status < SK_OK) {
        require(sk_world_hash(world) == hash);
        return status;
    }

    use_world(world);
    match_destroy(host.game);
    host.game = NULL;
    return status;
}

/* What the scenario cannot ask for: an edited list of actions, and changes to the ways. */
static void enrich(match *game)
{
    sk_world *world = arena_world(game->arena);
    sk_action_list *list = sk_bot_actions(world, game->cast[0].state.unit);
    sk_action_def action;
    sk_action_def_init(&action, sizeof action);

    action.type = SK_ACTION_GROUP;
    assert_ok(sk_action_add(list, &action, &action.parent));
    action.type = COUNTING_ACTION;
    assert_ok(sk_action_add(list, &action, NULL));

    assert_ok(sk_world_add_walkway(world, sk_v3(-8, 0, 0), sk_v3(8, 0, 0), NULL));
    assert_ok(sk_world_add_zone(world, sk_v3(-36, -1, -2), sk_v3(-34, 1, 2), 3.0f, NULL));
}

static void write_named(const char *folder, const char *kind, const match *game, blob content)
{
    char name[ARENA_NAME_BYTES + 32];
    (void)snprintf(name, sizeof name, "%s at %.1f s", kind, game->time_s);
    write_seed(folder, name, content);
}

/* Without its exact part, as a later version sees it. */
static blob durable_part_of(blob snapshot)
{
    blob kept = blob_copy(snapshot.bytes, FILE_HEAD_BYTES);
    blob contents;

    for (size_t offset = FILE_HEAD_BYTES; find_section_contents(snapshot, offset, &contents);
         offset = offset_after(snapshot, contents)) {
        blob section = {snapshot.bytes + offset, offset_after(snapshot, contents) - offset};
        if (!blob_starts_with(section, "TUNE") && !blob_starts_with(section, "EXCT")) {
            blob_append(&kept, section.bytes, section.size);
        }
    }
    return kept;
}

static void write_unit_seeds(const char *folder, const match *game, const match_member *member)
{
    const sk_world *world = arena_world(game->arena);
    uint8_t state[SK_MAX_SYNC_BYTES];
    size_t size;
    if (sk_bot_save_sync(world, member->state.unit, state, sizeof state, &size) != SK_OK) {
        return;
    }

    char kind[ARENA_NAME_BYTES + 8];
    (void)snprintf(kind, sizeof kind, "sync of %s", member->unit.name);
    write_named(folder, kind, game, blob_copy(state, size));

    if (member->unit.player.group == 0) {
        blob saved;
        BLOB_SAVE(&saved, sk_unit_save, world, member->state.unit);
        write_named(folder, member->unit.name, game, saved);
    }
}

static void write_moment(const char *folder, const match *game)
{
    const sk_world *world = arena_world(game->arena);
    blob saved;
    BLOB_SAVE(&saved, sk_world_save, world);
    write_named(folder, "durable world", game, durable_part_of(saved));
    write_named(folder, "world", game, saved);

    BLOB_SAVE(&saved, sk_group_save, world, SQUAD);
    write_named(folder, "group", game, saved);

    sk_error error;
    file_path path = scratch_path("saved.match");
    must(save_match(game, path.text, &error), &error);
    write_named(folder, "match", game, blob_read(path));

    for (size_t id = 0; id < host.plan.units.count; id++) {
        write_unit_seeds(folder, game, &game->cast[id]);
    }
}

static void write_seeds(const char *folder)
{
    match *game = start_host();
    enrich(game);
    for (size_t index = 0; index < COUNT_OF(MOMENTS_S); index++) {
        play_until(game, MOMENTS_S[index]);
        write_moment(folder, game);
    }
    match_destroy(game);
}

const fuzz_target snapshot_target = {"snapshot", run, write_seeds};
