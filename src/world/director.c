/* The director's calls. */
#include "base/sized.h"
#include "director/ledger.h"
#include "world/checks.h"
#include "world/world.h"

static const sk_skill_estimate newcomer = {.skill = SKI_NEWCOMER_SKILL};

static ski_ledger open_ledger(sk_world *world)
{
    return ski_ledger_open(&world->director, &world->scene, &world->commons);
}

static sk_status switch_director(sk_world *world, bool on)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (on && !ski_director_reserve(&world->director, &world->allocator)) {
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for the director");
    }

    world->director.state.on = on;
    return SK_OK;
}

sk_status sk_director_start(sk_world *world)
{
    return switch_director(world, true);
}

sk_status sk_director_stop(sk_world *world)
{
    return switch_director(world, false);
}

sk_status sk_report_kill(sk_world *world, sk_unit_id victim, sk_unit_id killer)
{
    ski_unit *dead;
    sk_status status = ski_find_unit(world, victim, &dead);
    if (status != SK_OK) {
        return status;
    }

    /* A shell may land after the one who fired it has left. */
    ski_ledger ledger = open_ledger(world);
    ski_note_kill(&ledger, dead, ski_scene_unit(&world->scene, killer));
    return SK_OK;
}

static sk_status find_team(sk_world *world, uint32_t team, ski_team_record **out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    *out = ski_make_team_record(&world->director.state, team);
    if (*out == NULL) {
        ski_refuse(world, SK_FULL, "the director knows SK_MAX_DIRECTED_TEAMS teams already");
        return SK_FULL;
    }
    return SK_OK;
}

sk_status sk_report_score(sk_world *world, uint32_t team, float score, float worth)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (team == SK_NO_TEAM || !ski_is_number(score) || !ski_is_positive(worth)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the team, its score or its worth is out of range");
    }

    ski_team_record *record;
    status = find_team(world, team, &record);
    if (status == SK_OK) {
        ski_note_score(record, score * worth);
    }
    return status;
}

sk_status sk_director_pin_team(sk_world *world, uint32_t team, bool pinned)
{
    ski_team_record *record;
    sk_status status = find_team(world, team, &record);
    if (status == SK_OK) {
        record->pinned = pinned;
    }
    return status;
}

sk_status sk_director_pin_bot(sk_world *world, sk_unit_id bot, bool pinned)
{
    sk_mind *mind;
    sk_status status = ski_find_bot(world, bot, &mind);
    if (status == SK_OK) {
        ski_ledger ledger = open_ledger(world);
        ski_record_of(&ledger, &world->scene.units[bot.slot])->pinned = pinned;
    }
    return status;
}

bool sk_director_next_change(sk_world *world, sk_skill_change *out)
{
    if (ski_check_world(world) != SK_OK) {
        return false;
    }

    ski_director *director = &world->director;
    ski_director_state *state = &director->state;
    if (state->change_count == 0 ||
        !ski_was_told(world, SKI_WRITE(out, director->changes[state->first_change]))) {
        return false;
    }

    state->first_change = (state->first_change + 1) % director->max_units;
    state->change_count--;
    return true;
}

const char *sk_director_reason_name(uint32_t reason)
{
    static const char *const names[] = {
        [SK_REASON_ESTIMATE] = "estimate",       [SK_REASON_ABOVE_BAND] = "above_band",
        [SK_REASON_BELOW_BAND] = "below_band",   [SK_REASON_HUMANS_TRAIL] = "humans_trail",
        [SK_REASON_HUMANS_LEAD] = "humans_lead", [SK_REASON_ONBOARDING] = "onboarding",
    };
    return reason < sizeof names / sizeof names[0] ? names[reason] : "";
}

void sk_skill_estimate_init(sk_skill_estimate *estimate, uint32_t size)
{
    ski_sized_init(estimate, size, &newcomer, sizeof newcomer);
}

static sk_status find_human(const sk_world *world, sk_unit_id id, ski_unit **out)
{
    sk_status status = ski_find_unit(world, id, out);
    if (status == SK_OK && !ski_is_human(*out)) {
        return ski_refuse(world, SK_NOT_FOUND,
                          "that unit is no human, and has no estimate of skill");
    }
    return status;
}

sk_status sk_player_get_estimate(const sk_world *world, sk_unit_id player, sk_skill_estimate *out)
{
    ski_unit *human;
    sk_status status = find_human(world, player, &human);
    if (status != SK_OK) {
        return status;
    }

    ski_unit_record record = ski_read_record(&world->director, &world->scene, human);
    bool counts = record.has_fought && record.earlier_matches < UINT32_MAX;
    sk_skill_estimate estimate = {
        .skill = record.skill,
        .certainty = record.certainty,
        .kill_rate = ski_kill_rate(&record),
        .matches = record.earlier_matches + (counts ? 1U : 0U),
    };
    return SKI_WRITE(out, estimate);
}

static bool is_share(float value)
{
    return value >= 0.0f && value <= 1.0f;
}

sk_status sk_player_set_estimate(sk_world *world, sk_unit_id player,
                                 const sk_skill_estimate *estimate)
{
    ski_unit *human;
    sk_status status = find_human(world, player, &human);
    if (status != SK_OK) {
        return status;
    }

    sk_skill_estimate ours = newcomer;
    status = SKI_READ(ours, matches, estimate);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the estimate is NULL or has a wrong size");
    }
    if (!is_share(ours.skill) || !is_share(ours.certainty) || !ski_is_amount(ours.kill_rate)) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "the estimate's skill, certainty or kill rate is out of range");
    }

    ski_ledger ledger = open_ledger(world);
    ski_unit_record *record = ski_record_of(&ledger, human);
    record->skill = ours.skill;
    record->certainty = ours.certainty;
    record->kills = ours.kill_rate;
    record->deaths = 1.0f;
    record->earlier_matches = ours.matches;
    record->has_fought = false;
    record->restored = true;
    ledger.state->owes_starting = true;
    return SK_OK;
}
