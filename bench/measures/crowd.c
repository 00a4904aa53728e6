/* crowd_speedup: whole bots in a match, against DetourCrowd steering as many agents. */
#include "detour/same_mesh.h"
#include "measures/detour_crowd.h"
#include "measures/measures.h"

typedef struct peer_crowd {
    const bench_map *map;
    sk_level *mesh;
    detour_peer *peer;
    detour_crowd *crowd;
    uint32_t count;
    sk_random random;
    sk_vec3 *positions;
    struct {
        double agent_steps;
        double with_path;
        double metres;
    } tally;
} peer_crowd;

static peer_crowd peer_crowd_create(const bench_map *map, uint32_t count)
{
    peer_crowd made = {.map = map, .mesh = mesh_for_detour(map->level, true), .count = count};
    made.peer = detour_peer_create(made.mesh);
    made.crowd = made.peer != NULL ? detour_crowd_create(made.peer, &map->body, count) : NULL;
    if (made.crowd == NULL) {
        give_up("%s: Detour cannot hold this mesh in one tile", map->name);
    }

    sk_random_seed(&made.random, 3, 0);
    made.positions = allocate(count, sizeof *made.positions);
    for (uint32_t i = 0; i < count; i++) {
        made.positions[i] = random_place(map, &made.random).position;
        detour_crowd_add(made.crowd, made.positions[i]);
    }
    return made;
}

static void peer_crowd_destroy(peer_crowd *agents)
{
    free(agents->positions);
    detour_crowd_destroy(agents->crowd);
    detour_peer_destroy(agents->peer);
    sk_level_destroy(agents->mesh);
}

static void look_after(peer_crowd *agents, uint32_t number)
{
    detour_agent agent = detour_crowd_get(agents->crowd, number);
    agents->tally.agent_steps++;
    agents->tally.with_path += agent.holds_path;
    agents->tally.metres += sk_flat_distance(agent.position, agents->positions[number]);
    agents->positions[number] = agent.position;

    sk_place goal;
    if (agent.needs_a_goal &&
        sk_level_locate(agents->mesh, random_place(agents->map, &agents->random).position, 1.0f,
                        SK_NONE, &goal)) {
        detour_crowd_send(agents->crowd, number, goal);
    }
}

/* Returns the mean time of an update. */
static double steer(peer_crowd *agents, uint32_t steps)
{
    double spent = 0.0;
    for (uint32_t step = 0; step < steps; step++) {
        for (uint32_t i = 0; i < agents->count; i++) {
            look_after(agents, i);
        }

        double began = thread_seconds();
        detour_crowd_update(agents->crowd, STEP_S);
        spent += thread_seconds() - began;
    }
    return spent / steps;
}

static void measure_on(bench_run *run, const bench_map *map)
{
    const bench_effort *effort = run->effort;
    json_t *row = report_row(&run->report, "crowd", map->name);

    bench_game *game = game_create(&(game_def){.map = map, .bots = effort->crowd});
    peer_crowd agents = peer_crowd_create(map, effort->crowd);
    game_warm_up(game, effort->warm_up_steps);
    steer(&agents, effort->warm_up_steps);
    memset(&agents.tally, 0, sizeof agents.tally);

    timings times = {0};
    while (times.count < effort->rounds) {
        double ours = game_play(game, effort->steps);
        add_round(&times, ours, steer(&agents, effort->steps));
    }

    outcome result = outcome_of(times);
    put(row, "speedup", result.ratio);
    put(row, "our_ms", result.first * 1e3);
    put(row, "detour_ms", result.second * 1e3);
    put_life(row, game_get_tally(game));
    put(row, "detour_path_share", agents.tally.with_path / agents.tally.agent_steps);
    put(row, "detour_metres", agents.tally.metres / (agents.tally.agent_steps * STEP_S));

    peer_crowd_destroy(&agents);
    game_destroy(game);
}

void measure_crowds(bench_run *run)
{
    for (uint32_t i = 0; i < run->map_count; i++) {
        measure_on(run, run->maps[i]);
    }
    report_mean(&run->report, "crowd_speedup", "crowd", "speedup");
}
