/* Equal squads fight in the arena, one with tactics and one without. Each seed draws a site in the
 * valley, a size and a pair of orders, and is played twice, with the tactics on either side. */
#include "import/shapes.h"
#include "support/testing.h"

#include <arena/arena.h>
#include <skirmish/bake.h>
#include <skirmish/skirmish.h>

#define FIRST_SEED 1001U
#define SEEDS 60U

#define STEP_S 0.05f
#define LIMIT_S 300.0
#define GAP_M 5.0f

typedef struct fight {
    arena_match *match;
    uint32_t size; /* of each squad; team 1 has the first players */
} fight;

static sk_level *valley;

static int bake_valley(__attribute__((unused)) void **state)
{
    skk_yaml *root = NULL;
    assert_ok(skk_yaml_open(VALLEY_PATH, &root, NULL));
    sk_level *geometry = skk_shapes_import(skk_yaml_need(root, "map"), NULL);
    assert_ok(sk_bake_cached(geometry, NULL, &valley, NULL, NULL));

    sk_level_destroy(geometry);
    skk_yaml_close(root);
    return 0;
}

static int destroy_valley(__attribute__((unused)) void **state)
{
    sk_level_destroy(valley);
    return 0;
}

static sk_vec3 footing_at(sk_vec3 point)
{
    sk_place place;
    require(sk_level_ground_at(valley, point.x, point.z, &point));
    require(sk_level_locate(valley, point, 20.0f, SK_NONE, &place));
    return sk_raised(place.position, 0.4f);
}

static void add_soldiers(const fight *game, uint32_t team, sk_vec3 home, sk_vec3 enemy)
{
    for (uint32_t i = 0; i < game->size; i++) {
        arena_player_def def = arena_player_def_default();
        def.team = team;
        def.group = team;
        def.has_start = true;
        def.start = footing_at(sk_add(home, sk_v3(0.0f, 0.0f, (float)i * GAP_M)));
        def.yaw = sk_yaw_of(sk_sub(enemy, home));
        def.weapons = 1U << ARENA_RIFLE;
        def.gadgets = 1U << ARENA_SMOKE_SCREEN;
        def.health = 100.0f;
        def.respawns = false;

        uint32_t number;
        assert_ok(arena_add_player(game->match, &def, &number, NULL));
    }
}

static void form_squad(const fight *game, uint32_t team, bool has_tactics, bool attacks,
                       sk_vec3 enemy)
{
    sk_squad_def def;
    sk_squad_def_init(&def, sizeof def);
    def.group = team;
    def.abilities = has_tactics ? (uint32_t)SK_SQUAD_TACTICS : 0U;
    assert_ok(sk_squad_create(arena_world(game->match), &def));

    if (attacks) {
        sk_order order;
        sk_order_init(&order, sizeof order);
        order.kind = SK_ORDER_ATTACK;
        order.point_count = 1;
        order.points[0] = footing_at(enemy);
        assert_ok(sk_squad_give_order(arena_world(game->match), team, &order));
    }
}

static fight start_fight(uint32_t seed, uint32_t team_with_tactics)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    assert_ok(sk_tuning_set(tuning, "senses.sight_range", 400.0f, NULL));

    arena_def def = arena_def_default();
    def.level = valley;
    def.tuning = tuning;
    def.seed = seed;
    def.max_players = 16;
    def.mode = ARENA_TEAM_DEATHMATCH;
    def.friendly_fire = true;
    def.level_pickups = false;

    sk_random random;
    sk_random_seed(&random, seed, 0);
    fight game = {.size = 6 + sk_random_below(&random, 3)};
    assert_ok(arena_create(&def, &game.match, NULL));
    sk_tuning_destroy(tuning);

    float z = sk_random_between(&random, -600.0f, 600.0f);
    float half_gap = sk_random_between(&random, 100.0f, 225.0f);
    const sk_vec3 homes[] = {{-half_gap, 0.0f, z}, {half_gap, 0.0f, z}};

    /* One team holds against the other's attack, or with 0 both attack. */
    uint32_t holder = seed % 3;
    for (uint32_t team = 1; team <= 2; team++) {
        add_soldiers(&game, team, homes[team - 1], homes[2 - team]);
        form_squad(&game, team, team == team_with_tactics, team != holder, homes[2 - team]);
    }
    return game;
}

static uint32_t survivors(const fight *game, uint32_t team)
{
    uint32_t count = 0;
    arena_player player;
    for (uint32_t i = 0; arena_get_player(game->match, i, &player); i++) {
        count += player.team == team && player.figures.deaths == 0;
    }
    return count;
}

static bool is_over(const fight *game)
{
    return survivors(game, 1) == 0 || survivors(game, 2) == 0 ||
           arena_get_info(game->match).seconds >= LIMIT_S;
}

/* Only the last squad standing wins: running out of time does not. */
static bool tactics_win(uint32_t seed, uint32_t team)
{
    fight game = start_fight(seed, team);
    while (!is_over(&game)) {
        assert_ok(arena_step(game.match, STEP_S));
    }

    bool won = survivors(&game, team) > 0 && survivors(&game, 3 - team) == 0;
    arena_destroy(game.match);
    return won;
}

TEST(a_squad_with_tactics_beats_an_equal_one_without)
{
    uint32_t wins = 0;
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        wins += tactics_win(seed, 1);
        wins += tactics_win(seed, 2);
    }

    print_message("tactics won %u of %u fights\n", wins, 2 * SEEDS);
    assert_between(wins / (2.0 * SEEDS), 0.7, 1.0);
}

TEST(a_squad_crosses_the_whole_valley_together)
{
    const sk_vec3 goal = {900.0f, 0.0f, 500.0f};
    const sk_vec3 start = {-900.0f, 0.0f, -500.0f};

    arena_def def = arena_def_default();
    def.level = valley;
    fight game = {.size = 8};
    assert_ok(arena_create(&def, &game.match, NULL));
    add_soldiers(&game, 1, start, goal);
    form_squad(&game, 1, true, true, goal);

    while (arena_get_info(game.match).seconds < 560.0) {
        assert_ok(arena_step(game.match, STEP_S));
    }

    arena_player member;
    for (uint32_t i = 0; arena_get_player(game.match, i, &member); i++) {
        assert_between(sk_flat_distance(member.position, goal), 0, 25);
    }
    arena_destroy(game.match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_squad_with_tactics_beats_an_equal_one_without),
        cmocka_unit_test(a_squad_crosses_the_whole_valley_together),
    };
    return cmocka_run_group_tests(tests, bake_valley, destroy_valley);
}
