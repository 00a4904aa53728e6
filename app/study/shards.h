/* A shard's outcomes as one line of JSON, and the whole study from the files that hold them. */
#ifndef APP_SHARDS_H
#define APP_SHARDS_H

#include "study/runner.h"

/* NULL if memory ran out. Release it with free. */
char *shard_to_text(study_shard shard, const study_results *results);

/* A file holds one shard or several. Each must be there once, whole, and on the same terms.
 * Release the outcomes with free, after a failure too. */
sk_status shards_merge(char *const *paths, size_t path_count, study_results *out, sk_error *error);

#endif
