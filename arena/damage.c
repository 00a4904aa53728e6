/* Being hit, and dying. */
#include "match.h"

static const float ARMOUR_SHARE = 2.0f / 3.0f;
static const float SELF_DAMAGE_SHARE = 0.5f;
static const float KNOCK_PER_DAMAGE = 0.156f; /* metres a second */
static const float HARDEST_KNOCK = 31.0f;
static const sk_range RESPAWN_S = {1.5f, 2.5f};

static void emit_blow(arena_match *match, arena_event_kind kind, const ari_player *victim,
                      const ari_blow *blow, float damage)
{
    ari_emit(match, (arena_event){.kind = kind,
                                  .player = ari_number_of(match, victim),
                                  .other = ari_number_of(match, blow->attacker),
                                  .weapon = blow->weapon,
                                  .cause = blow->cause,
                                  .position = ari_position(victim),
                                  .amount = damage});
}

void ari_kill(arena_match *match, ari_player *victim, const ari_blow *blow)
{
    if (!victim->alive) {
        return;
    }

    victim->alive = false;
    victim->life.health = 0.0f;
    victim->life.body.velocity = sk_v3(0.0f, 0.0f, 0.0f);
    victim->awaits_spawn = victim->def.respawns;
    victim->spawn_wait_s = sk_random_between(&match->random, RESPAWN_S.low, RESPAWN_S.high);
    if (victim->def.respawn_s > 0.0f) {
        victim->spawn_wait_s = victim->def.respawn_s;
    }

    ari_score_death(match, victim, blow->attacker, blow->by_map);
    emit_blow(match, ARENA_EVENT_KILL, victim, blow, 0.0f);
    ari_drop_flag(match, victim, "death");
    if (ari_is_vehicle(victim)) {
        ari_kill_crew(match, victim, blow);
    } else if (ari_is_drone(victim)) {
        ari_shoot_down(match, victim);
    }
}

static void wound(ari_life *life, const ari_blow *blow, float damage)
{
    float absorbed = blow->ignores_armour ? 0.0f : sk_min(damage * ARMOUR_SHARE, life->armour);
    life->armour -= absorbed;
    life->health -= damage - absorbed;

    /* One's own blast pushes in full, which is what makes a rocket jump. */
    float knock = sk_min(blow->damage * KNOCK_PER_DAMAGE, HARDEST_KNOCK);
    ari_knock(&life->body, sk_scale(blow->direction, knock));
}

static void suffer(arena_match *match, ari_player *victim, const ari_blow *blow, float damage)
{
    if (ari_is_vehicle(victim)) {
        ari_damage_hull(match, victim, blow, damage);
    } else {
        wound(&victim->life, blow, damage);
    }

    if (ari_is_downed_by(match, victim, blow)) {
        ari_down(match, victim, blow);
    } else if (victim->life.health <= 0.0f) {
        ari_kill(match, victim, blow);
    }
}

bool ari_hurt(arena_match *match, ari_player *victim, const ari_blow *blow)
{
    ari_player *attacker = blow->attacker;
    if (!victim->alive || blow->damage <= 0.0f || !ari_may_hurt(match, attacker, victim)) {
        return false;
    }

    sk_unit_id source = attacker != NULL && attacker != victim ? attacker->unit : (sk_unit_id){0};
    if (ari_is_vehicle(victim) && !ari_pierces(victim, blow)) {
        sk_report_hit(match->world, victim->unit, source, 0.0f);
        return false;
    }

    float damage = attacker == victim ? blow->damage * SELF_DAMAGE_SHARE : blow->damage;
    bool by_enemy = attacker != NULL && ari_are_enemies(attacker, victim);

    victim->figures.damage_taken += damage;
    if (by_enemy) {
        attacker->figures.damage_dealt += damage;
    }

    sk_report_hit(match->world, victim->unit, source, damage);
    emit_blow(match, ARENA_EVENT_HIT, victim, blow, damage);

    if (!victim->def.invulnerable) {
        suffer(match, victim, blow, damage);
    }
    return by_enemy;
}
