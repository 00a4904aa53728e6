/* Skirmish inside a scripted military simulator. There is no level: the host moves the units, steps
 * unevenly at 5 to 20 Hz, and answers rays late. The library decides who lobs what and when, which
 * rounds to withhold, and which squads can sleep.
 *
 * A squad marches up on a player, who ducks behind a wall. Later a tank comes, and later still the
 * player is flown to a second squad, far away. The program fails unless all goes as it should. */
#include <skirmish/skirmish.h>

#include <stdio.h>

#define MISSION_S 260.0f
#define DUCKS_AT_S 12.0f
#define TANK_AT_S 110.0f
#define FLOWN_AT_S 200.0f

#define RAY_DELAY_S 0.25f
#define MAX_WAITING_RAYS 1024

#define MARCH_SPEED 1.5f
#define HALT_Z 0.0f
#define WALL_Z (-200.0f)
#define WALL_HEIGHT 2.5f
#define FAR_X 3000.0f
#define EYE_HEIGHT 1.6f

enum {
    BLUE = 1,
    RED = 2
};
enum {
    NEAR_SQUAD = 1,
    FAR_SQUAD = 2
};
enum {
    GRENADIER,
    ROCKETEER,
    SENTRY,
    BOT_COUNT,
    PLAYER = BOT_COUNT,
    TANK,
    UNIT_COUNT
};
enum {
    RIFLE,
    GRENADE_LAUNCHER,
    ROCKET_LAUNCHER
};
enum {
    GRENADE,
    ANTI_TANK,
    THERMOBARIC,
    ROUND_COUNT
};

/* The host's magazines. Rockets fit their launcher through a compatibility group. */
#define ROCKET_WELL 1U

static const sk_round_def rounds[ROUND_COUNT] = {
    {sizeof(sk_round_def), 0, 8.0f, 76.0f, 9.81f},
    {sizeof(sk_round_def), ROCKET_WELL, 2.0f, 140.0f, 9.81f},
    {sizeof(sk_round_def), ROCKET_WELL, 10.0f, 120.0f, 9.81f},
};

typedef struct entity {
    sk_unit_id unit;
    sk_unit_state state;
    uint32_t at_hand[ROUND_COUNT];
    uint32_t put_aside[ROUND_COUNT];
} entity;

typedef struct waiting_ray {
    uint64_t ticket;
    float due_s;
    bool blocked;
} waiting_ray;

typedef struct mission {
    sk_world *world;
    float now_s;
    entity entities[UNIT_COUNT];
    waiting_ray rays[MAX_WAITING_RAYS];
    uint32_t ray_count;
    uint32_t details[FAR_SQUAD + 1];

    uint32_t lobs_on_target;
    uint32_t rounds_withheld;
    uint32_t shots_at_the_tank;
    bool far_squad_slept;
} mission;

static void create_arms(sk_world *world)
{
    for (int i = 0; i < ROUND_COUNT; i++) {
        sk_round_create(world, &rounds[i], NULL);
    }

    sk_weapon_def weapon;
    sk_weapon_def_init(&weapon, sizeof weapon);
    weapon.range = 700.0f;
    weapon.reload_s = 5.0f;
    for (int i = RIFLE; i <= ROCKET_LAUNCHER; i++) {
        sk_weapon_create(world, &weapon, NULL);
    }

    sk_launcher_def launcher;
    sk_launcher_def_init(&launcher, sizeof launcher);
    launcher.weapon = GRENADE_LAUNCHER;
    launcher.round_count = 1;
    launcher.rounds[0] = GRENADE;
    sk_weapon_set_launcher(world, &launcher);

    sk_launcher_def_init(&launcher, sizeof launcher);
    launcher.weapon = ROCKET_LAUNCHER;
    launcher.mount = SK_LAUNCHER_SHOULDER;
    launcher.magazine_groups = ROCKET_WELL;
    sk_weapon_set_launcher(world, &launcher);
}

/* A unit with a group is a bot. */
static entity *spawn(mission *game, int index, uint64_t group, sk_vec3 position)
{
    entity *spawned = &game->entities[index];
    sk_unit_state_init(&spawned->state, sizeof spawned->state);
    spawned->state.position = position;

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = group != 0 ? RED : BLUE;
    def.group = group;
    def.height = 1.8f;
    def.eye_height = EYE_HEIGHT;
    def.kind = index == TANK ? SK_KIND_VEHICLE : SK_KIND_SOLDIER;
    def.plating = index == TANK ? 1.0f : 0.0f;
    sk_unit_create(game->world, &def, &spawned->unit);

    if (group != 0) {
        sk_bot_create(game->world, spawned->unit, NULL);
        sk_unit_give_weapon(game->world, spawned->unit, RIFLE, 0, 0);
    }
    return spawned;
}

static void place_units(mission *game)
{
    /* The host has its own infantry AI, and takes only these from the library. */
    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    squad.abilities = SK_SQUAD_SHARES | SK_SQUAD_LOBS | SK_SQUAD_WITHHOLDS | SK_SQUAD_SLEEPS;
    for (squad.group = NEAR_SQUAD; squad.group <= FAR_SQUAD; squad.group++) {
        sk_squad_create(game->world, &squad);
    }

    /* Bots look where they want to go, so they are told where the host is taking them. */
    sk_order order;
    sk_order_init(&order, sizeof order);
    order.point_count = 1;
    order.points[0] = sk_v3(0.0f, 0.0f, HALT_Z);
    sk_squad_give_order(game->world, NEAR_SQUAD, &order);

    entity *grenadier = spawn(game, GRENADIER, NEAR_SQUAD, sk_v3(0.0f, 0.0f, 25.0f));
    sk_unit_give_weapon(game->world, grenadier->unit, GRENADE_LAUNCHER, 0, 0);
    grenadier->at_hand[GRENADE] = 6;

    entity *rocketeer = spawn(game, ROCKETEER, NEAR_SQUAD, sk_v3(8.0f, 0.0f, 25.0f));
    sk_unit_give_weapon(game->world, rocketeer->unit, ROCKET_LAUNCHER, 0, 0);
    rocketeer->at_hand[ANTI_TANK] = 2;
    rocketeer->at_hand[THERMOBARIC] = 1;

    spawn(game, SENTRY, FAR_SQUAD, sk_v3(FAR_X, 0.0f, 0.0f));
    spawn(game, PLAYER, 0, sk_v3(0.0f, WALL_HEIGHT, WALL_Z - 1.5f));
    spawn(game, TANK, 0, sk_v3(30.0f, 0.0f, -170.0f));
}

static void run_script(mission *game, float dt)
{
    for (int i = GRENADIER; i <= ROCKETEER; i++) {
        sk_unit_state *state = &game->entities[i].state;
        state->velocity.z = state->position.z > HALT_Z ? -MARCH_SPEED : 0.0f;
        state->position = sk_add_scaled(state->position, state->velocity, dt);
    }

    /* The player steps off the wall by degrees, and so is last seen with the feet near the ground.
     */
    sk_vec3 *player = &game->entities[PLAYER].state.position;
    player->y = sk_clamp(0.4f * (DUCKS_AT_S - game->now_s), 0.0f, WALL_HEIGHT);
    player->x = game->now_s > FLOWN_AT_S ? FAR_X : 0.0f;

    bool tank_is_here = game->now_s > TANK_AT_S && game->shots_at_the_tank == 0;
    game->entities[TANK].state.flags = tank_is_here ? 0U : SK_UNIT_DEAD;
}

static void report_units(mission *game)
{
    for (int i = 0; i < UNIT_COUNT; i++) {
        const entity *each = &game->entities[i];
        sk_unit_set_state(game->world, each->unit, &each->state);
        for (uint32_t round = 0; round < ROUND_COUNT; round++) {
            sk_unit_give_rounds(game->world, each->unit, round,
                                each->at_hand[round] + each->put_aside[round]);
        }
    }
}

/* The host's physics: flat ground, and one long wall. */
static bool is_blocked(sk_vec3 from, sk_vec3 to)
{
    bool crosses_wall = (from.z < WALL_Z) != (to.z < WALL_Z);
    return to.y < 0.0f ||
           (crosses_wall && sk_lerp(from, to, (WALL_Z - from.z) / (to.z - from.z)).y < WALL_HEIGHT);
}

static void answer_rays_late(mission *game)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < game->ray_count; i++) {
        const waiting_ray *ray = &game->rays[i];
        if (ray->due_s <= game->now_s) {
            sk_world_answer_ray(game->world, ray->ticket, ray->blocked);
        } else {
            game->rays[kept++] = *ray;
        }
    }

    const sk_ray *asked;
    uint32_t count = sk_world_rays(game->world, &asked);
    for (uint32_t i = 0; i < count && kept < MAX_WAITING_RAYS; i++) {
        game->rays[kept++] = (waiting_ray){asked[i].ticket, game->now_s + RAY_DELAY_S,
                                           is_blocked(asked[i].from, asked[i].to)};
    }
    game->ray_count = kept;
}

static sk_vec3 where_it_lands(const entity *shooter, const sk_round_def *round)
{
    const float tick_s = 0.001f;

    sk_vec3 at = sk_raised(shooter->state.position, EYE_HEIGHT);
    sk_vec3 velocity =
        sk_scale(sk_direction(shooter->state.yaw, shooter->state.pitch), round->muzzle_speed);
    while (!is_blocked(at, sk_add_scaled(at, velocity, tick_s))) {
        at = sk_add_scaled(at, velocity, tick_s);
        velocity.y -= round->gravity * tick_s;
    }
    return at;
}

static void fire(mission *game, entity *shooter, uint32_t round)
{
    shooter->at_hand[round]--;
    if (round == ANTI_TANK) {
        printf("%5.1f s  an anti-tank round is fired at the tank\n", game->now_s);
        game->shots_at_the_tank++;
        return;
    }

    sk_vec3 landing = where_it_lands(shooter, &rounds[round]);
    float miss = sk_distance(landing, game->entities[PLAYER].state.position);
    printf("%5.1f s  a lob comes down %.1f m from the player\n", game->now_s, miss);
    game->lobs_on_target += miss <= rounds[round].blast_radius;
}

/* The host keeps the legs, and takes the view, the stance and the launcher. */
static void obey_bots(mission *game)
{
    for (int i = 0; i < BOT_COUNT; i++) {
        entity *bot = &game->entities[i];
        sk_input input = {.size = sizeof input};
        sk_bot_get_input(game->world, bot->unit, &input);

        bot->state.yaw = input.yaw;
        bot->state.pitch = input.pitch;
        bot->state.stance = input.stance;
        bot->state.weapon = input.weapon;
        if ((input.buttons & SK_BUTTON_FIRE) != 0 && input.round != SK_NONE) {
            fire(game, bot, input.round);
        }
    }
}

static void move_rounds(mission *game)
{
    for (sk_round_event event = {.size = sizeof event};
         sk_world_next_round_event(game->world, &event);) {
        entity *owner = game->entities;
        while (owner->unit.slot != event.unit.slot) {
            owner++;
        }

        bool withheld = event.kind == SK_ROUNDS_WITHHELD;
        (withheld ? owner->at_hand : owner->put_aside)[event.round] -= event.count;
        (withheld ? owner->put_aside : owner->at_hand)[event.round] += event.count;
        game->rounds_withheld += withheld ? event.count : 0;
        printf("%5.1f s  anti-tank rounds %s: %u\n", game->now_s,
               withheld ? "withheld" : "returned", (unsigned)event.count);
    }
}

static void follow_detail(mission *game)
{
    static const char *const tiers[] = {"has full detail", "has reduced detail", "sleeps"};

    for (uint32_t group = NEAR_SQUAD; group <= FAR_SQUAD; group++) {
        sk_squad_info info = {.size = sizeof info};
        sk_squad_get_info(game->world, group, &info);
        if (info.detail != game->details[group]) {
            printf("%5.1f s  squad %u %s\n", game->now_s, (unsigned)group, tiers[info.detail]);
        }
        game->details[group] = info.detail;
    }
    game->far_squad_slept |= game->details[FAR_SQUAD] == SK_DETAIL_ASLEEP;
}

static bool went_well(const mission *game)
{
    const entity *rocketeer = &game->entities[ROCKETEER];
    uint32_t anti_tank_left = rocketeer->at_hand[ANTI_TANK] + rocketeer->put_aside[ANTI_TANK];

    return game->lobs_on_target >= 2 && game->rounds_withheld >= 2 &&
           game->shots_at_the_tank == 1 && anti_tank_left == 1 &&
           rocketeer->at_hand[THERMOBARIC] == 1 && game->far_squad_slept &&
           game->details[FAR_SQUAD] == SK_DETAIL_FULL &&
           game->details[NEAR_SQUAD] == SK_DETAIL_ASLEEP;
}

int main(void)
{
    mission game = {0};
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.ray_source = SK_RAYS_BY_GAME;
    if (sk_world_create(&def, &game.world, NULL) != SK_OK) {
        return 1;
    }

    const char *const keys[] = {"senses.sight_range", "senses.ray_timeout"};
    const char *const values[] = {"600", "1"};
    sk_world_change_tuning(game.world, keys, values, 2, NULL, NULL);
    create_arms(game.world);
    place_units(&game);

    sk_random jitter;
    sk_random_seed(&jitter, 1, 0);
    while (game.now_s < MISSION_S) {
        float dt = sk_min(sk_random_between(&jitter, 0.05f, 0.25f), 0.2f);
        game.now_s += dt;

        run_script(&game, dt);
        report_units(&game);
        sk_world_step(game.world, dt);

        answer_rays_late(&game);
        move_rounds(&game);
        obey_bots(&game);
        follow_detail(&game);
    }

    sk_world_destroy(game.world);
    return went_well(&game) ? 0 : 1;
}
