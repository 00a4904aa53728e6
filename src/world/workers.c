/* Shares a step's bots among the threads. Neighbours read the same units and the same part of the
 * level, so they go one after another. No result depends on the order, or on who runs whom. */
#include "world/workers.h"

/* A worker takes this many at a time. */
#define BOTS_A_BATCH 16U

/* The ground is cut into tiles, whose pattern repeats after so many each way. */
#define TILE_M 16.0f
#define TILES_ACROSS 64U
#define TILES (TILES_ACROSS * TILES_ACROSS)

/* Fewer bots than this stay in the cache in any order. */
#define MANY_BOTS 256U

/* Six bits, with a gap after each. */
static uint32_t spread_bits(float coordinate)
{
    uint32_t bits = (uint32_t)(int32_t)((coordinate + SK_MAX_COORDINATE) / TILE_M) % TILES_ACROSS;
    bits = (bits | bits << 4) & 0x0F0FU;
    bits = (bits | bits << 2) & 0x3333U;
    return (bits | bits << 1) & 0x5555U;
}

/* Along a Z curve, on which tiles that are near each other mostly lie close. */
uint16_t ski_tile_at(sk_vec3 position)
{
    return (uint16_t)(spread_bits(position.x) | spread_bits(position.z) << 1);
}

static void put_in_order(ski_awake *awake)
{
    if (awake->bot_count < MANY_BOTS) {
        for (uint32_t i = 0; i < awake->bot_count; i++) {
            awake->order[i] = (uint16_t)i;
        }
        return;
    }

    /* A counting sort. */
    uint16_t starts[TILES + 1] = {0};
    for (uint32_t i = 0; i < awake->bot_count; i++) {
        starts[awake->tiles[i] + 1]++;
    }
    for (uint32_t tile = 0; tile < TILES; tile++) {
        starts[tile + 1] += starts[tile];
    }
    for (uint32_t i = 0; i < awake->bot_count; i++) {
        awake->order[starts[awake->tiles[i]]++] = (uint16_t)i;
    }
}

static const ski_unit *unit_in_turn(const sk_world *world, uint32_t turn)
{
    return &world->scene.units[world->awake.bots[world->awake.order[turn]].slot];
}

/* A crowd outgrows the cache, so the next bot's mind and the unit that leads to the one after are
 * fetched while this one is run. */
static void fetch_ahead(ski_worker *worker, uint32_t turn)
{
    const sk_world *world = worker->world;
    uint32_t next = turn + 1 < world->awake.bot_count ? turn + 1 : turn;
    worker->next_mind = (const uint8_t *)unit_in_turn(world, next)->mind;
    ski_fetch_quarter_of_next_mind(worker, 0);

    if (turn + 2 < world->awake.bot_count) {
        ski_prefetch(unit_in_turn(world, turn + 2), sizeof(ski_unit));
    }
}

/* Each mind lies on pages of its own, and to find a page takes long. Many are found at once in
 * little more time than one. */
static void fetch_pages(const sk_world *world, uint32_t first, uint32_t end)
{
    for (uint32_t turn = first; turn < end; turn++) {
        const uint8_t *mind = (const uint8_t *)unit_in_turn(world, turn)->mind;
        ski_prefetch(mind, 1);
        ski_prefetch(mind + world->mind_stride - 1, 1);
    }
}

static void work_through(ski_worker *worker, ski_worker *share)
{
    uint32_t end = share->end_bot;
    uint32_t first;
    while ((first = ski_add_atomically(&share->next_bot, BOTS_A_BATCH)) < end) {
        uint32_t batch_end = first + BOTS_A_BATCH < end ? first + BOTS_A_BATCH : end;
        fetch_pages(worker->world, first, batch_end);

        for (uint32_t turn = first; turn < batch_end; turn++) {
            fetch_ahead(worker, turn);
            worker->runs_next_mind = turn + 1 < batch_end;
            ski_world_run_bot(worker, worker->world->awake.order[turn]);
        }
    }
}

/* A worker starts with its own share, which its cache may still hold, and then helps the others. */
static void run_worker(void *task_data)
{
    ski_worker *worker = task_data;
    ski_worker *workers = worker->world->workers;
    uint32_t count = worker->world->def.thread_count;
    for (uint32_t i = 0; i < count; i++) {
        work_through(worker, &workers[((uint32_t)(worker - workers) + i) % count]);
    }
}

void ski_world_run_workers(sk_world *world)
{
    put_in_order(&world->awake);

    const sk_world_def *def = &world->def;
    uint32_t bots = world->awake.bot_count;
    for (uint32_t i = 0; i < def->thread_count; i++) {
        world->workers[i].next_bot = bots * i / def->thread_count;
        world->workers[i].end_bot = bots * (i + 1) / def->thread_count;
    }

    uint32_t tasks = bots < def->thread_count ? bots : def->thread_count;
    for (uint32_t i = 1; i < tasks; i++) {
        world->workers[i].handle = def->enqueue_task(run_worker, &world->workers[i], def->user);
    }
    run_worker(&world->workers[0]);
    for (uint32_t i = 1; i < tasks; i++) {
        def->finish_task(world->workers[i].handle, def->user);
    }
}
