/* An anti-tank drone meets a tank head-on. There is no level, so nothing blocks a ray. */
#include <skirmish/skirmish.h>

#include <stdio.h>

#define STEP_S 0.05f

int main(void)
{
    sk_world *world;
    if (sk_world_create(NULL, &world, NULL) != SK_OK) {
        return 1;
    }

    sk_unit_id drone;
    sk_unit_def def;
    sk_unit_state state;
    sk_unit_def_init(&def, sizeof def);
    sk_unit_state_init(&state, sizeof state);
    def.team = 1;
    def.kind = SK_KIND_DRONE;
    def.traits = SK_TRAIT_ANTI_TANK;
    state.position = sk_v3(0, 40, -400);
    sk_unit_create(world, &def, &drone);
    sk_unit_set_state(world, drone, &state);
    sk_drone_create(world, drone, NULL);

    sk_unit_id tank;
    def.team = 2;
    def.kind = SK_KIND_VEHICLE;
    def.traits = SK_TRAIT_TRACKED;
    def.radius = 1.8f;
    def.height = 2.4f;
    def.length = 7.0f;
    def.plating = 1.0f;
    state.position = sk_v3(0, 0, 0);
    state.velocity = sk_v3(0, 0, -8);
    sk_unit_create(world, &def, &tank);

    sk_drone_end end = {.size = sizeof end};
    while (!sk_world_next_drone_end(world, &end)) {
        sk_unit_set_state(world, tank, &state);
        sk_world_step(world, STEP_S);
        state.position = sk_add_scaled(state.position, state.velocity, STEP_S);
        /* Here a game would draw the drone, from sk_drone_get_state. */
    }
    sk_world_destroy(world);

    if (end.outcome != SK_DRONE_STRUCK) {
        return 1;
    }
    const char *const faces[] = {"front", "side", "rear", "top"};
    printf("The drone struck the tank's %s.\n", faces[end.face]);
    return 0;
}
