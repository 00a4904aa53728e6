/* Units, what they carry, and what the game reports of them. */
#include "caller.h"

#define FIRST_UNITS 14
#define WEAPON_COUNT 6
#define ROUND_COUNT 2
#define LAUNCHER (WEAPON_COUNT - 1)

void remember_unit(sk_unit_id unit)
{
    uint64_t key = sk_unit_key(game.world, unit);
    game.keys[key % KEY_COUNT] = key;
    game.old_units[below(KEY_COUNT)] = unit;
}

/* One of a kind if it finds one; with SK_NONE, any. Spoiled: stale, of another world, or made up.
 */
sk_unit_id a_unit_of(uint32_t kind)
{
    if (spoils()) {
        return a_flag() ? game.old_units[below(KEY_COUNT)] : (sk_unit_id){a_whole(32), a_whole(4)};
    }

    uint32_t first = below(KEY_COUNT);
    for (uint32_t i = 0; i < KEY_COUNT; i++) {
        sk_unit_id unit = sk_unit_find(game.world, game.keys[(first + i * 7) % KEY_COUNT]);
        sk_unit_def def = {.size = sizeof def};
        if (!sk_unit_is_nobody(unit) &&
            (kind == SK_NONE ||
             (sk_unit_get_def(game.world, unit, &def) == SK_OK && def.kind == kind))) {
            return unit;
        }
    }
    return (sk_unit_id){0};
}

sk_unit_id a_unit(void)
{
    return a_unit_of(SK_NONE);
}

static sk_unit_id a_unit_or_nobody(void)
{
    return chance(0.3f) ? (sk_unit_id){0} : a_unit();
}

const sk_unit_state *a_state(void)
{
    DEFAULT(sk_unit_state, state);
    state.flags = chance(0.8f) ? 0 : 1U << below(11);
    state.position = sk_raised(a_spot(), chance(0.8f) ? 0.0f : between(0.0f, 30.0f));
    state.velocity = a_vector(3.0f);
    state.yaw = between(-4.0f, 4.0f);
    state.health = a_number(1.0f, 100.0f);
    state.weapon = chance(0.8f) ? 0 : SK_NONE;
    return IN(state);
}

static const sk_unit_def *a_unit_def(uint64_t key, uint32_t kind)
{
    DEFAULT(sk_unit_def, def);
    def.key = key;
    def.kind = kind;
    def.team = 1 + (uint32_t)(key % 2);
    def.group = kind == SK_KIND_SOLDIER && key % 5 != 0 ? def.team : 0;
    def.traits = kind == SK_KIND_DRONE && a_flag() ? SK_TRAIT_ANTI_TANK : 0;
    def.radius = kind == SK_KIND_VEHICLE ? 1.5f : 0.0f;
    return IN(def);
}

/* With a body, arms and a mind, except for a few soldiers, who stand for humans. */
static void add_unit(uint64_t key, uint32_t kind)
{
    sk_unit_id unit = {0};
    if (CALL(sk_unit_create, a_world(), a_unit_def(key, kind), OR_NULL(&unit)) != SK_OK) {
        return;
    }

    remember_unit(unit);
    stop_watching();
    CALL(sk_unit_set_state, game.world, unit, a_state());
    if (kind == SK_KIND_DRONE) {
        CALL(sk_drone_create, game.world, unit, NULL);
    } else if (kind == SK_KIND_SOLDIER && key % 10 != 0) {
        CALL(sk_bot_create, game.world, unit, NULL);
        CALL(sk_unit_give_weapon, game.world, unit, 0, 30, 300);
        CALL(sk_unit_give_weapon, game.world, unit, 1 + below(LAUNCHER - 1), 1, 5);
        CALL(sk_unit_give_weapon, game.world, unit, LAUNCHER, 0, 0);
        CALL(sk_unit_give_rounds, game.world, unit, below(ROUND_COUNT), 9);
    }
}

static void add_any_unit(void)
{
    add_unit(a_flag() ? 0 : a_key(KEY_COUNT), a_flag() ? SK_KIND_SOLDIER : below(4));
}

/* A rifle, a blade, a rocket, a grenade, smoke, and what is to be a launcher. */
static const sk_weapon_def *a_weapon_def(uint32_t sort)
{
    DEFAULT(sk_weapon_def, def);
    def.range = sort == 1 ? 2.0f : 300.0f;
    def.magazine = sort == 0 ? 30 : 0;
    def.reload_s = 1.0f;
    def.muzzle_speed = sort >= 2 ? 25.0f : 0.0f;
    def.blast_radius = sort >= 2 ? 4.0f : 0.0f;
    def.gravity = sort >= 3 ? 10.0f : 0.0f;
    def.occasions = sort == 3 || sort == 4 ? 1 + below(127) : 0;
    def.gadget_aim = sort == 4 ? SK_GADGET_BETWEEN : SK_GADGET_AT_ENEMY;
    return IN(def);
}

static const sk_round_def *a_round_def(uint32_t sort)
{
    DEFAULT(sk_round_def, def);
    def.magazine_groups = 1;
    def.blast_radius = sort == 0 ? 6.0f : 2.0f;
    return IN(def);
}

static const sk_launcher_def *a_launcher_def(uint32_t weapon)
{
    DEFAULT(sk_launcher_def, def);
    def.weapon = weapon;
    def.mount = below(2);
    def.magazine_groups = 1;
    def.round_count = below(2);
    return IN(def);
}

void populate(void)
{
    uint32_t number;
    for (uint32_t sort = 0; sort < WEAPON_COUNT; sort++) {
        while (CALL(sk_weapon_create, game.world, a_weapon_def(sort), &number) != SK_OK) {
        }
    }
    for (uint32_t sort = 0; sort < ROUND_COUNT; sort++) {
        CALL(sk_round_create, game.world, a_round_def(sort), &number);
    }
    CALL(sk_weapon_set_launcher, game.world, a_launcher_def(LAUNCHER));

    for (uint64_t key = 1; key <= FIRST_UNITS; key++) {
        add_unit(key, key <= 10 ? SK_KIND_SOLDIER : key <= 12 ? SK_KIND_VEHICLE : SK_KIND_DRONE);
    }
    for (uint64_t group = 1; group <= 2 && chance(0.8f); group++) {
        DEFAULT(sk_squad_def, squad);
        squad.group = group;
        CALL(sk_squad_create, game.world, IN(squad));
    }
}

static uint32_t a_weapon(void)
{
    return a_whole(WEAPON_COUNT + 1);
}

static const sk_carried *some_weapons(void)
{
    const sk_carried weapons[] = {{0, below(31), 90}, {a_weapon(), 1, 1}};
    return OR_NULL(spoiled_copy(weapons, sizeof weapons));
}

void unit_rows(turn *now)
{
    RUN(5, add_any_unit);
    TRY(3, sk_unit_destroy, a_world(), a_unit());
    TRY(20, sk_unit_set_state, a_world(), a_unit(), a_state());
    TRY(2, sk_unit_set_team, a_world(), a_unit(), a_whole(4));
    TRY(2, sk_unit_set_group, a_world(), a_unit(), a_key(4) - 1);
    TRY(2, sk_unit_set_vehicle, a_world(), a_unit(), a_unit_or_nobody());
    TRY(1, sk_unit_set_spectator, a_world(), a_unit(), chance(0.3f));
    TRY(1, sk_world_set_hostile, a_world(), a_whole(4), a_whole(4), chance(0.8f));
    TRY(1, sk_unit_get_def, a_world(), a_unit(), RESULT(sk_unit_def));
    TRY(1, sk_unit_get_state, a_world(), a_unit(), RESULT(sk_unit_state));
    ASK(1, sk_unit_exists, a_world(), a_unit());
    ASK(1, sk_unit_find, a_world(), a_key(KEY_COUNT));
    ASK(1, sk_unit_key, a_world(), a_unit());

    TRY(1, sk_weapon_create, a_world(), a_weapon_def(below(WEAPON_COUNT)), ROOM(uint32_t, 1));
    TRY(1, sk_round_create, a_world(), a_round_def(below(ROUND_COUNT)), ROOM(uint32_t, 1));
    TRY(1, sk_weapon_set_launcher, a_world(), a_launcher_def(a_weapon()));
    TRY(4, sk_unit_give_weapon, a_world(), a_unit(), a_weapon(), a_whole(31), a_whole(99));
    TRY(1, sk_unit_set_weapons, a_world(), a_unit(), some_weapons(),
        spoils() ? UINT32_MAX : below(3));
    TRY(1, sk_unit_take_weapon, a_world(), a_unit(), a_weapon());
    TRY(2, sk_unit_give_rounds, a_world(), a_unit(), a_whole(ROUND_COUNT + 1), a_whole(9));
}

static const sk_lob *a_lob(void)
{
    sk_lob lob = {.size = sizeof lob, .team = below(3), .group = below(4), .position = a_spot()};
    return IN(lob);
}

void report_rows(turn *now)
{
    TRY(2, sk_report_sound, a_world(), a_unit(), a_spot(), a_number(0.0f, 100.0f));
    TRY(2, sk_report_heard, a_world(), a_unit(), a_unit(), a_spot());
    TRY(2, sk_report_shot, a_world(), a_unit(), a_weapon(), a_flag());
    TRY(3, sk_report_hit, a_world(), a_unit(), a_unit_or_nobody(), a_number(0.0f, 100.0f));
    TRY(3, sk_report_kill, a_world(), a_unit(), a_unit_or_nobody());
    TRY(1, sk_report_respawn, a_world(), a_unit());
    TRY(3, sk_report_projectile, a_world(), a_unit_or_nobody(), a_weapon(), a_spot(),
        a_vector(20.0f));
    TRY(1, sk_report_smoke, a_world(), a_spot(), a_number(0.0f, 8.0f), a_number(0.0f, 5.0f));
    TRY(1, sk_report_mover, a_world(), a_whole(2), a_vector(3.0f));
    TRY(2, sk_report_score, a_world(), a_whole(4), a_number(-5.0f, 50.0f), a_number(0.0f, 5.0f));
    TRY(2, sk_report_fight, a_world(), a_spot(), a_number(0.0f, 5.0f));
    TRY(1, sk_report_lob, a_world(), a_lob());
}
