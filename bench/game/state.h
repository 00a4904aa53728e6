/* What the parts of the stand-in game share. */
#ifndef SKIRMISH_BENCH_GAME_STATE_H
#define SKIRMISH_BENCH_GAME_STATE_H

#include "game/game.h"
#include "match/pool.h"

#include <arena/arena.h>

#define FULL_HEALTH 100.0f

typedef struct game_gear {
    uint32_t carried;    /* bit 1 << weapon; likewise the next */
    uint32_t unreported; /* changed since the world was told */
    uint32_t loaded[ARENA_ITEM_COUNT];
    uint32_t reserve[ARENA_ITEM_COUNT];
    float busy_s; /* until the weapon can act */
    float gadget_busy_s;
    float quiet_s; /* until another shot is reported */
} game_gear;

/* What a body is doing beside what the world is told. */
typedef struct game_motion {
    sk_place place;
    float hop_m; /* above the place */
    float stride_m;
    float flight_s; /* left of the way over a link; 0 on the mesh */
    sk_place landing;
} game_motion;

typedef struct game_bot {
    sk_unit_id unit;
    sk_unit_state state;
    sk_input input;
    game_gear gear;
    uint32_t team;
    bool is_asleep;
    game_motion motion;
    uint32_t last_search; /* of the grid that came across it */
} game_bot;

typedef struct game_shell {
    uint32_t owner;
    uint32_t weapon;
    sk_vec3 position;
    sk_vec3 velocity;
    float left_s;
} game_shell;

typedef struct game_smoke {
    sk_vec3 centre;
    float left_s;
} game_smoke;

#define MAX_SMOKES 32 /* as many as a world holds by default */
#define SMOKE_RADIUS_M 4.0f

typedef struct game_pickup {
    sk_pickup_id id;
    float away_s;
} game_pickup;

typedef enum news_kind {
    NEWS_SOUND, /* from `bot`, with a range of `amount` */
    NEWS_SHOT,  /* by `bot`, with the weapon `other` */
    NEWS_HIT,   /* on `bot`, by `other`, for `amount` */
    NEWS_SMOKE, /* the one numbered `other` */
    NEWS_PICKUP /* the one numbered `other` went or came back */
} news_kind;

/* Something to report before the next step. */
typedef struct game_news {
    news_kind kind;
    uint32_t bot;
    uint32_t other;
    float amount;
} game_news;

/* The living, by where they stand. */
typedef struct game_grid {
    uint32_t *heads;
    uint32_t head_count; /* a power of two */
    struct grid_entry *entries;
    uint32_t search;
    uint32_t *found;
} game_grid;

struct bench_game {
    game_def def;
    const bench_map *map;
    sk_world *world;
    thread_pool *pool;
    sk_random random;
    sk_weapon_def weapons[ARENA_ITEM_COUNT];
    sk_vec3 *mover_offsets;

    game_bot *bots;
    uint32_t capacity;
    uint32_t bot_count;
    uint32_t known_count; /* of bots that the world has */
    sk_place *squad_homes;
    game_grid grid;

    game_shell *shells;
    uint32_t shell_count;
    uint32_t shell_capacity;
    game_smoke smokes[MAX_SMOKES];
    game_pickup pickups[SK_MAX_PICKUPS];

    game_news *news;
    uint32_t news_count;
    uint32_t news_capacity;

    game_tally tally;
    sk_world_stats stats_before;
};

static inline bool is_alive(const game_bot *bot)
{
    return (bot->state.flags & SK_UNIT_DEAD) == 0;
}

static inline uint32_t number_of(const bench_game *game, const game_bot *bot)
{
    return (uint32_t)(bot - game->bots);
}

static inline float stance_share(const game_bot *bot)
{
    return sk_stance_height_share(bot->state.stance);
}

static inline sk_vec3 eye_of(const bench_game *game, const game_bot *bot)
{
    return sk_raised(bot->state.position, game->map->body.eye_height * stance_share(bot));
}

/* traffic.c */
void post(bench_game *game, game_news news);
void exchange(bench_game *game);

/* field.c */
void lay_waypoints(bench_game *game);
void form_squads(bench_game *game);
sk_place spawn_place(bench_game *game, const game_bot *bot);

/* moving.c */
void move(bench_game *game, game_bot *bot);

/* grid.c. What a search finds is in `grid.found`, until the next. */
void grid_create(bench_game *game);
void grid_destroy(bench_game *game);
void grid_fill(bench_game *game);
uint32_t grid_find_near(bench_game *game, sk_vec3 centre, float radius);

/* The first living body on a line but for `spared`, or NULL. It shortens the line to end there. */
game_bot *grid_trace(bench_game *game, sk_vec3 from, sk_vec3 *to, const game_bot *spared);

/* gear.c */
void create_weapons(bench_game *game);
void issue_gear(const bench_game *game, game_bot *bot);
void use_gear(bench_game *game, game_bot *bot);
void create_pickups(bench_game *game);
void update_pickups(bench_game *game);

/* shots.c */
void fire(bench_game *game, game_bot *shooter, uint32_t weapon);
void fly_shells(bench_game *game);

#endif
