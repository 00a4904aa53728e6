/* Saving a scenario's match to a file, and going on from one. */
#ifndef APP_SAVED_MATCH_H
#define APP_SAVED_MATCH_H

#include "match/match.h"

sk_status save_match(const match *game, const char *path, sk_error *error);

/* The match must be new, and of the same scenario. After a failure it can only be destroyed. */
sk_status resume_match(match *game, const char *path, sk_error *error);

#endif
