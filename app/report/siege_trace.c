#include "report/siege_report.h"

#include "match/clock.h"
#include "siege/story.h"

static const char WEAPON[] = "bow";

enum {
    ATTACKING_TEAM = 1,
    DEFENDING_TEAM = 2
};

static json_t *describe_record(const siege *game, uint32_t id, const sk_action_record *record)
{
    const char *action = sk_action_type_name(game->registry, record->type);
    const char *blocker = sk_action_type_name(game->registry, record->blocker_type);

    return json_pack("{s:o, s:s, s:s, s:o, s:o}", "id", to_json_id(id), "action", action, "change",
                     story_verb(record->kind), "blocker", to_json_text(blocker), "why",
                     to_json_text(record->why));
}

static json_t *describe_deed(const siege *game, uint32_t id, siege_deed deed)
{
    if (deed == DEED_KILL) {
        return json_pack("{s:o, s:o, s:s, s:o}", "victim", to_json_id(game->def->attacker_count),
                         "killer", to_json_id(id), "cause", WEAPON, "pos",
                         to_json_position(game->player.position));
    }
    return json_pack("{s:o, s:s*, s:o}", "id", to_json_id(id), "weapon",
                     deed == DEED_SHOT ? WEAPON : NULL, "pos",
                     to_json_position(game->attackers[id].position));
}

static void write_news(trace *log, const siege *game, uint32_t id, double time_s)
{
    static const char *const events[DEED_COUNT] = {
        [DEED_SHOT] = "shot", [DEED_KILL] = "kill",     [DEED_DOOR] = "door",
        [DEED_GOLD] = "gold", [DEED_LADDER] = "ladder",
    };
    const siege_attacker *attacker = &game->attackers[id];

    for (uint32_t index = 0; index < attacker->news_count; index++) {
        trace_write(log, time_s, "action", describe_record(game, id, &attacker->news[index]));
    }
    for (siege_deed deed = 0; deed < DEED_COUNT; deed++) {
        if (attacker->just_did[deed] && events[deed] != NULL) {
            trace_write(log, time_s, events[deed], describe_deed(game, id, deed));
        }
    }
}

static json_t *describe_unit(const siege *game, uint32_t id)
{
    const siege_player *player = &game->player;
    if (id == game->def->attacker_count) {
        arena_player state = {.team = DEFENDING_TEAM,
                              .alive = player->health > 0.0f,
                              .position = player->position,
                              .yaw = player->yaw};
        json_t *fields = trace_describe_soldier(id, &state);
        json_object_set_new(fields, "health", to_json_number(player->health));
        return fields;
    }

    const siege_attacker *attacker = &game->attackers[id];
    arena_player state = {.team = ATTACKING_TEAM,
                          .alive = true,
                          .position = attacker->position,
                          .yaw = attacker->yaw};
    return trace_describe_soldier(id, &state);
}

void trace_siege_step(trace *log, const scenario *plan, const siege *game, double time_s)
{
    for (uint32_t id = 0; id < game->def->attacker_count; id++) {
        write_news(log, game, id, time_s);
    }

    if (!clock_take_sample(plan, time_s, log->interval_s, &log->next_sample_s)) {
        return;
    }
    for (uint32_t id = 0; id < plan->units.count; id++) {
        trace_write(log, time_s, "unit", describe_unit(game, id));
    }
}
