#include "siege/castle.h"

#include <skirmish/vec3.h>

#include <stdio.h>
#include <string.h>

static const float SIGHT_STEP_M = 0.1f;
static const sk_vec3 SIDES[] = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

static sk_status refuse_tile(uint32_t column, uint32_t row, sk_error *error)
{
    (void)snprintf(error->message, sizeof error->message,
                   "column %u, row %u: expected . ground, # wall, D door, ~ moat, $ gold, "
                   "H ladder or / broken door",
                   column, row);
    return SK_BAD_DATA;
}

static sk_status read_row(castle *fort, const char *line, size_t length, sk_error *error)
{
    if (length > CASTLE_MAX_SIDE || fort->rows == CASTLE_MAX_SIDE) {
        (void)snprintf(error->message, sizeof error->message,
                       "row %u: a castle has at most %d rows, and as many columns", fort->rows,
                       CASTLE_MAX_SIDE);
        return SK_FULL;
    }

    for (uint32_t column = 0; column < length; column++) {
        if (strchr(" .#D~$H/", line[column]) == NULL) {
            return refuse_tile(column, fort->rows, error);
        }
        if (line[column] != ' ') {
            fort->tiles[fort->rows * CASTLE_MAX_SIDE + column] = line[column];
        }
    }

    fort->columns = length > fort->columns ? (uint32_t)length : fort->columns;
    fort->rows++;
    return SK_OK;
}

sk_status castle_read(castle *fort, const char *drawing, sk_error *error)
{
    fort->columns = 0;
    fort->rows = 0;
    memset(fort->tiles, TILE_GROUND, sizeof fort->tiles);

    for (const char *line = drawing; *line != '\0';) {
        size_t length = strcspn(line, "\n");
        sk_status status = read_row(fort, line, length, error);
        if (status != SK_OK) {
            return status;
        }
        line += length + (line[length] == '\n');
    }

    if (strchr(drawing, TILE_GOLD) == NULL) {
        (void)snprintf(error->message, sizeof error->message, "there is no gold; draw it with $");
        return SK_BAD_DATA;
    }
    return SK_OK;
}

uint32_t castle_cell_at(const castle *fort, sk_vec3 position)
{
    float column = floorf(position.x + 0.5f);
    float row = floorf(position.z + 0.5f);
    bool is_inside =
        column >= 0 && column < (float)fort->columns && row >= 0 && row < (float)fort->rows;

    return is_inside ? (uint32_t)row * CASTLE_MAX_SIDE + (uint32_t)column : SK_NONE;
}

sk_vec3 castle_centre_of(uint32_t cell)
{
    uint32_t row = cell / CASTLE_MAX_SIDE;
    return sk_v3((float)(cell % CASTLE_MAX_SIDE), 0.0f, (float)row);
}

bool castle_is_open(const castle *fort, uint32_t cell)
{
    if (cell == SK_NONE) {
        return false;
    }
    char tile = fort->tiles[cell];
    return tile != TILE_WALL && tile != TILE_DOOR && tile != TILE_MOAT;
}

bool castle_is_in_view(const castle *fort, sk_vec3 from, sk_vec3 to)
{
    uint32_t first = castle_cell_at(fort, from);
    uint32_t last = castle_cell_at(fort, to);
    uint32_t steps = (uint32_t)(sk_distance(from, to) / SIGHT_STEP_M);

    for (uint32_t step = 1; step < steps; step++) {
        uint32_t cell = castle_cell_at(fort, sk_lerp(from, to, (float)step / (float)steps));
        if (cell == first || cell == last || cell == SK_NONE) {
            continue;
        }

        char tile = fort->tiles[cell];
        if (tile == TILE_WALL || tile == TILE_LADDER || tile == TILE_DOOR) {
            return false;
        }
    }
    return true;
}

/* Spreads outwards from the gold. A cell is queued again whenever a quicker way from it is found.
 */
typedef struct way_search {
    float time_s[CASTLE_MAX_CELLS];
    bool is_queued[CASTLE_MAX_CELLS];
    uint16_t queue[CASTLE_MAX_CELLS]; /* a ring */
    uint32_t taken;
    uint32_t added;
} way_search;

static void reach(way_search *search, uint32_t cell, float time_s)
{
    search->time_s[cell] = time_s;
    if (!search->is_queued[cell]) {
        search->is_queued[cell] = true;
        search->queue[search->added++ % CASTLE_MAX_CELLS] = (uint16_t)cell;
    }
}

static float time_to_enter(char tile, castle_costs costs)
{
    switch (tile) {
    case TILE_WALL:
        return costs.step_s + costs.ladder_s;
    case TILE_DOOR:
        return costs.step_s + costs.door_s;
    case TILE_MOAT:
        return INFINITY;
    default:
        return costs.step_s;
    }
}

void castle_find_ways(const castle *fort, castle_costs costs, uint32_t next[CASTLE_MAX_CELLS])
{
    way_search search = {0};
    for (uint32_t cell = 0; cell < CASTLE_MAX_CELLS; cell++) {
        next[cell] = SK_NONE;
        search.time_s[cell] = INFINITY;
        if (fort->tiles[cell] == TILE_GOLD) {
            reach(&search, cell, 0.0f);
        }
    }

    while (search.taken < search.added) {
        uint32_t cell = search.queue[search.taken++ % CASTLE_MAX_CELLS];
        float time_s = search.time_s[cell] + time_to_enter(fort->tiles[cell], costs);
        search.is_queued[cell] = false;

        for (size_t side = 0; side < sizeof SIDES / sizeof SIDES[0]; side++) {
            uint32_t beside = castle_cell_at(fort, sk_add(castle_centre_of(cell), SIDES[side]));
            if (beside != SK_NONE && time_s < search.time_s[beside]) {
                next[beside] = cell;
                reach(&search, beside, time_s);
            }
        }
    }
}
