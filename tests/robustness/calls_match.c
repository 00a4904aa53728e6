/* What a game mode uses: pickups, objectives, flags, the director and backfill. */
#include "caller.h"

/* Ids are guessed, so some are live, some stale and some were never given. */
#define AN_ID(type, slots) ((type){a_whole(slots), 1 + (chance(0.7f) ? 0 : a_whole(3))})

static const sk_pickup_def *a_pickup_def(void)
{
    DEFAULT(sk_pickup_def, def);
    def.kind = below(SK_PICKUP_BOOST + 1);
    def.position = a_spot();
    def.weapon = def.kind == SK_PICKUP_WEAPON || def.kind == SK_PICKUP_AMMO ? below(6) : SK_NONE;
    def.respawn_s = a_number(0.0f, 20.0f);
    return IN(def);
}

static const sk_objective_def *an_objective_def(void)
{
    DEFAULT(sk_objective_def, def);
    def.team = below(3);
    def.task = below(SK_TASK_HUNT + 1);
    def.pressing = below(SK_PRESSING_OVER_FIGHT + 1);
    def.position = a_spot();
    def.radius = a_number(1.0f, 20.0f);
    def.unit = def.task >= SK_TASK_ESCORT ? a_unit() : (sk_unit_id){0};
    def.assignee = chance(0.2f) ? a_unit() : (sk_unit_id){0};
    def.share = between(0.0f, 1.0f);
    memset(def.role, 'a', spoils() ? sizeof def.role : 1);
    return IN(def);
}

static const sk_flag_def *a_flag_def(void)
{
    DEFAULT(sk_flag_def, def);
    def.team = 1 + below(3);
    def.home = a_spot();
    return IN(def);
}

static sk_objective_id an_objective(void)
{
    return a_flag() ? USE(sk_bot_objective, a_world(), a_unit()) : AN_ID(sk_objective_id, 4);
}

static const sk_skill_estimate *an_estimate(void)
{
    DEFAULT(sk_skill_estimate, estimate);
    estimate.skill = between(0.0f, 1.0f);
    estimate.certainty = between(0.0f, 1.0f);
    estimate.matches = below(10);
    return IN(estimate);
}

static sk_unit_id a_human(void)
{
    return a_flag() ? sk_unit_find(game.world, 10) : a_unit();
}

static void read_director(void)
{
    sk_skill_estimate estimate;
    sk_skill_change change;
    CALL(sk_player_get_estimate, a_world(), a_human(), OUT(estimate));
    USE(sk_director_next_change, a_world(), OUT(change));
    FINITE(estimate.skill, estimate.certainty, estimate.kill_rate, change.kill_rate, change.lead);
}

static const sk_backfill_def *a_backfill_def(void)
{
    const char **names = scratch(2 * sizeof *names);
    names[0] = a_text("Heron");
    names[1] = a_text("Otter");

    DEFAULT(sk_backfill_def, def);
    def.room_size = 8 + below(8);
    def.team_count = below(4);
    def.names = OR_NULL(names);
    def.name_count = spoils() ? UINT32_MAX : below(3);
    return IN_UP_TO(def, name_count);
}

/* It must come to an end. */
static void backfill(void)
{
    uint32_t count = 0;
    for (sk_backfill_request next; USE(sk_backfill_next_request, a_world(), OUT(next));) {
        EXPECT(count++ < 10000);
        if (next.kind == SK_BACKFILL_JOIN) {
            remember_unit(next.unit);
            CALL(sk_unit_set_state, game.world, next.unit, a_state());
        }
    }
}

void match_rows(turn *now)
{
    TRY(4, sk_pickup_create, a_world(), a_pickup_def(), ROOM(sk_pickup_id, 1));
    TRY(2, sk_pickup_destroy, a_world(), AN_ID(sk_pickup_id, 3));
    TRY(2, sk_pickup_set_active, a_world(), AN_ID(sk_pickup_id, 3), a_flag());

    TRY(4, sk_objective_create, a_world(), an_objective_def(), ROOM(sk_objective_id, 1));
    TRY(2, sk_objective_set, a_world(), an_objective(), an_objective_def());
    TRY(2, sk_objective_get, a_world(), an_objective(), RESULT(sk_objective_def));
    TRY(2, sk_objective_destroy, a_world(), an_objective());

    TRY(4, sk_flag_create, a_world(), a_flag_def(), ROOM(sk_flag_id, 1));
    TRY(2, sk_flag_destroy, a_world(), AN_ID(sk_flag_id, 2));
    TRY(2, sk_flag_set_home, a_world(), AN_ID(sk_flag_id, 2));
    TRY(3, sk_flag_set_carried, a_world(), AN_ID(sk_flag_id, 2), a_unit());
    TRY(2, sk_flag_set_dropped, a_world(), AN_ID(sk_flag_id, 2), a_spot());

    TRY(3, sk_director_start, a_world());
    TRY(1, sk_director_stop, a_world());
    TRY(1, sk_director_pin_bot, a_world(), a_unit(), a_flag());
    TRY(1, sk_director_pin_team, a_world(), a_whole(4), a_flag());
    TRY(2, sk_player_set_estimate, a_world(), a_human(), an_estimate());
    RUN(2, read_director);

    TRY(2, sk_backfill_start, a_world(), a_backfill_def());
    TRY(1, sk_backfill_stop, a_world());
    ASK(1, sk_backfill_team_for_human, a_world());
    RUN(3, backfill);
}
