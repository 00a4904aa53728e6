#include "import/quake/entities.h"

#include "common/fail.h"
#include "common/text.h"

#include <skirmish/maths.h>

#include <string.h>

enum {
    MAX_ENTITIES = 16384,
    MAX_VALUE_BYTES = 4096,
    MAX_NUMBER = 1000000
};

/* Two values of "angle" are not angles. */
#define ANGLE_UP (-1.0f)
#define ANGLE_DOWN (-2.0f)

#define KEY(name)                         \
    {                                     \
#name, offsetof(bsp_entity, name) \
    }

static const struct {
    const char *name;
    size_t offset;
} keys[] = {
    KEY(classname), KEY(targetname), KEY(target),     KEY(team),   KEY(model),   KEY(origin),
    KEY(angle),     KEY(angles),     KEY(spawnflags), KEY(speed),  KEY(wait),    KEY(lip),
    KEY(height),    KEY(health),     KEY(dmg),        KEY(count),  KEY(gravity), KEY(gametype),
    KEY(notfree),   KEY(notteam),    KEY(notq3a),     KEY(nobots),
};

static const char **field_of(bsp_entity *entity, size_t key)
{
    return (const char **)((char *)entity + keys[key].offset);
}

/* Moves past blanks and comments, and returns the character that follows them. */
static char peek(char **cursor)
{
    for (;;) {
        char *at = *cursor;
        if (at[0] == '/' && at[1] == '/') {
            *cursor += strcspn(at, "\n");
        } else if (at[0] != '\0' && (unsigned char)at[0] <= ' ') {
            (*cursor)++;
        } else {
            return at[0];
        }
    }
}

/* Terminates the text in place. NULL if what comes next is not in quotes. */
static const char *take_quoted(char **cursor)
{
    if (peek(cursor) != '"') {
        return NULL;
    }

    char *start = *cursor + 1;
    char *end = strchr(start, '"');
    if (end == NULL) {
        return NULL;
    }
    *end = '\0';
    *cursor = end + 1;

    if (end - start > MAX_VALUE_BYTES) {
        start[MAX_VALUE_BYTES] = '\0';
    }
    return start;
}

static bool take_entity(char **cursor, bsp_entity *entity)
{
    for (size_t i = 0; i < SKK_COUNT_OF(keys); i++) {
        *field_of(entity, i) = "";
    }
    if (peek(cursor) != '{') {
        return false;
    }
    (*cursor)++;

    while (peek(cursor) != '}') {
        const char *key = take_quoted(cursor);
        const char *value = take_quoted(cursor);
        if (key == NULL || value == NULL) {
            return false;
        }
        for (size_t i = 0; i < SKK_COUNT_OF(keys); i++) {
            if (skk_same_name(key, keys[i].name)) {
                *field_of(entity, i) = value;
            }
        }
    }
    (*cursor)++;
    return true;
}

static bool is_set(const char *text)
{
    return skk_entity_number(text, 0.0f) != 0.0f;
}

static bool is_in_mode(const bsp_entity *entity, bool with_flags)
{
    if (is_set(entity->notq3a) || is_set(with_flags ? entity->notteam : entity->notfree)) {
        return false;
    }
    return entity->gametype[0] == '\0' ||
           strstr(entity->gametype, with_flags ? "ctf" : "ffa") != NULL;
}

static void keep_one_mode(bsp_entities *entities)
{
    bool with_flags = false;
    for (size_t i = 0; i < entities->all.count; i++) {
        const bsp_entity *entity = &entities->all.items[i];
        with_flags |= skk_entity_is(entity, "team_CTF_redflag") && is_in_mode(entity, true);
    }

    size_t kept = 0;
    for (size_t i = 0; i < entities->all.count; i++) {
        const bsp_entity *entity = &entities->all.items[i];
        bool is_spawn = skk_after_prefix(entity->classname, "info_player_") != NULL;
        bool wanted = is_in_mode(entity, with_flags) || (is_spawn && is_in_mode(entity, false));
        if (wanted && !is_set(entity->nobots)) {
            entities->all.items[kept++] = *entity;
        }
    }
    entities->all.count = kept;
}

sk_status skk_entities_read(bsp_entities *entities, const bsp_file *file, sk_error *error)
{
    *entities = (bsp_entities){0};
    entities->text = strndup((const char *)file->records[BSP_ENTITIES], file->counts[BSP_ENTITIES]);
    if (entities->text == NULL) {
        return skk_out_of_memory(error);
    }

    for (char *cursor = entities->text; peek(&cursor) != '\0';) {
        bsp_entity entity;
        if (!take_entity(&cursor, &entity)) {
            return skk_fail(error, SK_BAD_DATA,
                            "damaged: entity %zu is not { \"key\" \"value\" ... } at byte %td of "
                            "the entity lump",
                            entities->all.count, cursor - entities->text);
        }
        if (entities->all.count == MAX_ENTITIES) {
            return skk_fail(error, SK_FULL, "more than the limit of %d entities", MAX_ENTITIES);
        }
        if (!SKK_PUSH(entities->all, entity)) {
            return skk_out_of_memory(error);
        }
    }

    keep_one_mode(entities);
    return SK_OK;
}

void skk_entities_free(bsp_entities *entities)
{
    free(entities->text);
    free(entities->all.items);
}

const bsp_entity *skk_entities_next_target(const bsp_entities *entities, const bsp_entity *source,
                                           const bsp_entity *previous)
{
    size_t first = previous != NULL ? (size_t)(previous - entities->all.items) + 1 : 0;
    for (size_t i = first; source->target[0] != '\0' && i < entities->all.count; i++) {
        if (skk_same_name(entities->all.items[i].targetname, source->target)) {
            return &entities->all.items[i];
        }
    }
    return NULL;
}

bool skk_entity_is(const bsp_entity *entity, const char *classname)
{
    return skk_same_name(entity->classname, classname);
}

bool skk_entity_has_flag(const bsp_entity *entity, uint32_t flag)
{
    return ((uint32_t)skk_entity_positive(entity->spawnflags, 0.0f) & flag) != 0;
}

bool skk_entities_are_teamed(const bsp_entity *a, const bsp_entity *b)
{
    return a == b || (a->team[0] != '\0' && strcmp(a->team, b->team) == 0);
}

/* Leaves `value` alone, and returns "", if no number comes next. */
static const char *take_number(const char *text, float *value)
{
    double number;
    const char *rest = skk_read_number(text, &number);
    if (rest == NULL || fabs(number) > MAX_NUMBER) {
        return "";
    }
    *value = (float)number;
    return rest;
}

static sk_vec3 three_numbers(const char *text)
{
    sk_vec3 numbers = {0};
    text = take_number(text, &numbers.x);
    text = take_number(text, &numbers.y);
    take_number(text, &numbers.z);
    return numbers;
}

float skk_entity_number(const char *text, float fallback)
{
    take_number(text, &fallback);
    return fallback;
}

float skk_entity_positive(const char *text, float fallback)
{
    float number = skk_entity_number(text, 0.0f);
    return number > 0.0f ? number : fallback;
}

sk_vec3 skk_entity_origin(const bsp_entity *entity)
{
    return sk_scale(skk_bsp_turned(three_numbers(entity->origin)), BSP_UNIT);
}

/* Degrees to the left of the game's X axis. "angles" holds pitch, yaw and roll. */
static float heading_of(const bsp_entity *entity)
{
    return skk_entity_number(entity->angle, three_numbers(entity->angles).y);
}

float skk_entity_yaw(const bsp_entity *entity)
{
    return sk_wrap_angle((heading_of(entity) - 90.0f) * SK_DEGREE);
}

sk_vec3 skk_entity_direction(const bsp_entity *entity)
{
    float heading = heading_of(entity);
    if (heading == ANGLE_UP || heading == ANGLE_DOWN) {
        return sk_v3(0.0f, heading == ANGLE_UP ? 1.0f : -1.0f, 0.0f);
    }

    float pitch_down = three_numbers(entity->angles).x * SK_DEGREE;
    return sk_direction(skk_entity_yaw(entity), -pitch_down);
}

bool skk_entity_model(const bsp_entity *entity, const bsp_file *file, bsp_model *model)
{
    if (entity->model[0] != '*') {
        return false;
    }

    uint32_t index = (uint32_t)skk_entity_positive(entity->model + 1, 0.0f);
    if (index == 0 || index >= file->counts[BSP_MODELS]) {
        return false;
    }
    *model = skk_bsp_model(file, index);
    return true;
}
