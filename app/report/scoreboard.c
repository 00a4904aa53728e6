#include "report/match_report.h"

#include <inttypes.h>

static const double PERCENT = 100.0;

enum {
    NARROWEST_NAMES = 12
};

static const char *const MODE_TITLES[] = {
    [ARENA_DEATHMATCH] = "deathmatch",
    [ARENA_TEAM_DEATHMATCH] = "team deathmatch",
    [ARENA_CAPTURE_THE_FLAG] = "capture the flag",
};

/* A row: one member, or a whole group. */
typedef struct standing {
    uint32_t id; /* the member, or the group's first */
    uint32_t group_size;
    tally counts;
} standing;

static int compare_standings(const void *first, const void *second)
{
    const standing *a = first;
    const standing *b = second;

    if (a->counts.all.captures != b->counts.all.captures) {
        return a->counts.all.captures > b->counts.all.captures ? -1 : 1;
    }
    if (a->counts.all.score != b->counts.all.score) {
        return a->counts.all.score > b->counts.all.score ? -1 : 1;
    }
    if (a->counts.all.deaths != b->counts.all.deaths) {
        return a->counts.all.deaths < b->counts.all.deaths ? -1 : 1;
    }
    return a->id < b->id ? -1 : 1;
}

/* printf pads by bytes, and a letter of UTF-8 may have several. */
static int count_letters(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += ((unsigned char)*text & 0xC0) != 0x80;
    }
    return count;
}

static const char *name_of_row(const match *game, uint32_t id)
{
    const scenario_unit *unit = &game->cast[id].unit;
    uint32_t group = unit->player.group;
    return group != 0 ? game->plan->groups.items[group - 1].name : unit->name;
}

static int width_of_names(const match *game)
{
    int width = NARROWEST_NAMES;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        int letters = count_letters(name_of_row(game, id));
        width = letters > width ? letters : width;
    }
    return width;
}

static void print_row(FILE *stream, const match *game, const standing *row, int width)
{
    static const char *const controls[] = {
        [CONTROL_DUMMY] = "dummy", [CONTROL_WALKER] = "walker", [CONTROL_VEHICLE] = "crewed",
        [CONTROL_CREW] = "crew",   [CONTROL_DRONE] = "drone",   [CONTROL_HUMAN] = "human"};
    const scenario_unit *unit = &game->cast[row->id].unit;
    const tally *counts = &row->counts;
    const char *name = name_of_row(game, row->id);
    fprintf(stream, "  %s%*s", name, width - count_letters(name), "");

    if (row->group_size > 0) {
        fprintf(stream, " %2u x %u", row->group_size, unit->player.bot_level);
    } else if (unit->player.simulates_human) {
        fprintf(stream, " sim %2u", unit->player.bot_level);
    } else if (unit->control == CONTROL_BOT) {
        fprintf(stream, " %6u", unit->player.bot_level);
    } else {
        fprintf(stream, " %6s", controls[unit->control]);
    }

    fprintf(stream, " %6d %6u %7u %8.0f%% %7.0f %8u", counts->all.score, counts->all.kills,
            counts->all.deaths, PERCENT * tally_accuracy(counts), counts->all.damage_dealt,
            counts->all.pickups);
}

/* A group has one row, and a crew has none beside its vehicle's. */
static size_t list_standings(const match *game, uint32_t team, standing *table)
{
    size_t count = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (!member->has_played || member->displaced || member->state.team != team ||
            member->unit.control == CONTROL_CREW) {
            continue;
        }

        uint32_t group = member->state.group;
        size_t row = group != 0 ? 0 : count;
        while (row < count && game->cast[table[row].id].state.group != group) {
            row++;
        }
        if (row == count) {
            table[count++] = (standing){.id = id};
        }

        tally own = match_tally_member(game, id);
        tally_add(&table[row].counts, &own);
        table[row].group_size += group != 0;
    }
    return count;
}

static void print_team(FILE *stream, const match *game, uint32_t team, standing *table)
{
    size_t count = list_standings(game, team, table);
    if (count == 0) {
        return;
    }
    qsort(table, count, sizeof *table, compare_standings);

    bool has_flags = game->plan->mode == ARENA_CAPTURE_THE_FLAG;
    if (team != SK_NO_TEAM) {
        arena_figures sum = match_tally_team(game, team).all;
        fprintf(stream, "%s: %d\n", scenario_team_label(team).text,
                has_flags ? (int32_t)sum.captures : sum.score);
    }

    int width = width_of_names(game);
    fprintf(stream, "  %-*s %6s %6s %6s %7s %9s %7s %8s%s\n", width, "Name", "Level", "Score",
            "Kills", "Deaths", "Accuracy", "Damage", "Pickups",
            has_flags ? " Captures Returns" : "");
    for (size_t row = 0; row < count; row++) {
        const tally *counts = &table[row].counts;
        print_row(stream, game, &table[row], width);
        if (has_flags) {
            fprintf(stream, " %8u %7u", counts->all.captures, counts->all.flags_returned);
        }
        fputc('\n', stream);
    }
    fputc('\n', stream);
}

void print_scoreboard(FILE *stream, const match *game)
{
    const scenario *plan = game->plan;
    fprintf(stream, "%s: %s, %g s, seed %" PRIu64 "\n\n", plan->name, MODE_TITLES[plan->mode],
            game->time_s, plan->seed);

    standing table[ARENA_MAX_PLAYERS];
    for (uint32_t team = SK_NO_TEAM; team <= ARENA_MAX_TEAMS; team++) {
        print_team(stream, game, team, table);
    }

    tally total = match_tally(game);
    fprintf(stream, "Kills: %u (%.2f a bot-minute). Deaths: %u (%u by the map, %u by own hand).\n",
            total.all.kills, tally_kills_per_bot_minute(&total), total.all.deaths,
            total.all.map_deaths, total.all.suicides);
    if (plan->groups.count > 0) {
        fprintf(stream, "Lobs: %u. Downed: %u.\n", total.all.lobs, total.all.downs);
    }
    fprintf(stream, "Stuck: %.2f%% of the bots' lives. State hash: %016" PRIx64 "\n",
            PERCENT * tally_stuck_share(&total), arena_hash(game->arena));
}
