/* Weapons in hand, ammunition, gadgets and pickups. */
#include "game/state.h"

#include <arena/prediction.h>

/* As in the arena. */
#define SPAWN_ROUNDS 100
#define MEDKIT_HEALTH 40.0f
#define PICKUP_REACH_M 1.1f
#define PICKUP_SOUND_M 18.0f

void create_weapons(bench_game *game)
{
    const uint32_t last_class = 15;

    sk_weapon_def usual;
    sk_weapon_def_init(&usual, sizeof usual);

    for (uint32_t weapon = 0; weapon < ARENA_ITEM_COUNT; weapon++) {
        sk_weapon_def *def = &game->weapons[weapon];
        *def = *arena_weapon_def(weapon);
        def->size = sizeof *def;
        def->weapon_class = weapon < last_class ? weapon : last_class;
        def->loudness = def->loudness > 0.0f ? def->loudness : usual.loudness;
        if (weapon == ARENA_GRENADE || weapon >= ARENA_WEAPON_COUNT) {
            def->gravity = game->map->body.gravity;
        }

        uint32_t number;
        assert_ok(sk_weapon_create(game->world, def, &number));
    }
}

static uint32_t at_most(uint32_t count, uint32_t limit)
{
    return count < limit ? count : limit;
}

static void load(game_gear *gear, const sk_weapon_def *def, uint32_t weapon)
{
    uint32_t rounds = at_most(def->magazine - gear->loaded[weapon], gear->reserve[weapon]);
    gear->loaded[weapon] += rounds;
    gear->reserve[weapon] -= rounds;
    gear->unreported |= 1U << weapon;
}

static bool add_rounds(const bench_game *game, game_gear *gear, uint32_t weapon, uint32_t rounds)
{
    uint32_t before = gear->reserve[weapon];
    gear->reserve[weapon] = at_most(before + rounds, game->weapons[weapon].max_ammo);
    gear->unreported |= gear->reserve[weapon] != before ? 1U << weapon : 0;
    return gear->reserve[weapon] != before;
}

static bool give_weapon(const bench_game *game, game_gear *gear, uint32_t weapon, uint32_t rounds)
{
    bool gains_rounds = add_rounds(game, gear, weapon, rounds);
    if (gear->carried & 1U << weapon) {
        return gains_rounds;
    }
    gear->carried |= 1U << weapon;
    load(gear, &game->weapons[weapon], weapon);
    return true;
}

void issue_gear(const bench_game *game, game_bot *bot)
{
    game_gear *gear = &bot->gear;
    *gear = (game_gear){.unreported = gear->carried | gear->unreported};

    give_weapon(game, gear, ARENA_MELEE, 0);
    give_weapon(game, gear, ARENA_MACHINEGUN, SPAWN_ROUNDS);
    give_weapon(game, gear, ARENA_HAND_GRENADE, 1);
    give_weapon(game, gear, ARENA_SMOKE, 1);
    give_weapon(game, gear, ARENA_MEDKIT, 1);
    bot->state.weapon = ARENA_MACHINEGUN;
}

static bool spend_round(game_gear *gear, const sk_weapon_def *def, uint32_t weapon)
{
    uint32_t *rounds = def->magazine > 0 ? &gear->loaded[weapon] : &gear->reserve[weapon];
    if (def->max_ammo == 0) {
        return true;
    }
    if (*rounds == 0) {
        return false;
    }
    (*rounds)--;
    gear->unreported |= 1U << weapon;
    return true;
}

static bool carries(const game_gear *gear, uint32_t weapon)
{
    return weapon < ARENA_ITEM_COUNT && (gear->carried & 1U << weapon) != 0;
}

static void use_gadget(bench_game *game, game_bot *bot)
{
    uint32_t gadget = bot->input.gadget;
    if (!carries(&bot->gear, gadget) || !spend_round(&bot->gear, &game->weapons[gadget], gadget)) {
        return;
    }

    bot->gear.gadget_busy_s = game->weapons[gadget].interval_s;
    if (gadget == ARENA_MEDKIT) {
        bot->state.health = sk_min(bot->state.health + MEDKIT_HEALTH, FULL_HEALTH);
    } else {
        fire(game, bot, gadget);
    }
}

static void use_weapon(bench_game *game, game_bot *bot)
{
    game_gear *gear = &bot->gear;
    uint32_t weapon = bot->state.weapon;
    const sk_weapon_def *def = &game->weapons[weapon];

    if (bot->state.flags & SK_UNIT_RELOADING) {
        bot->state.flags &= ~(uint32_t)SK_UNIT_RELOADING;
        load(gear, def, weapon);
    }

    bool can_reload = gear->loaded[weapon] < def->magazine && gear->reserve[weapon] > 0;
    bool wants_to = gear->loaded[weapon] == 0 || (bot->input.buttons & SK_BUTTON_RELOAD) != 0;
    if (bot->input.weapon != weapon && carries(gear, bot->input.weapon)) {
        bot->state.weapon = bot->input.weapon;
        gear->busy_s = game->weapons[bot->state.weapon].switch_s;
    } else if (can_reload && wants_to) {
        bot->state.flags |= SK_UNIT_RELOADING;
        gear->busy_s = def->reload_s;
    } else if ((bot->input.buttons & SK_BUTTON_FIRE) && spend_round(gear, def, weapon)) {
        gear->busy_s = def->interval_s;
        game->tally.shots++;
        fire(game, bot, weapon);
    }
}

void use_gear(bench_game *game, game_bot *bot)
{
    const float rounding_s = 1e-4f;

    game_gear *gear = &bot->gear;
    gear->busy_s -= STEP_S;
    gear->gadget_busy_s -= STEP_S;
    gear->quiet_s -= STEP_S;

    if ((bot->input.buttons & SK_BUTTON_GADGET) && gear->gadget_busy_s < rounding_s) {
        use_gadget(game, bot);
    }
    if (gear->busy_s < rounding_s) {
        use_weapon(game, bot);
    }
}

void create_pickups(bench_game *game)
{
    for (uint32_t i = 0; i < game->map->pickup_count; i++) {
        require(sk_pickup_create(game->world, &game->map->pickups[i], &game->pickups[i].id) >= 0);
    }
}

static bool raise_to_limit(float *points, const sk_pickup_def *def)
{
    bool has_room = *points < def->limit;
    *points = has_room ? sk_min(*points + def->amount, def->limit) : *points;
    return has_room;
}

/* A boost is taken, and does nothing. */
static bool takes(const bench_game *game, game_bot *bot, const sk_pickup_def *def)
{
    switch (def->kind) {
    case SK_PICKUP_HEALTH:
        return raise_to_limit(&bot->state.health, def);
    case SK_PICKUP_ARMOUR:
        return raise_to_limit(&bot->state.armour, def);
    case SK_PICKUP_WEAPON:
        return give_weapon(game, &bot->gear, def->weapon, (uint32_t)def->amount);
    case SK_PICKUP_AMMO:
        return add_rounds(game, &bot->gear, def->weapon, (uint32_t)def->amount);
    default:
        return true;
    }
}

static void offer(bench_game *game, uint32_t pickup)
{
    const sk_pickup_def *def = &game->map->pickups[pickup];
    uint32_t count = grid_find_near(game, def->position, PICKUP_REACH_M);

    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = game->grid.found[i];
        sk_vec3 feet = game->bots[number].state.position;
        bool touches = sk_flat_distance(feet, def->position) <= PICKUP_REACH_M &&
                       fabsf(feet.y - def->position.y) <= game->map->body.height;

        if (touches && takes(game, &game->bots[number], def)) {
            game->pickups[pickup].away_s = def->respawn_s;
            post(game, (game_news){.kind = NEWS_PICKUP, .other = pickup});
            post(game, (game_news){.kind = NEWS_SOUND, .bot = number, .amount = PICKUP_SOUND_M});
            return;
        }
    }
}

void update_pickups(bench_game *game)
{
    for (uint32_t i = 0; i < game->map->pickup_count; i++) {
        game_pickup *pickup = &game->pickups[i];
        if (pickup->away_s <= 0.0f) {
            offer(game, i);
            continue;
        }

        pickup->away_s -= STEP_S;
        if (pickup->away_s <= 0.0f) {
            post(game, (game_news){.kind = NEWS_PICKUP, .other = i});
        }
    }
}
