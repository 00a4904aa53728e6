/* Prints what the stored files in the current folder hold, one fact a line. */
#include "stored.h"

#include <skirmish/recording.h>
#include <skirmish/tuning_file.h>

#include <inttypes.h>

typedef struct file {
    void *bytes;
    size_t size;
} file;

static file open_file(const char *name)
{
    file opened;
    MUST(sk_file_read(name, MOST_BYTES, &opened.bytes, &opened.size, NULL));
    return opened;
}

/* Folds in the fields after `size` up to `last`, and so none that a later release adds. */
#define FOLD(hash, item, last)           \
    ((hash) =                            \
         sk_hash(hash, &(item).size + 1, \
                 (size_t)((const char *)(&(item).last + 1) - (const char *)(&(item).size + 1))))

#define SUM_UP(type, last, get, owner)                                                        \
    do {                                                                                      \
        uint64_t hash = 0;                                                                    \
        uint32_t count = 0;                                                                   \
        for (type item = {.size = sizeof item}; get(owner, count, &item) == SK_OK; count++) { \
            FOLD(hash, item, last);                                                           \
        }                                                                                     \
        printf("%s: %" PRIu32 " items, %016" PRIx64 "\n", #get, count, hash);                 \
    } while (0)

static void read_level(const sk_level *level)
{
    SUM_UP(sk_triangle, mover, sk_level_get_triangle, level);
    SUM_UP(sk_polygon, area, sk_level_get_polygon, level);
    SUM_UP(sk_link, mover, sk_level_get_link, level);
    SUM_UP(sk_point, label, sk_level_get_point, level);
}

static void read_furniture(const sk_level *level)
{
    SUM_UP(sk_volume, damage, sk_level_get_volume, level);
    SUM_UP(sk_mover, max, sk_level_get_mover, level);
    SUM_UP(sk_waypoint, links, sk_level_get_waypoint, level);
}

static void print_tuning(const char *name, const sk_tuning *tuning)
{
    sk_tunable row = {.size = sizeof row};
    for (uint32_t index = 0; sk_tunable_get(index, &row) == SK_OK; index++) {
        char key[128];
        (void)snprintf(key, sizeof key, "%s%s", row.per_level ? "levels.5." : "", row.key);

        sk_range value;
        MUST(sk_tuning_get(tuning, key, &value));
        printf("%s %s: %g to %g %s\n", name, key, (double)value.low, (double)value.high, row.unit);
    }
}

static void read_tunings(void)
{
    sk_tuning *tuning;
    MUST(sk_tuning_create(NULL, &tuning));
    MUST(sk_tuning_read_file(tuning, "tuning.yaml", NULL));
    print_tuning("text", tuning);
    sk_tuning_destroy(tuning);

    file compiled = open_file("compiled.tuning");
    MUST(sk_tuning_create(NULL, &tuning));
    MUST(sk_tuning_load(tuning, compiled.bytes, compiled.size, NULL));
    print_tuning("compiled", tuning);
    sk_tuning_destroy(tuning);
    sk_file_free(compiled.bytes);
}

static void print_soldier(const sk_world *world, uint64_t key)
{
    sk_unit_id unit = sk_unit_find(world, key);
    sk_unit_def def = {.size = sizeof def};
    sk_unit_state state = {.size = sizeof state};
    MUST(sk_unit_get_def(world, unit, &def));
    MUST(sk_unit_get_state(world, unit, &state));
    printf("unit %" PRIu64 ": team %" PRIu32 ", group %" PRIu64 ", level %" PRIu32
           ", health %g, at %g %g\n",
           key, def.team, def.group, sk_bot_level(world, unit), (double)state.health,
           (double)state.position.x, (double)state.position.z);

    sk_contact contact = {.size = sizeof contact};
    for (uint32_t i = 0; sk_mind_get_contact(sk_bot_mind(world, unit), i, &contact) == SK_OK; i++) {
        printf("unit %" PRIu64 " knows of unit %" PRIu64 "\n", key,
               sk_unit_key(world, contact.unit));
    }
}

static void read_snapshot(sk_world *world)
{
    file snapshot = open_file("world.snapshot");
    MUST(sk_world_load(world, snapshot.bytes, snapshot.size, SK_LOAD_DURABLE, NULL));
    for (uint64_t key = FIRST_KEY; key < DRONE_KEY; key++) {
        print_soldier(world, key);
    }

    sk_order order = {.size = sizeof order};
    MUST(sk_squad_get_order(world, GROUP, &order));
    printf("squad: order %" PRIu32 " with %" PRIu32 " points\n", order.kind, order.point_count);

    sk_drone_state drone = {.size = sizeof drone};
    MUST(sk_drone_get_state(world, sk_unit_find(world, DRONE_KEY), &drone));
    printf("drone: %.1f s to live\n", (double)drone.life_left_s);

    MUST(sk_world_load(world, snapshot.bytes, snapshot.size, SK_LOAD_BEST, NULL));
    uint32_t shots = 0;
    for (uint32_t step = 0; step < 100; step++) {
        shots += play_step(world);
    }
    printf("the fight goes on: %s\n", shots > 0 ? "yes" : "no");
    sk_file_free(snapshot.bytes);
}

static void read_ways(sk_world *world)
{
    file waypoints = open_file("world.waypoints");
    MUST(sk_world_load_waypoints(world, waypoints.bytes, waypoints.size, NULL));
    SUM_UP(sk_waypoint, links, sk_waypoint_get, world);
    sk_file_free(waypoints.bytes);

    sk_route *route;
    file walk = open_file("walk.route");
    MUST(sk_route_load(walk.bytes, walk.size, NULL, &route, NULL));
    MUST(sk_world_add_route(world, route, NULL, 1.0f, NULL, NULL));
    SUM_UP(sk_route_sample, pitch, sk_route_get_sample, route);
    sk_route_destroy(route);
    sk_file_free(walk.bytes);
}

typedef struct tally {
    uint32_t records[SK_FIRST_CUSTOM_TAG];
    uint64_t states;
} tally;

static void count_record(uint32_t tag, const void *record, void *user)
{
    (void)record;
    ((tally *)user)->records[tag]++;
}

static void fold_state(const sk_recorded_state *state, void *user)
{
    FOLD(((tally *)user)->states, *state, deaths);
}

static void print_member(const sk_recorded_member *member, void *user)
{
    (void)user;
    printf("member %" PRIu32 ": %s, team %" PRIu32 "\n", member->id, member->name, member->team);
}

static void read_recording(void)
{
    tally seen = {0};
    sk_recording_visitor visitor = {.size = sizeof visitor,
                                    .member = print_member,
                                    .state = fold_state,
                                    .record = count_record,
                                    .user = &seen};
    sk_recording_info info = {.size = sizeof info};

    file recording = open_file("match.recording");
    MUST(sk_recording_read(recording.bytes, recording.size, &visitor, &info, NULL));
    sk_file_free(recording.bytes);

    printf("recording: %" PRIu64 " frames, states %016" PRIx64 ", ends at %016" PRIx64 "\n",
           info.frame_count, seen.states, info.state_hash);
    for (uint32_t tag = 0; tag < SK_FIRST_CUSTOM_TAG; tag++) {
        if (seen.records[tag] > 0) {
            printf("recording: %" PRIu32 " records with tag %" PRIu32 "\n", seen.records[tag], tag);
        }
    }
}

int main(void)
{
    sk_level *level;
    MUST(sk_level_read_file("map.level", &level, NULL));
    read_level(level);
    read_furniture(level);
    read_tunings();

    sk_world *world = create_world(level);
    read_snapshot(world);
    read_ways(world);
    sk_world_destroy(world);
    sk_level_destroy(level);

    read_recording();
    return 0;
}
