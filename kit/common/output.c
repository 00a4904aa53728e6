#include "common/output.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/text.h"

#include <skirmish/files.h>

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    DRAFT_NAME_TRIES = 1000,
    DRAFT_STEM_BYTES = 240, /* leaves room for the ending in a name of 255 */
    MAX_LINKS_FOLLOWED = 40
};

static const int STOPPING_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/* What a path leads to. */
typedef struct destination {
    bool exists;
    struct stat about;
    FILE *standard_stream; /* that goes there already, or NULL */
    bool is_replaceable;   /* an ordinary file or none, and not a device or a pipe */
} destination;

sk_status skk_fail_to_write(const char *path, int cause, sk_error *error)
{
    return skk_fail(error, cause == ENOENT ? SK_NOT_FOUND : SK_IO_ERROR, "%s: cannot write: %s",
                    skk_short_path(path), strerror(cause));
}

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash - path) + 1 : 0;
}

/* The file that `path` names in the end, which need not exist yet. This and the other static
 * functions that return an int give 0 or an errno value. */
static int follow_links(const char *path, char target[PATH_MAX])
{
    int length = snprintf(target, PATH_MAX, "%s", path);

    for (int links = 0; links < MAX_LINKS_FOLLOWED; links++) {
        if (length >= PATH_MAX) {
            return ENAMETOOLONG;
        }

        char link[PATH_MAX] = {0};
        if (readlink(target, link, sizeof link - 1) < 0) {
            return 0;
        }
        int kept = link[0] == '/' ? 0 : folder_length(target);
        length = kept + snprintf(target + kept, (size_t)(PATH_MAX - kept), "%s", link);
    }
    return ELOOP;
}

static bool is_stream_to(FILE *stream, const struct stat *file)
{
    struct stat about;
    return fstat(fileno(stream), &about) == 0 && about.st_dev == file->st_dev &&
           about.st_ino == file->st_ino;
}

static int check_folder_of(const char *path)
{
    char folder[PATH_MAX + 1];
    (void)snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    return access(folder, W_OK | X_OK) == 0 ? 0 : errno;
}

static int survey(const char *path, destination *place, char target[PATH_MAX])
{
    *place = (destination){0};
    place->exists = stat(path, &place->about) == 0;
    if (!place->exists && (errno != ENOENT || path[0] == '\0')) {
        return errno;
    }

    if (place->exists) {
        /* /dev/stdout may lead to an ordinary file. Replacing that would cut off other output. */
        if (is_stream_to(stdout, &place->about) || is_stream_to(stderr, &place->about)) {
            place->standard_stream = is_stream_to(stdout, &place->about) ? stdout : stderr;
            return 0;
        }
        if (S_ISDIR(place->about.st_mode)) {
            return EISDIR;
        }
        if (access(path, W_OK) != 0) {
            return errno;
        }
        /* /dev/fd/N may lead to a file that has no name. */
        if (!S_ISREG(place->about.st_mode) || place->about.st_nlink == 0) {
            return 0;
        }
    }

    place->is_replaceable = true;
    int cause = follow_links(path, target);
    return cause != 0 ? cause : check_folder_of(target);
}

static sk_status find_destination(skk_output *output, const char *path, destination *place,
                                  sk_error *error)
{
    *output = (skk_output){.path = path};
    int cause = survey(path, place, output->target);

    if (cause != 0 && place->exists && place->is_replaceable) {
        return skk_fail(error, SK_IO_ERROR, "%s: cannot write in its folder to replace it: %s",
                        skk_short_path(path), strerror(cause));
    }
    return cause == 0 ? SK_OK : skk_fail_to_write(path, cause, error);
}

sk_status skk_output_check(const char *path, sk_error *error)
{
    skk_output output;
    destination place;
    return find_destination(&output, path, &place, error);
}

static int name_draft(skk_output *output, int number)
{
    int folder = folder_length(output->target);
    int stem = folder + (int)strnlen(output->target + folder, DRAFT_STEM_BYTES);
    int length =
        number == 1
            ? snprintf(output->draft, PATH_MAX, "%.*s.partial", stem, output->target)
            : snprintf(output->draft, PATH_MAX, "%.*s.partial-%d", stem, output->target, number);
    return length < PATH_MAX ? 0 : ENAMETOOLONG;
}

static int create_draft(skk_output *output)
{
    int cause = EEXIST;
    for (int number = 1; number <= DRAFT_NAME_TRIES && cause == EEXIST; number++) {
        cause = name_draft(output, number);
        if (cause == 0) {
            output->stream = fopen(output->draft, "wbxe");
            cause = output->stream != NULL ? 0 : errno;
        }
    }
    return cause;
}

/* As far as the file system and the user's rights allow. */
static void copy_rights(FILE *draft, const struct stat *old)
{
    (void)fchmod(fileno(draft), old->st_mode & 0777);
    (void)!fchown(fileno(draft), (uid_t)-1, old->st_gid);
    (void)!fchown(fileno(draft), old->st_uid, (gid_t)-1);
}

static sk_status open_stream(skk_output *output, const destination *place, bool by_draft,
                             sk_error *error)
{
    int cause = 0;
    if (place->standard_stream != NULL) {
        output->stream = place->standard_stream;
    } else if (by_draft) {
        cause = create_draft(output);
    } else {
        output->stream = fopen(output->path, "wbe");
        cause = output->stream != NULL ? 0 : errno;
    }

    if (cause != 0) {
        output->draft[0] = '\0';
        return skk_fail_to_write(output->path, cause, error);
    }
    if (by_draft && place->exists) {
        copy_rights(output->stream, &place->about);
    }
    return SK_OK;
}

sk_status skk_output_open(skk_output *output, const char *path, sk_error *error)
{
    destination place;
    sk_status status = find_destination(output, path, &place, error);
    if (status != SK_OK) {
        return status;
    }

    bool has_something_to_lose = place.is_replaceable && place.exists && place.about.st_size > 0;
    return open_stream(output, &place, has_something_to_lose, error);
}

sk_status skk_output_sync(skk_output *output, sk_error *error)
{
    if (output->stream == NULL) {
        return SK_OK;
    }

    bool has_draft = output->draft[0] != '\0';
    if (fflush(output->stream) != 0 ||
        (has_draft && fsync(fileno(output->stream)) != 0 && errno != EINVAL)) {
        return skk_fail_to_write(output->path, errno, error);
    }
    return ferror(output->stream) ? skk_fail_to_write(output->path, EIO, error) : SK_OK;
}

sk_status skk_output_close(skk_output *output, skk_output_end end, sk_error *error)
{
    FILE *stream = output->stream;
    if (stream == NULL) {
        return SK_OK;
    }

    sk_status status = end != SKK_OUTPUT_DISCARD ? skk_output_sync(output, error) : SK_OK;
    output->stream = NULL;
    if (stream != stdout && stream != stderr && fclose(stream) != 0 && status == SK_OK) {
        status = skk_fail_to_write(output->path, errno, error);
    }
    if (output->draft[0] == '\0') {
        return status;
    }

    if (status == SK_OK && end == SKK_OUTPUT_REPLACE &&
        rename(output->draft, output->target) != 0) {
        status = skk_fail_to_write(output->path, errno, error);
    }
    if (status != SK_OK || end == SKK_OUTPUT_DISCARD) {
        unlink(output->draft);
        output->draft[0] = '\0';
    }
    return status;
}

/* Whether a signal waits that will end the program once the mask is `usual` again. */
static bool is_about_to_stop(const sigset_t *usual)
{
    sigset_t waiting;
    sigpending(&waiting);

    for (size_t i = 0; i < SKK_COUNT_OF(STOPPING_SIGNALS); i++) {
        int number = STOPPING_SIGNALS[i];
        struct sigaction action;
        if (sigismember(&waiting, number) && !sigismember(usual, number) &&
            sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            return true;
        }
    }
    return false;
}

static sk_status write_whole(skk_output *output, const destination *place, const void *bytes,
                             size_t size, sk_error *error)
{
    sk_status status = open_stream(output, place, place->is_replaceable, error);
    if (status == SK_OK && size > 0 && fwrite(bytes, 1, size, output->stream) != size) {
        status = skk_fail_to_write(output->path, errno, error);
    }
    return status == SK_OK ? skk_output_sync(output, error) : status;
}

sk_status sk_file_write(const char *path, const void *bytes, size_t size, sk_error *error)
{
    if (path == NULL || path[0] == '\0' || (bytes == NULL && size > 0)) {
        return skk_fail(error, SK_BAD_ARGUMENT, "writing a file needs a path and bytes");
    }

    skk_output output;
    destination place;
    sk_status status = find_destination(&output, path, &place, error);
    if (status != SK_OK) {
        return status;
    }

    /* Ctrl-C waits until the draft is gone, but never for a pipe, which may stay full for ever. */
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; place.is_replaceable && i < SKK_COUNT_OF(STOPPING_SIGNALS); i++) {
        sigaddset(&held, STOPPING_SIGNALS[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &usual);

    status = write_whole(&output, &place, bytes, size, error);
    if (status == SK_OK && is_about_to_stop(&usual)) {
        status = skk_fail_to_write(path, EINTR, error);
    }
    if (status == SK_OK) {
        status = skk_output_close(&output, SKK_OUTPUT_REPLACE, error);
    } else {
        skk_output_close(&output, SKK_OUTPUT_DISCARD, NULL);
    }

    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return status;
}
