#include "siege/story.h"

#include "siege/actions.h"

static const char *const LEGEND[] = {
    "a attacker   P player   $ gold",
    "# wall       H ladder   ~ moat",
    "D door       / broken door",
};

static const char *const LANE_NAMES[] = {
    [LANE_MOVEMENT] = "the movement lane",
    [LANE_ACTION] = "the action lane",
    [LANE_MOVEMENT | LANE_ACTION] = "both lanes",
};

const char *story_verb(uint32_t what)
{
    static const char *const verbs[] = {
        [SK_HISTORY_STARTED] = "starts",  [SK_HISTORY_SUSPENDED] = "pauses",
        [SK_HISTORY_RESUMED] = "resumes", [SK_HISTORY_FINISHED] = "finishes",
        [SK_HISTORY_LAPSED] = "stops",    [SK_HISTORY_REMOVED] = "drops",
        [SK_HISTORY_NOTED] = "notes",
    };
    return verbs[what];
}

static int symbol_of(const siege *game, uint32_t cell)
{
    for (uint32_t index = 0; index < game->def->attacker_count; index++) {
        if (castle_cell_at(&game->fort, game->attackers[index].position) == cell) {
            return 'a';
        }
    }

    bool has_player =
        game->player.health > 0.0f && castle_cell_at(&game->fort, game->player.position) == cell;
    return has_player ? 'P' : game->fort.tiles[cell];
}

void story_draw(FILE *stream, const siege *game)
{
    for (uint32_t row = 0; row < game->fort.rows; row++) {
        fputs("  ", stream);
        for (uint32_t column = 0; column < game->fort.columns; column++) {
            fputc(symbol_of(game, row * CASTLE_MAX_SIDE + column), stream);
        }

        if (row < sizeof LEGEND / sizeof LEGEND[0]) {
            fprintf(stream, "    %s", LEGEND[row]);
        }
        fputc('\n', stream);
    }
}

static void tell_record(FILE *stream, const siege_attacker *attacker,
                        const sk_action_record *record)
{
    const siege *game = attacker->game;
    fprintf(stream, "%6.1f s  %-8s %-8s %s", game->time_s, attacker->name, story_verb(record->kind),
            sk_action_type_name(game->registry, record->type));

    if (record->kind == SK_HISTORY_SUSPENDED) {
        fprintf(stream, ": \"%s\" takes %s",
                sk_action_type_name(game->registry, record->blocker_type),
                LANE_NAMES[record->lanes]);
    } else if (record->why[0] != '\0') {
        fprintf(stream, ": %s", record->why);
    }
    fputc('\n', stream);
}

void story_tell_step(FILE *stream, const siege *game)
{
    for (uint32_t index = 0; index < game->def->attacker_count; index++) {
        const siege_attacker *attacker = &game->attackers[index];
        for (uint32_t record = 0; record < attacker->news_count; record++) {
            tell_record(stream, attacker, &attacker->news[record]);
        }
    }
}
