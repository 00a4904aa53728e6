/* What the built-in actions keep in their state, so that it can be checked, and moved to a world
 * with another clock and other ids. */
#include "world/snapshot.h"

#include <string.h>

typedef struct member {
    char letter;
    uint8_t size;
    uint8_t alignment;
    ski_kind kind;
    uint32_t limit;
} member;

static const member members[] = {
    {'b', 1, 1, SKI_KIND_BOOL, 0},
    {'1', 1, 1, SKI_KIND_BITS, 0},
    {'4', 4, 4, SKI_KIND_BITS, 0},
    {'f', 4, 4, SKI_KIND_FLOAT, 0},
    {'v', 12, 4, SKI_KIND_VECTOR, 0},
    {'t', 8, _Alignof(ski_time), SKI_KIND_TIME, 0}, /* aligned to 4 on 32-bit x86 */
    {'u', 8, 4, SKI_KIND_UNIT, 0},
    {'g', 4, 4, SKI_KIND_BELOW, SK_MAX_WEAPONS},         /* a gadget */
    {'w', 4, 4, SKI_KIND_BELOW_OR_NONE, SK_MAX_WEAPONS}, /* a weapon */
    {'s', 2, 2, SKI_KIND_BELOW, 3},                      /* a spot on the body */
    {'r', 1, 1, SKI_KIND_BELOW, 0},                      /* a recorded route of this world's */
    {'p', 1, 1, SKI_KIND_BELOW, 3},                      /* a phase of walking a recorded route */
};

/* A letter for each member of the state's struct in src/bot/, in order. */
static const struct {
    uint32_t type;
    const char *letters;
} shapes[] = {
    {SK_BUILTIN_CHOOSE_TARGET, "t"},   {SK_BUILTIN_CHOOSE_WEAPON, "wbb"},
    {SK_BUILTIN_EVADE, "tvb"},         {SK_BUILTIN_FETCH, "ttt"},
    {SK_BUILTIN_FIGHT, "tttfbbb"},     {SK_BUILTIN_FLEE, "vvbb"},
    {SK_BUILTIN_LOOK_AROUND, "ttf"},   {SK_BUILTIN_ROAM, "tvb1444"},
    {SK_BUILTIN_SEARCH, "uvttt"},      {SK_BUILTIN_SERVE, "tttt444vvv4fffbb"},
    {SK_BUILTIN_SHOOT, "utttttffsb"},  {SK_BUILTIN_UNSTICK, "tvb"},
    {SK_BUILTIN_USE_GADGET, "tttg4b"}, {SK_BUILTIN_WALK_ROUTE, "tt4fffffrp1b"},
    {SK_BUILTIN_WATCH, "u"},           {SK_BUILTIN_WEAVE, "tfb"},
};

#define SHAPE_COUNT (sizeof shapes / sizeof shapes[0])

static const char *letters_of(uint32_t type)
{
    for (size_t i = 0; i < SHAPE_COUNT; i++) {
        if (shapes[i].type == type) {
            return shapes[i].letters;
        }
    }
    return "";
}

/* Makes `field` the member that follows it. Returns that member's alignment. */
static size_t advance(ski_field *field, char letter)
{
    const member *next = members;
    while (next->letter != letter) {
        next++;
    }

    size_t end = field->offset + field->size;
    field->offset = (end + next->alignment - 1) / next->alignment * next->alignment;
    field->size = next->size;
    field->kind = next->kind;
    field->limit = next->limit;
    return next->alignment;
}

void ski_code_action_state(ski_codec *codec, const sk_action_type *type, void *state)
{
    if (type->id >= SK_FIRST_CUSTOM_ACTION && codec->direction != SKI_HASHING) {
        SKI_CODE_ARRAY(codec, BITS, state, type->state_size);
    }

    ski_field field = {.name = type->name};
    for (const char *letter = letters_of(type->id); *letter != '\0'; letter++) {
        advance(&field, *letter);
        if (*letter == 'r') {
            uint32_t routes = codec->world->commons.patrols.trails.count;
            field.limit = routes > 0 ? routes : 1;
        }
        if (field.offset + field.size <= type->state_size) {
            ski_code_field(codec, &field, (uint8_t *)state + field.offset);
        }
    }
}

static bool is_as_described(const sk_action_type *type)
{
    ski_field field = {0};
    size_t alignment = 1;
    for (const char *letter = letters_of(type->id); *letter != '\0'; letter++) {
        size_t needed = advance(&field, *letter);
        alignment = needed > alignment ? needed : alignment;
    }

    size_t end = field.offset + field.size;
    return end <= type->state_size && type->state_size - end < alignment;
}

const char *ski_action_states_gap(const sk_action_registry *registry)
{
    for (uint32_t i = 0; i < registry->count; i++) {
        const sk_action_type *type = &registry->types[i];
        if (type->id < SK_FIRST_CUSTOM_ACTION && !is_as_described(type)) {
            return type->name;
        }
    }
    return NULL;
}

uint64_t ski_action_states_fingerprint(uint64_t hash)
{
    for (size_t i = 0; i < SHAPE_COUNT; i++) {
        hash = sk_hash(hash + shapes[i].type, shapes[i].letters, strlen(shapes[i].letters));
    }
    return hash;
}
