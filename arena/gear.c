/* What a player carries, and the timing of switching, reloading and firing. */
#include "match.h"

/* Timers that are this near to done are done, whatever the rounding of the slices. */
static const float TIMER_TOLERANCE_S = 1e-5f;

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static bool carries(const ari_gear *gear, uint32_t weapon)
{
    return weapon < ARENA_ITEM_COUNT && (gear->carried >> weapon & 1U) != 0;
}

static uint32_t rounds_to_load(const ari_gear *gear, uint32_t weapon)
{
    return smaller(ari_weapons[weapon].def.magazine - gear->loaded[weapon], gear->reserve[weapon]);
}

static void load(ari_gear *gear, uint32_t weapon, bool endless)
{
    uint32_t rounds = rounds_to_load(gear, weapon);
    gear->loaded[weapon] += rounds;
    gear->reserve[weapon] -= endless ? 0 : rounds;
    gear->unreported |= 1U << weapon;
}

bool ari_give_ammo(ari_gear *gear, uint32_t weapon, uint32_t rounds)
{
    uint32_t taken = smaller(rounds, ari_weapons[weapon].def.max_ammo - gear->reserve[weapon]);
    gear->reserve[weapon] += taken;
    gear->unreported |= taken > 0 ? 1U << weapon : 0U;
    return taken > 0;
}

bool ari_give_weapon(ari_gear *gear, uint32_t weapon, uint32_t rounds)
{
    bool took_rounds = ari_give_ammo(gear, weapon, rounds);
    if (carries(gear, weapon)) {
        return took_rounds;
    }

    gear->carried |= 1U << weapon;
    load(gear, weapon, false);
    return true;
}

void ari_equip(ari_gear *gear, uint32_t items)
{
    *gear = (ari_gear){.in_hand = SK_NONE, .unreported = (1U << ARENA_ITEM_COUNT) - 1};
    uint32_t best_rank = 0;

    for (uint32_t weapon = 0; weapon < ARENA_ITEM_COUNT; weapon++) {
        if ((items >> weapon & 1U) == 0) {
            continue;
        }

        ari_give_weapon(gear, weapon, ari_weapons[weapon].weapon_rounds);
        if (ari_weapons[weapon].rank > best_rank) {
            best_rank = ari_weapons[weapon].rank;
            gear->in_hand = weapon;
        }
    }
}

bool ari_can_fire(const ari_gear *gear, uint32_t weapon)
{
    bool has_rounds = gear->loaded[weapon] > 0 || gear->reserve[weapon] > 0;
    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        has_rounds |= ari_rounds[round].launcher == weapon && gear->rounds[round] > 0;
    }

    bool needs_none = ari_weapons[weapon].def.max_ammo == 0 && !ari_is_launcher(weapon);
    return carries(gear, weapon) && (has_rounds || needs_none);
}

static bool spend_round(ari_gear *gear, bool endless)
{
    uint32_t weapon = gear->in_hand;
    const sk_weapon_def *def = &ari_weapons[weapon].def;
    if (def->max_ammo == 0 || (def->magazine == 0 && endless)) {
        return true;
    }

    uint32_t *rounds = def->magazine > 0 ? &gear->loaded[weapon] : &gear->reserve[weapon];
    if (*rounds == 0) {
        return false;
    }

    *rounds -= 1;
    gear->unreported |= 1U << weapon;
    return true;
}

static bool wants_switch(const ari_player *player)
{
    const ari_gear *gear = &player->life.gear;
    uint32_t wanted = player->input.weapon;
    return wanted != gear->in_hand && wanted < ARENA_WEAPON_COUNT && carries(gear, wanted);
}

/* Starts what the player asks for, and returns how long that takes; 0 for nothing. */
static float act(arena_match *match, ari_player *player)
{
    ari_gear *gear = &player->life.gear;
    uint32_t buttons = player->input.buttons;

    if (wants_switch(player)) {
        gear->in_hand = player->input.weapon;
        return ari_weapons[gear->in_hand].def.switch_s;
    }
    if (gear->in_hand == SK_NONE) {
        return 0.0f;
    }

    const sk_weapon_def *def = &ari_weapons[gear->in_hand].def;
    bool wants_reload = (buttons & SK_BUTTON_RELOAD) || gear->loaded[gear->in_hand] == 0;
    if (wants_reload && rounds_to_load(gear, gear->in_hand) > 0) {
        gear->reloading = true;
        return def->reload_s;
    }

    if (ari_is_launcher(gear->in_hand)) {
        gear->reloading = (buttons & SK_BUTTON_FIRE) && ari_fire_launcher(match, player);
        return gear->reloading ? def->reload_s : 0.0f;
    }
    if ((buttons & SK_BUTTON_FIRE) && spend_round(gear, player->def.endless_ammo)) {
        ari_fire(match, player, SK_NONE);
        return def->interval_s;
    }
    return 0.0f;
}

void ari_handle_weapon(arena_match *match, ari_player *player, float dt)
{
    ari_gear *gear = &player->life.gear;

    player->life.quiet_for_s = sk_max(player->life.quiet_for_s - dt, 0.0f);

    bool hands_full = ari_handle_gadget(match, player, dt);
    if (gear->reloading && (hands_full || wants_switch(player))) {
        gear->reloading = false;
        gear->busy_s = 0.0f;
    }

    if (gear->busy_s <= TIMER_TOLERANCE_S) {
        if (gear->reloading) {
            gear->reloading = false;
            load(gear, gear->in_hand, player->def.endless_ammo);
        }

        float duration = hands_full ? 0.0f : act(match, player);
        if (duration <= 0.0f) {
            gear->busy_s = 0.0f;
            return;
        }

        /* Adding keeps what was overdue, so a rate of fire does not depend on the slices. */
        gear->busy_s += duration;
    }
    gear->busy_s -= dt;
}
