/* Finding bodies. Each is listed in every cell that it comes within half a pace of, so a line need
 * only look at the cell under each pace. Cells share a hash table. */
#include "game/state.h"

#define PACE_M 2.0f
#define MOST_CELLS_A_BODY 4

typedef struct grid_entry {
    uint32_t bot;
    uint32_t next; /* or SK_NONE */
} grid_entry;

void grid_create(bench_game *game)
{
    game_grid *grid = &game->grid;
    size_t most_entries = (size_t)MOST_CELLS_A_BODY * game->capacity;

    grid->head_count = 1;
    while (grid->head_count < 2 * most_entries) {
        grid->head_count *= 2;
    }
    grid->heads = allocate(grid->head_count, sizeof *grid->heads);
    grid->entries = allocate(most_entries, sizeof *grid->entries);
    grid->found = allocate(game->capacity, sizeof *grid->found);
}

void grid_destroy(bench_game *game)
{
    free(game->grid.heads);
    free(game->grid.entries);
    free(game->grid.found);
}

static float margin_of(const bench_game *game)
{
    return game->map->body.radius + 0.5f * PACE_M;
}

/* A cell is wider than a body with its margins. */
static uint32_t cell_of(const bench_game *game, float coordinate)
{
    return (uint32_t)((coordinate + 2.0f * SK_MAX_COORDINATE) / (2.5f * margin_of(game)));
}

static uint32_t *head_of(const game_grid *grid, uint32_t x, uint32_t z)
{
    return &grid->heads[(x + z * 40503U) & (grid->head_count - 1)];
}

void grid_fill(bench_game *game)
{
    game_grid *grid = &game->grid;
    float margin = margin_of(game);
    uint32_t count = 0;
    memset(grid->heads, 0xFF, grid->head_count * sizeof *grid->heads);

    for (uint32_t i = 0; i < game->bot_count; i++) {
        sk_vec3 feet = game->bots[i].state.position;
        for (uint32_t z = cell_of(game, feet.z - margin); z <= cell_of(game, feet.z + margin);
             z++) {
            for (uint32_t x = cell_of(game, feet.x - margin); x <= cell_of(game, feet.x + margin);
                 x++) {
                uint32_t *head = head_of(grid, x, z);
                grid->entries[count] = (grid_entry){i, *head};
                *head = count++;
            }
        }
    }
}

/* Adds the living of a cell that this search has not yet met, and returns the new count. */
static uint32_t gather(bench_game *game, uint32_t x, uint32_t z, uint32_t count)
{
    game_grid *grid = &game->grid;
    for (uint32_t at = *head_of(grid, x, z); at != SK_NONE; at = grid->entries[at].next) {
        game_bot *bot = &game->bots[grid->entries[at].bot];
        if (bot->last_search != grid->search && is_alive(bot)) {
            bot->last_search = grid->search;
            grid->found[count++] = grid->entries[at].bot;
        }
    }
    return count;
}

uint32_t grid_find_near(bench_game *game, sk_vec3 centre, float radius)
{
    uint32_t count = 0;
    game->grid.search++;

    for (uint32_t z = cell_of(game, centre.z - radius); z <= cell_of(game, centre.z + radius);
         z++) {
        for (uint32_t x = cell_of(game, centre.x - radius); x <= cell_of(game, centre.x + radius);
             x++) {
            count = gather(game, x, z, count);
        }
    }
    return count;
}

/* How far along a line it comes nearest to a body's axis, or INFINITY if it misses the body. */
static float metres_to(const bench_game *game, const game_bot *bot, sk_vec3 from, sk_vec3 direction)
{
    const sk_body *body = &game->map->body;
    sk_vec3 feet = bot->state.position;
    sk_vec3 flat = sk_flat(direction);

    float metres = sk_dot(sk_sub(feet, from), flat) / sk_max(sk_dot(flat, flat), 1e-6f);
    sk_vec3 nearest = sk_add_scaled(from, direction, metres);
    bool touches = metres >= 0.0f && sk_flat_distance(nearest, feet) <= body->radius &&
                   nearest.y >= feet.y && nearest.y <= feet.y + body->height * stance_share(bot);
    return touches ? metres : INFINITY;
}

game_bot *grid_trace(bench_game *game, sk_vec3 from, sk_vec3 *to, const game_bot *spared)
{
    sk_vec3 direction = sk_normalized(sk_sub(*to, from));
    float length = sk_distance(from, *to);
    game_bot *first = NULL;
    game->grid.search++;

    for (uint32_t pace = 0; ((float)pace - 0.5f) * PACE_M <= length; pace++) {
        sk_vec3 point = sk_add_scaled(from, direction, (float)pace * PACE_M);
        uint32_t count = gather(game, cell_of(game, point.x), cell_of(game, point.z), 0);

        for (uint32_t i = 0; i < count; i++) {
            game_bot *bot = &game->bots[game->grid.found[i]];
            float metres = metres_to(game, bot, from, direction);
            if (bot != spared && metres < length) {
                length = metres;
                first = bot;
            }
        }
    }
    *to = sk_add_scaled(from, direction, length);
    return first;
}
