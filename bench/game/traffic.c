/* The calls of one step on the library. These are what is timed. */
#include "game/state.h"

#include <skirmish/reports.h>
#include <skirmish/squads.h>

void post(bench_game *game, game_news news)
{
    if (game->news_count == game->news_capacity) {
        game->news_capacity = 2 * game->news_capacity + 64;
        game_news *larger = realloc(game->news, game->news_capacity * sizeof *larger);
        if (larger == NULL) {
            give_up("out of memory");
        }
        game->news = larger;
    }
    game->news[game->news_count++] = news;
}

static void enrol(bench_game *game, game_bot *bot)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = bot->team;
    if (game->def.squad_size > 0) {
        def.group = 1 + number_of(game, bot) / game->def.squad_size;
    }

    assert_ok(sk_unit_create(game->world, &def, &bot->unit));
    assert_ok(sk_bot_create(game->world, bot->unit, NULL));
}

void game_enrol(bench_game *game)
{
    while (game->known_count < game->bot_count) {
        enrol(game, &game->bots[game->known_count++]);
    }
    while (game->known_count > game->bot_count) {
        assert_ok(sk_unit_destroy(game->world, game->bots[--game->known_count].unit));
    }
}

static void report_bot(sk_world *world, game_bot *bot)
{
    require(sk_unit_set_state(world, bot->unit, &bot->state) == SK_OK);

    game_gear *gear = &bot->gear;
    for (uint32_t weapon = 0; gear->unreported >> weapon != 0; weapon++) {
        uint32_t bit = 1U << weapon;
        if (gear->unreported & gear->carried & bit) {
            sk_unit_give_weapon(world, bot->unit, weapon, gear->loaded[weapon],
                                gear->reserve[weapon]);
        } else if (gear->unreported & bit) {
            sk_unit_take_weapon(world, bot->unit, weapon);
        }
    }
    gear->unreported = 0;
}

static void report_news(const bench_game *game, const game_news *news)
{
    sk_world *world = game->world;
    const game_bot *bot = &game->bots[news->bot];

    switch (news->kind) {
    case NEWS_SOUND:
        sk_report_sound(world, bot->unit, bot->state.position, news->amount);
        break;
    case NEWS_SHOT:
        sk_report_shot(world, bot->unit, news->other, false);
        break;
    case NEWS_HIT:
        sk_report_hit(world, bot->unit, game->bots[news->other].unit, news->amount);
        break;
    case NEWS_SMOKE:
        sk_report_smoke(world, game->smokes[news->other].centre, SMOKE_RADIUS_M,
                        game->smokes[news->other].left_s);
        break;
    case NEWS_PICKUP:
        sk_pickup_set_active(world, game->pickups[news->other].id,
                             game->pickups[news->other].away_s <= 0.0f);
        break;
    }
}

static void report_things(bench_game *game)
{
    for (uint32_t i = 0; i < game->news_count; i++) {
        report_news(game, &game->news[i]);
    }
    game->news_count = 0;

    for (uint32_t i = 0; i < game->shell_count; i++) {
        const game_shell *shell = &game->shells[i];
        if (game->weapons[shell->weapon].blast_radius > 0.0f) {
            sk_report_projectile(game->world, game->bots[shell->owner].unit, shell->weapon,
                                 shell->position, shell->velocity);
        }
    }
    for (uint32_t i = 0; i < game->map->info.mover_count; i++) {
        sk_report_mover(game->world, i, game->mover_offsets[i]);
    }
}

static void ask_who_sleeps(bench_game *game)
{
    uint32_t size = game->def.squad_size;
    for (uint32_t first = 0; size > 0 && first < game->bot_count; first += size) {
        sk_squad_info info = {.size = sizeof info};
        sk_squad_get_info(game->world, 1 + first / size, &info);

        for (uint32_t i = first; i < first + size && i < game->bot_count; i++) {
            game->bots[i].is_asleep = info.detail == SK_DETAIL_ASLEEP;
        }
    }
}

static bool is_left_alone(const bench_game *game, const game_bot *bot)
{
    return bot->is_asleep && !game->def.reports_sleepers;
}

void exchange(bench_game *game)
{
    game_enrol(game);
    for (uint32_t i = 0; i < game->bot_count; i++) {
        if (!is_left_alone(game, &game->bots[i])) {
            report_bot(game->world, &game->bots[i]);
        }
    }
    report_things(game);

    assert_ok(sk_world_step(game->world, STEP_S));

    ask_who_sleeps(game);
    for (uint32_t i = 0; i < game->bot_count; i++) {
        game_bot *bot = &game->bots[i];
        if (!is_left_alone(game, bot) && is_alive(bot)) {
            sk_bot_get_input(game->world, bot->unit, &bot->input);
        }
    }
}
