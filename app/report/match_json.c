#include "report/match_report.h"

#include <inttypes.h>

void add_figures_to_json(json_t *object, const figure *table, tally counts)
{
    for (const figure *row = table; row->name != NULL; row++) {
        double value = row->of(&counts);
        json_object_set_new(object, row->name,
                            row->is_whole ? json_integer((json_int_t)value)
                                          : to_json_number(value));
    }
}

/* Null for a bot, and for one who has left. */
static json_t *estimate_to_json(const match *game, const match_member *member)
{
    sk_skill_estimate found = {.size = sizeof found};
    if (sk_player_get_estimate(arena_world(game->arena), member->state.unit, &found) != SK_OK) {
        return json_null();
    }

    json_t *fields = json_object();
    json_object_set_new(fields, "skill", to_json_number(found.skill));
    json_object_set_new(fields, "certainty", to_json_number(found.certainty));
    json_object_set_new(fields, "matches", json_integer(found.matches));
    return fields;
}

static json_t *list_players(const match *game)
{
    json_t *players = json_array();

    for (uint32_t id = 0; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (!member->has_played) {
            continue;
        }

        bool is_bot = member->state.is_bot;
        json_t *player = json_object();
        json_object_set_new(player, "id", to_json_id(id));
        json_object_set_new(player, "name", to_json_text(member->unit.name));
        json_object_set_new(player, "team", json_integer(member->state.team));
        json_object_set_new(player, "group",
                            member->state.group != 0 ? json_integer(member->state.group)
                                                     : json_null());
        json_object_set_new(player, "bot", json_boolean(is_bot));
        json_object_set_new(player, "level",
                            is_bot ? json_integer(member->unit.player.bot_level) : json_null());
        json_object_set_new(player, "simulated", json_boolean(member->state.simulates_human));
        json_object_set_new(player, "displaced", json_boolean(member->displaced));
        json_object_set_new(player, "estimate", estimate_to_json(game, member));
        add_figures_to_json(player, figures, match_tally_member(game, id));
        json_array_append_new(players, player);
    }
    return players;
}

static json_t *list_teams(const match *game)
{
    json_t *teams = json_array();

    for (uint32_t number = 1; number <= ARENA_MAX_TEAMS; number++) {
        uint32_t size = match_team_size(game, number);
        if (size == 0) {
            continue;
        }

        json_t *team = json_object();
        json_object_set_new(team, "team", json_integer(number));
        json_object_set_new(team, "name", json_string(scenario_team_label(number).text));
        json_object_set_new(team, "players", json_integer(size));
        add_figures_to_json(team, figures, match_tally_team(game, number));
        json_array_append_new(teams, team);
    }
    return teams;
}

static json_t *list_groups(const match *game)
{
    json_t *groups = json_array();

    for (uint32_t key = 1; key <= game->plan->groups.count; key++) {
        const scenario_group *entry = &game->plan->groups.items[key - 1];
        json_t *group = json_object();
        json_object_set_new(group, "group", json_integer(key));
        json_object_set_new(group, "name", to_json_text(entry->name));
        json_object_set_new(group, "team", json_integer(entry->team));
        add_figures_to_json(group, figures, match_tally_group(game, key));
        json_array_append_new(groups, group);
    }
    return groups;
}

json_t *verdict_to_json(const verdict *result)
{
    json_t *entry = json_object();
    json_object_set_new(entry, "line", json_integer(result->line));
    json_object_set_new(entry, "met", json_boolean(result->is_met));
    json_object_set_new(entry, "expected", to_json_text(result->expected));
    json_object_set_new(entry, "happened", to_json_text(result->happened));
    return entry;
}

static json_t *list_verdicts(const match *game)
{
    json_t *verdicts = json_array();

    for (size_t index = 0; index < game->plan->expectations.count; index++) {
        verdict result = match_judge(game, index);
        json_array_append_new(verdicts, verdict_to_json(&result));
    }
    return verdicts;
}

/* Most readers of JSON would round a larger number. */
static json_t *seed_to_json(uint64_t seed)
{
    const uint64_t largest_exact = (uint64_t)1 << 53;
    return seed <= largest_exact ? json_integer((json_int_t)seed) : json_sprintf("%" PRIu64, seed);
}

json_t *start_result(const scenario *plan, uint64_t state_hash, double time_s, uint32_t bots)
{
    const char *mode = plan->siege != NULL ? "siege" : scenario_mode_name(plan->mode);
    json_t *result = json_object();

    json_object_set_new(result, "name", to_json_text(plan->name));
    json_object_set_new(result, "map", to_json_text(plan->map.name));
    json_object_set_new(result, "mode", json_string(mode));
    json_object_set_new(result, "seed", seed_to_json(plan->seed));
    json_object_set_new(result, "tick_rate", to_json_number(plan->tick_rate));
    json_object_set_new(result, "state_hash", to_json_hash(state_hash));
    json_object_set_new(result, "seconds", to_json_number(time_s));
    json_object_set_new(result, "bots", json_integer(bots));
    return result;
}

json_t *match_to_json(const match *game)
{
    json_t *result =
        start_result(game->plan, arena_hash(game->arena), game->time_s, match_bot_count(game));

    add_figures_to_json(result, figures, match_tally(game));
    json_object_set_new(result, "players", list_players(game));
    json_object_set_new(result, "teams", list_teams(game));
    json_object_set_new(result, "groups", list_groups(game));
    json_object_set_new(result, "expectations", list_verdicts(game));
    return result;
}
