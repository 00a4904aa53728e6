#include "game.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

typedef intptr_t game_main(int command, int, int, int, int, int, int, int, int, int, int, int, int);

static struct {
    void *library;
    game_main *main;
    oa_engine_call *engine;
    const uint8_t *items;
    int item_count;
} game;

/* What the game takes for the engine, which reads 15 arguments however many a service needs. On
 * x86-64 those of a variadic call arrive as named ones would, and naming them is far quicker. */
static intptr_t serve_game(intptr_t service, intptr_t a0, intptr_t a1, intptr_t a2, intptr_t a3,
                           intptr_t a4, intptr_t a5, intptr_t a6, intptr_t a7, intptr_t a8,
                           intptr_t a9, intptr_t a10, intptr_t a11, intptr_t a12, intptr_t a13,
                           intptr_t a14)
{
    if (service == OA_LOCATE_DATA) {
        oa_note_records((const intptr_t[]){a0, a1, a2, a3, a4});
    }
    return game.engine(service, a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14);
}

/* ISO C has no cast from an object pointer to a function pointer. */
static void find_function(const char *name, void *function_pointer)
{
    void *symbol = dlsym(game.library, name);
    memcpy(function_pointer, &symbol, sizeof symbol);
}

static void stop_server(const char *path, const char *cause)
{
    char message[1024];
    snprintf(message, sizeof message,
             "Skirmish cannot load the game module %.400s: %.400s. Set skirmish_game to its path.",
             path, cause);
    oa_call(OA_ERROR, (intptr_t)message, 0, 0);
}

void oa_game_load(oa_engine_call *engine)
{
    char path[512];
    oa_cvar_text("skirmish_game", path, sizeof path);
    if (path[0] == '\0') {
        char base[400];
        oa_cvar_text("fs_basepath", base, sizeof base);
        snprintf(path, sizeof path, "%s/baseoa/qagamex86_64.so", base);
    }

    game.engine = engine;
    game.library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (game.library == NULL) {
        stop_server(path, dlerror());
        return;
    }

    void (*attach)(void (*)(void));
    game_main *entry;
    find_function("dllEntry", &attach);
    find_function("vmMain", &entry);
    if (attach == NULL || entry == NULL) {
        stop_server(path, "it is no game module");
    } else if (dlsym(game.library, "skirmish_proxy") != NULL) {
        stop_server(path, "that is Skirmish itself, in the place of OpenArena's own");
    } else {
        game.main = entry;
        attach((void (*)(void))serve_game);
    }
}

void oa_game_unload(void)
{
    if (game.library != NULL) {
        dlclose(game.library);
    }
    memset(&game, 0, sizeof game);
}

intptr_t oa_game_forward(int command, const int arguments[OA_GAME_ARGUMENTS])
{
    if (game.main == NULL) {
        return 0;
    }
    return game.main(command, arguments[0], arguments[1], arguments[2], arguments[3], arguments[4],
                     arguments[5], arguments[6], arguments[7], arguments[8], arguments[9],
                     arguments[10], arguments[11]);
}

intptr_t oa_game_call(int command, int first, int second, int third)
{
    const int arguments[OA_GAME_ARGUMENTS] = {first, second, third};
    return oa_game_forward(command, arguments);
}

/* The table ends with an empty entry, and the size of its symbol tells the size of an entry. */
static bool find_items(void)
{
    const int *count = dlsym(game.library, "bg_numItems");
    game.items = dlsym(game.library, "bg_itemlist");

    Dl_info info;
    const ElfW(Sym) *symbol = NULL;
    if (count == NULL || game.items == NULL ||
        dladdr1(game.items, &info, (void **)&symbol, RTLD_DL_SYMENT) == 0 || symbol == NULL) {
        return false;
    }

    game.item_count = *count;
    return symbol->st_size == (size_t)(*count + 1) * OA_ITEM_BYTES;
}

bool oa_game_has_known_layout(void)
{
    char name[64];
    oa_cvar_text("gamename", name, sizeof name);

    const char *fault = NULL;
    if (!oa_records_have_known_sizes()) {
        fault = "its entities or clients have another size";
    } else if (!find_items()) {
        fault = "its table of items is missing or has another size";
    } else if (strcmp(name, "baseoa") != 0) {
        fault = "it has another name";
    }

    if (fault != NULL) {
        oa_say("the game module is not OpenArena 0.8.8: %s. The server runs without Skirmish bots.",
               fault);
    }
    return fault == NULL;
}

const uint8_t *oa_game_item(int index)
{
    return index > 0 && index < game.item_count ? game.items + index * OA_ITEM_BYTES : NULL;
}
