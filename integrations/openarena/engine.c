#include "engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static oa_engine_call *engine;

static struct {
    oa_record entities;
    int entity_count;
    int entity_bytes;
    oa_record players;
    int player_bytes;
} records;

void oa_engine_attach(oa_engine_call *call)
{
    engine = call;
}

intptr_t oa_call(intptr_t service, intptr_t first, intptr_t second, intptr_t third)
{
    return engine(service, first, second, third, (intptr_t)0);
}

void oa_say(const char *format, ...)
{
    char text[900];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    char line[1024];
    snprintf(line, sizeof line, "Skirmish: %s\n", text);
    oa_call(OA_PRINT, (intptr_t)line, 0, 0);
}

void oa_cvar_register(const char *name, const char *value)
{
    oa_call(OA_CVAR_REGISTER, 0, (intptr_t)name, (intptr_t)value);
}

int oa_cvar_number(const char *name)
{
    return (int)oa_call(OA_CVAR_NUMBER, (intptr_t)name, 0, 0);
}

void oa_cvar_text(const char *name, char *out, size_t capacity)
{
    oa_call(OA_CVAR_TEXT, (intptr_t)name, (intptr_t)out, (intptr_t)capacity);
}

void oa_cvar_set_number(const char *name, int value)
{
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    oa_call(OA_CVAR_SET, (intptr_t)name, (intptr_t)text, 0);
}

void *oa_read_file(const char *path, size_t *size)
{
    int file = 0;
    int length = (int)oa_call(OA_OPEN_FILE, (intptr_t)path, (intptr_t)&file, 0);
    if (file == 0) {
        return NULL;
    }

    void *bytes = length > 0 ? calloc(1, (size_t)length) : NULL;
    if (bytes != NULL) {
        oa_call(OA_READ_FILE, (intptr_t)bytes, length, file);
        *size = (size_t)length;
    }
    oa_call(OA_CLOSE_FILE, file, 0, 0);
    return bytes;
}

void oa_note_records(const intptr_t arguments[5])
{
    memcpy(&records.entities, &arguments[0], sizeof records.entities);
    records.entity_count = (int)arguments[1];
    records.entity_bytes = (int)arguments[2];
    memcpy(&records.players, &arguments[3], sizeof records.players);
    records.player_bytes = (int)arguments[4];
}

bool oa_records_have_known_sizes(void)
{
    return records.entity_bytes == OA_ENTITY_BYTES && records.player_bytes == OA_CLIENT_BYTES;
}

int oa_entity_count(void)
{
    return records.entity_count < OA_MAX_ENTITIES ? records.entity_count : OA_MAX_ENTITIES;
}

oa_record oa_entity(int number)
{
    return records.entities + (ptrdiff_t)number * records.entity_bytes;
}

oa_record oa_player(int client)
{
    return records.players + (ptrdiff_t)client * records.player_bytes;
}
