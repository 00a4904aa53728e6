/* Drawings of squads that fight in the arena. */
#include "sketch.h"

#include "match/match.h"

static const arena_event *find_lob(const match *game)
{
    for (size_t index = 0; index < game->events.count; index++) {
        if (game->events.items[index].kind == ARENA_EVENT_LOB) {
            return &game->events.items[index];
        }
    }
    return NULL;
}

TEST(a_lob_is_drawn_to_where_it_was_aimed_and_cover_is_drawn_too)
{
    scenario plan;
    match *game;
    sk_error error;
    assert_ok(scenario_open("dug-in", NULL, &plan, &error));
    assert_ok(match_create(&plan, 1, &game, &error));
    const sk_world *world = arena_world(game->arena);

    uint32_t covers = 0;
    while (find_lob(game) == NULL) {
        require(!match_is_over(game));
        assert_ok(match_step(game, &error));
        sketch_world(world, SK_LAYER_COVER);
        covers += sketch_count(SK_SHAPE_CIRCLE);
    }
    assert_true(covers > 0);

    const arena_event *lob = find_lob(game);
    sk_drawer drawer = sketch_begin(SK_LAYER_LOBS);
    drawer.unit = game->cast[lob->player].state.unit;
    assert_ok(sk_world_draw(world, &drawer));

    assert_int_equal(sketch_count(SK_SHAPE_ARC), 1);
    assert_at(sketch_get(SK_SHAPE_ARC, 0)->points[1], lob->end);
    assert_true(sketch_get(SK_SHAPE_ARC, 0)->extent > 0.0f);
    assert_near(sketch_get(SK_SHAPE_CIRCLE, 1)->extent, lob->amount, 0.001);

    match_destroy(game);
    scenario_close(&plan);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lob_is_drawn_to_where_it_was_aimed_and_cover_is_drawn_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
