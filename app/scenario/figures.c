#include "scenario/figures.h"

#include <string.h>

static const double SECONDS_PER_MINUTE = 60.0;

static void add_figures(arena_figures *sum, const arena_figures *more)
{
    sum->score += more->score;
    sum->kills += more->kills;
    sum->deaths += more->deaths;
    sum->map_deaths += more->map_deaths;
    sum->suicides += more->suicides;
    sum->team_kills += more->team_kills;
    sum->shots += more->shots;
    sum->hits += more->hits;
    sum->pickups += more->pickups;
    sum->show_shots += more->show_shots;
    sum->gadgets_used += more->gadgets_used;
    sum->flags_taken += more->flags_taken;
    sum->flags_returned += more->flags_returned;
    sum->lobs += more->lobs;
    sum->downs += more->downs;
    sum->captures += more->captures;
    sum->damage_dealt += more->damage_dealt;
    sum->damage_taken += more->damage_taken;
    sum->living_s += more->living_s;
    sum->stuck_s += more->stuck_s;
}

void tally_add(tally *sum, const tally *more)
{
    add_figures(&sum->all, &more->all);
    add_figures(&sum->of_bots, &more->of_bots);
    sum->bot_s += more->bot_s;
    sum->doors_broken += more->doors_broken;
    sum->ladders_built += more->ladders_built;
    sum->reached_gold += more->reached_gold;
}

static double ratio(double part, double whole)
{
    return whole > 0.0 ? part / whole : 0.0;
}

double tally_accuracy(const tally *counts)
{
    return ratio(counts->all.hits, counts->all.shots);
}

double tally_kills_per_bot_minute(const tally *counts)
{
    return ratio(counts->of_bots.kills, counts->bot_s / SECONDS_PER_MINUTE);
}

double tally_stuck_share(const tally *counts)
{
    return ratio(counts->of_bots.stuck_s, counts->of_bots.living_s);
}

#define DEFINE_GETTER(field)                       \
    static double get_##field(const tally *counts) \
    {                                              \
        return counts->all.field;                  \
    }

DEFINE_GETTER(score)
DEFINE_GETTER(kills)
DEFINE_GETTER(deaths)
DEFINE_GETTER(map_deaths)
DEFINE_GETTER(suicides)
DEFINE_GETTER(team_kills)
DEFINE_GETTER(shots)
DEFINE_GETTER(hits)
DEFINE_GETTER(pickups)
DEFINE_GETTER(show_shots)
DEFINE_GETTER(gadgets_used)
DEFINE_GETTER(flags_taken)
DEFINE_GETTER(flags_returned)
DEFINE_GETTER(captures)
DEFINE_GETTER(lobs)
DEFINE_GETTER(downs)
DEFINE_GETTER(damage_dealt)
DEFINE_GETTER(damage_taken)
DEFINE_GETTER(living_s)

const figure figures[] = {
    {"score", true, get_score},
    {"kills", true, get_kills},
    {"deaths", true, get_deaths},
    {"map_deaths", true, get_map_deaths},
    {"suicides", true, get_suicides},
    {"team_kills", true, get_team_kills},
    {"shots", true, get_shots},
    {"hits", true, get_hits},
    {"pickups", true, get_pickups},
    {"show_shots", true, get_show_shots},
    {"gadgets_used", true, get_gadgets_used},
    {"flags_taken", true, get_flags_taken},
    {"flags_returned", true, get_flags_returned},
    {"captures", true, get_captures},
    {"lobs", true, get_lobs},
    {"downs", true, get_downs},
    {"damage_dealt", false, get_damage_dealt},
    {"damage_taken", false, get_damage_taken},
    {"living_seconds", false, get_living_s},
    {"accuracy", false, tally_accuracy},
    {"kills_per_bot_minute", false, tally_kills_per_bot_minute},
    {"stuck_share", false, tally_stuck_share},
    {NULL, false, NULL},
};

static double get_doors_broken(const tally *counts)
{
    return counts->doors_broken;
}

static double get_ladders_built(const tally *counts)
{
    return counts->ladders_built;
}

static double get_reached_gold(const tally *counts)
{
    return counts->reached_gold;
}

const figure siege_figures[] = {
    {"kills", true, get_kills},
    {"deaths", true, get_deaths},
    {"shots", true, get_shots},
    {"hits", true, get_hits},
    {"doors_broken", true, get_doors_broken},
    {"ladders_built", true, get_ladders_built},
    {"reached_gold", true, get_reached_gold},
    {NULL, false, NULL},
};

const figure *figure_find(const char *name)
{
    for (const figure *row = figures; row->name != NULL; row++) {
        if (strcmp(row->name, name) == 0) {
            return row;
        }
    }
    return NULL;
}
