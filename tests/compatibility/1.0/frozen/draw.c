/* Draws a level and a bot's mind as an SVG picture, seen from above: example_draw > bot.svg */
#include <skirmish/skirmish.h>

#include <stdio.h>

/* An engine would call its own debug lines here. */
static void draw_line(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *file)
{
    fprintf(file, "<polyline stroke='#%06x' points='", (unsigned)ink->colour);
    for (uint32_t i = 0; i < count; i++) {
        fprintf(file, "%.2f,%.2f ", points[i].x, points[i].z);
    }
    fprintf(file, "'/>\n");
}

static sk_level *build_floor(void)
{
    const sk_vec3 corners[] = {{-15, 0, -15}, {-15, 0, 15}, {15, 0, 15}, {15, 0, -15}};
    sk_level_builder *builder;
    sk_level *level = NULL;
    sk_level_builder_create(NULL, NULL, &builder);
    sk_level_add_polygon(builder, corners, 4, SK_AREA_GROUND);
    sk_level_build(builder, &level, NULL);
    sk_level_builder_destroy(builder);
    return level;
}

static sk_unit_id add_unit(sk_world *world, sk_vec3 position)
{
    sk_unit_id unit;
    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = position;
    sk_unit_create(world, NULL, &unit);
    sk_unit_set_state(world, unit, &state);
    return unit;
}

int main(void)
{
    sk_level *level = build_floor();
    sk_world_def def;
    sk_world *world;
    sk_world_def_init(&def, sizeof def);
    def.level = level;
    if (sk_world_create(&def, &world, NULL) != SK_OK) {
        return 1;
    }

    add_unit(world, sk_v3(4, 0, -8));
    sk_bot_create(world, add_unit(world, sk_v3(0, 0, 10)), NULL);
    for (int tick = 0; tick < 20; tick++) {
        sk_world_step(world, 0.05f);
    }

    sk_drawer drawer;
    sk_drawer_init(&drawer, sizeof drawer);
    drawer.line = draw_line;
    drawer.user = stdout;

    puts("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-16 -16 32 32' fill='none'"
         " stroke-width='0.1' style='background: black'>");
    bool drew = sk_level_draw(level, &drawer) == SK_OK && sk_world_draw(world, &drawer) == SK_OK;
    puts("</svg>");

    sk_world_destroy(world);
    sk_level_destroy(level);
    return drew ? 0 : 1;
}
