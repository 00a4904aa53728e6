#include "server/guard.h"

#include "common/array.h"
#include "common/text.h"

#include <libwebsockets.h>

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* This leaves room for the number that a name gets when it is taken. */
static const size_t MAX_NAME_BYTES = 48;

typedef struct character_range {
    uint32_t first;
    uint32_t last;
} character_range;

static const character_range SPACES[] = {
    {0x20, 0x20},     {0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A}, {0x2028, 0x2029},
    {0x202F, 0x202F}, {0x205F, 0x205F}, {0x2800, 0x2800}, {0x3000, 0x3000},
};

/* Controls, marks of direction, fillers and tags. */
static const character_range UNSEEN[] = {
    {0x80, 0x9F},     {0xAD, 0xAD},     {0x61C, 0x61C},   {0x115F, 0x1160},   {0x180E, 0x180E},
    {0x200B, 0x200B}, {0x200E, 0x200F}, {0x202A, 0x202E}, {0x2060, 0x206F},   {0x3164, 0x3164},
    {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xFFF9, 0xFFFB}, {0xE0000, 0xE007F},
};

/* Some scripts and emoji need these, but no name starts with one. */
static const character_range JOINERS[] = {{0x200C, 0x200D}, {0xFE00, 0xFE0F}};

static bool is_address(int family, const char *text, size_t length)
{
    char terminated[INET6_ADDRSTRLEN] = {0};
    struct in6_addr parsed;
    if (length >= sizeof terminated) {
        return false;
    }

    memcpy(terminated, text, length);
    return inet_pton(family, terminated, &parsed) == 1;
}

static bool is_listed(const char *list, const char *name, size_t length)
{
    while (list != NULL && *list != '\0') {
        size_t item_length = strcspn(list, ",");
        if (item_length == length && strncasecmp(list, name, length) == 0) {
            return true;
        }
        list += item_length + (list[item_length] == ',');
    }
    return false;
}

/* Any port will do, since a tunnel may have another. */
static bool is_port_or_nothing(const char *text)
{
    return text[0] == '\0' || (text[0] == ':' && text[1 + strspn(text + 1, DIGITS)] == '\0');
}

bool guard_allows_host(const char *host, const char *allowed)
{
    if (host[0] == '[') {
        const char *end = strchr(host, ']');
        return end != NULL && is_port_or_nothing(end + 1) &&
               is_address(AF_INET6, host + 1, (size_t)(end - host) - 1);
    }

    size_t length = strcspn(host, ":");
    return length > 0 && is_port_or_nothing(host + length) &&
           (is_address(AF_INET, host, length) || is_listed("localhost", host, length) ||
            is_listed(allowed, host, length));
}

bool guard_allows_origin(const char *origin, const char *host)
{
    const char *rest = skk_after_prefix(origin, "http://");
    if (rest == NULL) {
        rest = skk_after_prefix(origin, "https://");
    }
    return rest != NULL && strcasecmp(rest, host) == 0;
}

bool guard_is_host_list(const char *text)
{
    return text[strspn(text, LETTERS DIGITS "-_.,")] == '\0';
}

bool guard_is_token(const char *given, const char *token)
{
    return given != NULL && strlen(given) == GUARD_TOKEN_LETTERS &&
           lws_timingsafe_bcmp(given, token, GUARD_TOKEN_LETTERS) == 0;
}

/* Of a valid UTF-8 character. */
static uint32_t code_point(const char *text, size_t length)
{
    uint32_t code = (unsigned char)text[0] & (length == 1 ? 0x7FU : 0x7FU >> length);
    for (size_t index = 1; index < length; index++) {
        code = code << 6 | ((unsigned char)text[index] & 0x3FU);
    }
    return code;
}

static bool is_among(uint32_t code, const character_range *ranges, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        if (code >= ranges[index].first && code <= ranges[index].last) {
            return true;
        }
    }
    return false;
}

void guard_clean_name(const char *wanted, char name[ARENA_NAME_BYTES])
{
    size_t used = 0;
    size_t characters = 0;
    size_t spaces = 0; /* owed before the next character: 0 or 1 */

    while (*wanted != '\0') {
        const char *character = wanted;
        size_t length = skk_printable_length(character);
        uint32_t code = length > 0 ? code_point(character, length) : ' ';
        wanted += length > 0 ? length : 1;

        if (is_among(code, SPACES, SKK_COUNT_OF(SPACES))) {
            spaces = used > 0;
            continue;
        }
        if (is_among(code, UNSEEN, SKK_COUNT_OF(UNSEEN)) ||
            (used == 0 && is_among(code, JOINERS, SKK_COUNT_OF(JOINERS)))) {
            continue;
        }

        characters += spaces + 1;
        if (characters > GUARD_NAME_CHARACTERS || used + spaces + length > MAX_NAME_BYTES) {
            break;
        }
        memset(name + used, ' ', spaces);
        memcpy(name + used + spaces, character, length);
        used += spaces + length;
        spaces = 0;
    }
    name[used] = '\0';
}
