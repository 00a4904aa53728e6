/* Does a job of jobs.h and prints its hash. The kit is not portable, so it uses C's own files. */
#include "jobs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Gives NULL after a failure. */
static void *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return NULL;
    }

    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void *bytes = length > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length) : NULL;
    if (bytes != NULL) {
        *size = fread(bytes, 1, (size_t)length, file);
    }
    (void)fclose(file);
    return bytes;
}

static bool write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }

    bool is_whole = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_whole;
}

static const char *do_with_files(portable_job *job, const char *snapshot_path)
{
    if (strcmp(job->name, "resume") == 0) {
        job->snapshot = read_file(snapshot_path, &job->snapshot_size);
        return do_job(job);
    }

    const char *fault = do_job(job);
    if (job->snapshot != NULL && !write_file(snapshot_path, job->snapshot, job->snapshot_size)) {
        return "the snapshot cannot be written";
    }
    return fault;
}

int main(int count, char **words)
{
    if (count != 4 && count != 5) {
        fprintf(stderr, "usage: portable_match JOB LEVEL SEED [SNAPSHOT]\n");
        return EXIT_FAILURE;
    }

    portable_job job = {.name = words[1], .seed = (uint32_t)strtoul(words[3], NULL, 10)};
    void *level = read_file(words[2], &job.level_size);
    job.level = level;

    const char *fault = do_with_files(&job, count == 5 ? words[4] : "");
    free(job.snapshot);
    free(level);

    if (fault != NULL) {
        fprintf(stderr, "%s\n", fault);
        return EXIT_FAILURE;
    }
    printf("%016" PRIx64 "\n", job.hash);
    return EXIT_SUCCESS;
}
