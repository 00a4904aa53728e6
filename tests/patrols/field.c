#include "field.h"

#include <skirmish/bake.h>
#include <skirmish/import.h>

#include <stdio.h>

sk_level *bake_shapes(const char *shapes)
{
    sk_level *geometry;
    sk_level *level = NULL;
    sk_error error;
    if (sk_import_shapes(shapes, strlen(shapes), "field.yaml", NULL, &geometry, &error) != SK_OK ||
        sk_bake(geometry, NULL, &level, &error) != SK_OK) {
        fail_at(__FILE__, __LINE__, "%s", error.message);
    }
    sk_level_destroy(geometry);
    return level;
}

field open_field(sk_level *level)
{
    field game = {.level = level};
    arena_def def = arena_def_default();
    def.level = level;
    def.level_pickups = false;
    assert_ok(arena_create(&def, &game.match, NULL));
    game.world = arena_world(game.match);
    return game;
}

void close_field(field *game)
{
    arena_destroy(game->match);
    sk_level_destroy(game->level);
}

uint32_t add_player(field *game, sk_vec3 start, bool is_bot)
{
    arena_player_def def = arena_player_def_default();
    def.is_bot = is_bot;
    def.team = 1;
    def.has_start = true;
    def.start = start;

    uint32_t player;
    assert_ok(arena_add_player(game->match, &def, &player, NULL));
    return player;
}

void tick(field *game)
{
    assert_ok(arena_step(game->match, FIELD_STEP_S));
    game->seconds += FIELD_STEP_S;
}

arena_player player_of(const field *game, uint32_t player)
{
    arena_player found;
    require(arena_get_player(game->match, player, &found));
    return found;
}

float time_to_reach(field *game, uint32_t player, sk_vec3 spot, float limit_s)
{
    float start = game->seconds;
    while (sk_distance(player_of(game, player).position, spot) > 2.0f) {
        if (game->seconds - start > limit_s) {
            return INFINITY;
        }
        tick(game);
    }
    return game->seconds - start;
}

uint32_t place_waypoint(sk_world *world, sk_vec3 position, const char *sets)
{
    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position = position;
    snprintf(waypoint.sets, sizeof waypoint.sets, "%s", sets);

    uint32_t index;
    assert_ok(sk_waypoint_create(world, &waypoint, &index));
    return index;
}
