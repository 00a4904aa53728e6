#include "objectives/teams.h"

actor *add_bot(stage *game, uint32_t team, float x, float z)
{
    actor *bot = stage_add_bot(game, x, z, NORTH);
    assert_ok(sk_unit_set_team(game->world, bot->unit, team));
    return bot;
}

actor *add_human(stage *game, uint32_t team, float x, float z)
{
    actor *human = stage_add_human(game, x, z);
    assert_ok(sk_unit_set_team(game->world, human->unit, team));
    return human;
}

sk_objective_def red_objective(uint32_t task, const char *role, float x, float z)
{
    sk_objective_def def;
    sk_objective_def_init(&def, sizeof def);
    def.team = RED;
    def.task = task;
    def.position = sk_v3(x, 0, z);
    strncpy(def.role, role, sizeof def.role - 1);
    return def;
}

sk_objective_id create_objective(stage *game, const sk_objective_def *def)
{
    sk_objective_id id = {0};
    assert_ok(sk_objective_create(game->world, def, &id));
    return id;
}

const char *role_of(const stage *game, const actor *bot)
{
    return sk_bot_role(game->world, bot->unit);
}

uint32_t count_role(const stage *game, const char *role)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < game->actor_count; i++) {
        count += strcmp(role_of(game, &game->actors[i]), role) == 0;
    }
    return count;
}

float distance_from(const actor *who, float x, float z)
{
    return sk_distance(who->state.position, sk_v3(x, 0, z));
}

float farthest_from(stage *game, const actor *bot, float x, float z, float seconds)
{
    float farthest = 0;
    for (long left = lroundf(seconds / game->step_s); left > 0; left--) {
        stage_step(game);
        farthest = sk_max(farthest, distance_from(bot, x, z));
    }
    return farthest;
}
