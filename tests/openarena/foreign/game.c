/* A game module that does nothing, and whose records have sizes that Skirmish does not know. */
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))
#define GAME_INIT 0
#define LOCATE_DATA 15
#define RECORD_BYTES 2000
#define RECORD_COUNT 64

typedef intptr_t engine_call(intptr_t service, ...);

EXPORT void dllEntry(engine_call *call);
EXPORT intptr_t vmMain(int command);

static engine_call *engine;
static _Alignas(8) char entities[RECORD_COUNT][RECORD_BYTES];
static _Alignas(8) char clients[RECORD_COUNT][RECORD_BYTES];

void dllEntry(engine_call *call)
{
    engine = call;
}

intptr_t vmMain(int command)
{
    if (command == GAME_INIT) {
        engine(LOCATE_DATA, entities, (intptr_t)RECORD_COUNT, (intptr_t)RECORD_BYTES, clients,
               (intptr_t)RECORD_BYTES);
    }
    return 0;
}
