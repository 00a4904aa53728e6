#include "report/siege_report.h"

#include "match/clock.h"
#include "report/match_report.h"
#include "siege/story.h"

#include <inttypes.h>

static tally tally_unit(const siege *game, uint32_t id)
{
    if (id == game->def->attacker_count) {
        return (tally){.all.deaths = game->player.health <= 0.0f};
    }

    const uint32_t *deeds = game->attackers[id].deeds;
    return (tally){
        .all = {.kills = deeds[DEED_KILL], .shots = deeds[DEED_SHOT], .hits = deeds[DEED_HIT]},
        .doors_broken = deeds[DEED_DOOR],
        .ladders_built = deeds[DEED_LADDER],
        .reached_gold = deeds[DEED_GOLD],
    };
}

static tally tally_siege(const scenario *plan, const siege *game)
{
    tally sum = {0};
    for (uint32_t id = 0; id < plan->units.count; id++) {
        tally own = tally_unit(game, id);
        tally_add(&sum, &own);
    }
    return sum;
}

static json_t *list_players(const scenario *plan, const siege *game)
{
    json_t *players = json_array();

    for (uint32_t id = 0; id < plan->units.count; id++) {
        json_t *player = json_pack("{s:o, s:o, s:b}", "id", to_json_id(id), "name",
                                   to_json_text(plan->units.items[id].name), "bot",
                                   id < game->def->attacker_count);
        add_figures_to_json(player, siege_figures, tally_unit(game, id));
        json_array_append_new(players, player);
    }
    return players;
}

static json_t *list_verdicts(const scenario *plan, const siege *game)
{
    json_t *verdicts = json_array();

    for (size_t index = 0; index < plan->expectations.count; index++) {
        const scenario_expectation *expectation = &plan->expectations.items[index];
        uint32_t id = expectation->unit;
        verdict result =
            id == SK_NONE
                ? judge_tally(expectation, "the siege", tally_siege(plan, game))
                : judge_tally(expectation, plan->units.items[id].name, tally_unit(game, id));
        json_array_append_new(verdicts, verdict_to_json(&result));
    }
    return verdicts;
}

json_t *siege_to_json(const scenario *plan, const siege *game)
{
    double time_s = (double)clock_count_steps(plan) / plan->tick_rate;
    json_t *result = start_result(plan, siege_hash(game), time_s, game->def->attacker_count);

    add_figures_to_json(result, siege_figures, tally_siege(plan, game));
    json_object_set_new(result, "players", list_players(plan, game));
    json_object_set_new(result, "expectations", list_verdicts(plan, game));
    return result;
}

void print_siege_summary(FILE *stream, const scenario *plan, const siege *game)
{
    tally total = tally_siege(plan, game);

    fputc('\n', stream);
    story_draw(stream, game);
    fprintf(stream, "\nAt the gold: %u of %u. Doors broken: %u. Ladders built: %u.\n",
            total.reached_gold, game->def->attacker_count, total.doors_broken, total.ladders_built);
    fprintf(stream, "Shots: %u. Hits: %u. Kills: %u. State hash: %016" PRIx64 "\n", total.all.shots,
            total.all.hits, total.all.kills, siege_hash(game));
}
