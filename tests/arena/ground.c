#include "arena/ground.h"

const float test_rates[RATE_COUNT] = {10, 20, 60, 144, 240};

ground lay_ground(float hz)
{
    ground place = {.def = arena_def_default(), .hz = hz};
    place.def.max_players = 8;

    assert_ok(sk_level_builder_create(NULL, NULL, &place.builder));
    add_block(&place, sk_v3(-100, -1, -100), sk_v3(100, 0, 100));
    return place;
}

void add_block(ground *place, sk_vec3 min, sk_vec3 max)
{
    assert_ok(sk_level_add_box(place->builder, min, max, SK_MASK_SOLID, SK_NONE));
}

void add_volume(ground *place, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 vector)
{
    sk_volume volume = {sizeof volume, kind, min, max, vector, .yaw = WEST, .damage = 40};
    assert_ok(sk_level_add_volume(place->builder, &volume, NULL, 0));
}

void add_mover(ground *place, uint32_t kind, sk_vec3 min, sk_vec3 max, sk_vec3 travel,
               sk_vec3 margin)
{
    sk_mover mover;
    sk_mover_init(&mover, sizeof mover);
    mover.kind = kind;
    mover.travel = travel;
    mover.trigger_min = sk_sub(min, margin);
    mover.trigger_max = sk_add(max, margin);

    assert_ok(sk_level_add_mover(place->builder, &mover));
    assert_ok(sk_level_add_box(place->builder, min, max, SK_MASK_SOLID, 0));
}

void add_spawn(ground *place, sk_vec3 position)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.position = position;
    assert_ok(sk_level_add_point(place->builder, &point));
}

void start_match(ground *place)
{
    if (place->level == NULL) {
        assert_ok(sk_level_build(place->builder, &place->level, NULL));
    }
    place->def.level = place->level;
    assert_ok(arena_create(&place->def, &place->match, NULL));
}

void clear_ground(ground *place)
{
    arena_destroy(place->match);
    sk_level_destroy(place->level);
    sk_level_builder_destroy(place->builder);
}

arena_player_def scripted(sk_vec3 start)
{
    arena_player_def def = arena_player_def_default();
    def.is_bot = false;
    def.has_start = true;
    def.start = start;
    def.yaw = EAST;
    def.health = 100;
    return def;
}

uint32_t join(ground *place, arena_player_def def)
{
    uint32_t player = SK_NONE;
    assert_ok(arena_add_player(place->match, &def, &player, NULL));
    return player;
}

void press(ground *place, uint32_t player, sk_input input)
{
    input.weapon = SK_NONE;
    assert_ok(arena_set_input(place->match, player, &input));
}

void tick(ground *place)
{
    assert_ok(arena_step(place->match, 1.0f / place->hz));

    for (arena_event event; arena_next_event(place->match, &event);) {
        place->event_counts[event.kind]++;
        place->last[event.kind] = event;
    }
}

void play(ground *place, float seconds)
{
    for (long left = lroundf(seconds * place->hz); left > 0; left--) {
        tick(place);
    }
}

arena_player look_at(const ground *place, uint32_t player)
{
    arena_player state;
    require(arena_get_player(place->match, player, &state));
    return state;
}
