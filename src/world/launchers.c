/* The game's calls about launchers, rounds and lobs. */
#include "base/sized.h"
#include "world/checks.h"
#include "world/lobs.h"

#define UNDER_BARREL_CLUSTER 2U
#define SHOULDER_CLUSTER 3U

static const sk_round_def default_round = {
    .blast_radius = 8.0f,
    .muzzle_speed = 76.0f,
    .gravity = 9.81f,
};

static const sk_launcher_def default_launcher = {.weapon = SK_NONE};

void sk_round_def_init(sk_round_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_round, sizeof default_round);
}

void sk_launcher_def_init(sk_launcher_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_launcher, sizeof default_launcher);
}

const char *ski_bad_round_field(const sk_round_def *def)
{
    const ski_field_check checks[] = {
        {"blast_radius", ski_is_amount(def->blast_radius)},
        {"muzzle_speed", ski_is_positive(def->muzzle_speed)},
        {"gravity", def->gravity == 0.0f || ski_is_positive(def->gravity)},
    };
    return ski_first_bad_field(checks, sizeof checks / sizeof *checks);
}

sk_status sk_round_create(sk_world *world, const sk_round_def *def, uint32_t *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_round_def ours = default_round;
    status = def != NULL ? SKI_READ(ours, gravity, def) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the round's def has a wrong size");
    }
    const char *bad_field = ski_bad_round_field(&ours);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the round's def");
    }

    ski_armoury *armoury = &world->commons.armoury;
    if (armoury->round_count == SK_MAX_ROUNDS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_ROUNDS kinds of round");
    }
    if (out != NULL) {
        *out = armoury->round_count;
    }
    armoury->rounds[armoury->round_count++] = ours;
    return SK_OK;
}

const char *ski_launcher_fault(const ski_commons *commons, const sk_launcher_def *def)
{
    if (def->weapon >= commons->weapon_count || ski_is_gadget(&commons->weapons[def->weapon])) {
        return "the launcher's weapon does not exist, or is a gadget";
    }
    if (def->mount > SK_LAUNCHER_SHOULDER || def->cluster == 1 ||
        def->round_count > SK_MAX_OWN_ROUNDS) {
        return "the launcher's mount, cluster or number of rounds is out of range";
    }
    for (uint32_t i = 0; i < def->round_count; i++) {
        if (def->rounds[i] >= commons->armoury.round_count) {
            return "a round in the launcher's list does not exist";
        }
    }
    return NULL;
}

sk_status sk_weapon_set_launcher(sk_world *world, const sk_launcher_def *def)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_launcher_def ours = default_launcher;
    status = SKI_READ(ours, rounds, def);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the launcher's def is NULL or has a wrong size");
    }
    const char *fault = ski_launcher_fault(&world->commons, &ours);
    if (fault == NULL && ski_launcher_of(&world->commons.armoury, ours.weapon) != NULL) {
        fault = "that weapon is a launcher already";
    }
    if (fault != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, fault);
    }

    ski_armoury *armoury = &world->commons.armoury;
    if (armoury->launcher_count == SK_MAX_LAUNCHERS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_LAUNCHERS launchers");
    }
    if (ours.cluster == 0) {
        ours.cluster = ours.mount == SK_LAUNCHER_SHOULDER ? SHOULDER_CLUSTER : UNDER_BARREL_CLUSTER;
    }
    armoury->launchers[armoury->launcher_count++] = ours;
    return SK_OK;
}

sk_status sk_unit_give_rounds(sk_world *world, sk_unit_id unit, uint32_t round, uint32_t count)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }
    if (round >= world->commons.armoury.round_count || count > UINT16_MAX) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "that kind of round does not exist, or there are more than 65535");
    }
    if (!ski_pouch_set(&found->gear.rounds, round, count)) {
        return ski_refuse(world, SK_FULL, "the unit carries SK_MAX_CARRIED_ROUNDS kinds of round");
    }
    return SK_OK;
}

bool sk_world_next_lob(sk_world *world, sk_lob *out)
{
    if (ski_check_world(world) != SK_OK) {
        return false;
    }

    for (uint32_t i = 0; i < world->commons.squads.count; i++) {
        ski_squad_lobbing *lobbing = &world->commons.squads.items[i].lobbing;
        if (lobbing->unread) {
            lobbing->unread = !ski_was_told(world, SKI_WRITE(out, lobbing->latest));
            return !lobbing->unread;
        }
    }
    return false;
}

sk_status sk_report_lob(sk_world *world, const sk_lob *lob)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_lob ours = {0};
    status = SKI_READ(ours, flight_s, lob);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the lob is NULL or has a wrong size");
    }
    if (!sk_in_bounds(ours.position)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the lob's position is out of range");
    }

    ski_world_note_lob(world, &ours);
    return SK_OK;
}

/* Between steps a mind's place among the squads may be out of date, so this goes by the group. */
static bool is_to_withhold(const sk_world *world, const ski_unit *unit)
{
    if (!ski_thinks_here(&world->scene, unit) || ski_is_human(unit) || !ski_in_play(unit) ||
        unit->mind->squad == 0) {
        return false;
    }
    const ski_squad *squad = ski_world_find_squad(world, unit->group);
    return squad != NULL && squad->lobbing.withholds && ski_squad_may(squad, SK_SQUAD_WITHHOLDS);
}

typedef struct rounds_of_a_kind {
    uint16_t round;
    uint16_t count;
} rounds_of_a_kind;

/* Finds a difference between what the unit is to have withheld and what it has, and settles it. */
static bool settle(const sk_world *world, const ski_unit *unit, ski_pouch *withheld,
                   sk_round_event *out)
{
    const ski_pouch *rounds = &unit->gear.rounds;
    sk_unit_id id = ski_scene_id(&world->scene, unit);
    bool withholds = is_to_withhold(world, unit);

    for (uint32_t i = 0; i < withheld->count; i++) {
        rounds_of_a_kind kept = {withheld->kinds[i], withheld->counts[i]};
        if (!withholds || !ski_is_anti_tank(&world->commons, kept.round)) {
            *out = (sk_round_event){0, SK_ROUNDS_RETURNED, id, kept.round, kept.count};
            return ski_pouch_set(withheld, kept.round, 0);
        }
    }

    for (uint32_t i = 0; withholds && i < rounds->count; i++) {
        rounds_of_a_kind owned = {rounds->kinds[i], rounds->counts[i]};
        uint32_t kept = ski_pouch_count(withheld, owned.round);
        if (owned.count > kept && ski_is_anti_tank(&world->commons, owned.round) &&
            ski_pouch_set(withheld, owned.round, owned.count)) {
            *out = (sk_round_event){0, SK_ROUNDS_WITHHELD, id, owned.round, owned.count - kept};
            return true;
        }
    }
    return false;
}

bool sk_world_next_round_event(sk_world *world, sk_round_event *out)
{
    if (ski_check_world(world) != SK_OK) {
        return false;
    }

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        ski_unit *unit = ski_scene_ranked(&world->scene, rank);
        if (unit->gear.rounds.count == 0 && unit->gear.withheld.count == 0) {
            continue;
        }

        /* Nothing counts as told until the game has the event. */
        ski_pouch withheld = unit->gear.withheld;
        sk_round_event event;
        if (settle(world, unit, &withheld, &event)) {
            bool told = ski_was_told(world, SKI_WRITE(out, event));
            unit->gear.withheld = told ? withheld : unit->gear.withheld;
            return told;
        }
    }
    return false;
}
