/* What the server checks before it trusts a request or a name. */
#ifndef APP_GUARD_H
#define APP_GUARD_H

#include <arena/arena.h>

#define GUARD_TOKEN_LETTERS 32
#define GUARD_NAME_CHARACTERS 20

/* Whether a Host header is an IP address, localhost, or one of `allowed`, which has commas between
 * and may be NULL. Any other name may be a stranger's, made to resolve to this machine. */
bool guard_allows_host(const char *host, const char *allowed);

/* Whether an Origin header is that of a page from `host`. */
bool guard_allows_origin(const char *origin, const char *host);

/* Whether a text is host names with commas between. */
bool guard_is_host_list(const char *text);

/* Its time does not depend on how much is right. `given` may be NULL. */
bool guard_is_token(const char *given, const char *token);

/* Cuts a name to length, tidies its spaces, and leaves out characters that are invisible or that
 * steer text. The result may be empty. */
void guard_clean_name(const char *wanted, char name[ARENA_NAME_BYTES]);

#endif
