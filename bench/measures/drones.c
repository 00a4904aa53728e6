/* drone_step_ns: drones hunt soldiers and vehicles that move about the outdoor map. A drone that
 * has ended is replaced. */
#include "measures/measures.h"

#include <skirmish/drones.h>

#define DRONES 32
#define TARGETS 128
#define TARGETS_A_VEHICLE 8
#define LAUNCH_HEIGHT_M 40.0f
#define TARGET_SPEED 3.0f
#define STEPS_A_ROUND_FACTOR 20

typedef struct target {
    sk_unit_id unit;
    sk_place place;
    float yaw;
} target;

typedef struct hunt {
    const bench_map *map;
    sk_world *world;
    sk_random random;
    target targets[TARGETS];
    sk_unit_id drones[DRONES];
    uint32_t marking; /* steps of drones that had a target */
    uint32_t hits;
} hunt;

static void add_target(hunt *self, target *made, bool is_vehicle)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = 2;
    def.traits = SK_TRAIT_SCRIPTED;
    if (is_vehicle) {
        def.kind = SK_KIND_VEHICLE;
        def.traits = SK_TRAIT_TRACKED;
        def.radius = 1.8f;
        def.height = 2.4f;
        def.length = 7.0f;
        def.plating = 1.0f;
    }
    assert_ok(sk_unit_create(self->world, &def, &made->unit));
    made->place = random_place(self->map, &self->random);
    made->yaw = sk_random_between(&self->random, -SK_PI, SK_PI);
}

static void move_target(hunt *self, target *one)
{
    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.yaw = one->yaw;
    state.velocity = sk_scale(sk_direction(one->yaw, 0.0f), TARGET_SPEED);

    sk_place from = one->place;
    if (!sk_level_walk(self->map->level, &from,
                       sk_add_scaled(from.position, state.velocity, STEP_S), &one->place)) {
        one->yaw = sk_random_between(&self->random, -SK_PI, SK_PI);
    }
    state.position = one->place.position;
    assert_ok(sk_unit_set_state(self->world, one->unit, &state));
}

static void launch(hunt *self, uint32_t number)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = 1;
    def.kind = SK_KIND_DRONE;
    def.traits = number % 2 == 0 ? SK_TRAIT_ANTI_TANK : 0;

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = sk_raised(random_place(self->map, &self->random).position, LAUNCH_HEIGHT_M);

    assert_ok(sk_unit_create(self->world, &def, &self->drones[number]));
    assert_ok(sk_unit_set_state(self->world, self->drones[number], &state));
    assert_ok(sk_drone_create(self->world, self->drones[number], NULL));
}

static void replace_the_ended(hunt *self)
{
    sk_drone_end end = {.size = sizeof end};
    while (sk_world_next_drone_end(self->world, &end)) {
        self->hits += end.outcome != SK_DRONE_EXPIRED;
        assert_ok(sk_unit_destroy(self->world, end.drone));

        for (uint32_t i = 0; i < DRONES; i++) {
            if (self->drones[i].slot == end.drone.slot) {
                launch(self, i);
                break;
            }
        }
    }
}

static double time_step(hunt *self)
{
    for (uint32_t i = 0; i < TARGETS; i++) {
        move_target(self, &self->targets[i]);
    }

    double began = thread_seconds();
    sk_world_step(self->world, STEP_S);
    for (uint32_t i = 0; i < DRONES; i++) {
        sk_drone_state state = {.size = sizeof state};
        sk_drone_get_state(self->world, self->drones[i], &state);
        self->marking += !sk_unit_is_nobody(state.target);
    }
    double spent = thread_seconds() - began;

    replace_the_ended(self);
    return spent;
}

void measure_drones(bench_run *run)
{
    hunt self = {.map = run->outdoors};
    sk_random_seed(&self.random, 6, 0);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = self.map->level;
    def.max_units = DRONES + TARGETS;
    assert_ok(sk_world_create(&def, &self.world, NULL));

    for (uint32_t i = 0; i < TARGETS; i++) {
        add_target(&self, &self.targets[i], i % TARGETS_A_VEHICLE == 0);
    }
    for (uint32_t i = 0; i < DRONES; i++) {
        launch(&self, i);
    }

    uint32_t rounds = run->effort->rounds;
    uint32_t steps = STEPS_A_ROUND_FACTOR * run->effort->steps;
    double times[MAX_ROUNDS] = {0};
    for (uint32_t i = 0; i < rounds * steps; i++) {
        times[i / steps] += time_step(&self) / (steps * DRONES);
    }
    put(run->report.keys, "drone_step_ns", median(times, rounds) * 1e9);

    json_t *row = report_row(&run->report, "drones", self.map->name);
    put(row, "target_share", (double)self.marking / (rounds * steps * DRONES));
    put(row, "attacks", self.hits);
    sk_world_destroy(self.world);
}
