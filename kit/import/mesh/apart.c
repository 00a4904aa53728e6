/* Reading a mesh in a child process, which sends the scene back through a pipe. */
#include "common/fail.h"
#include "import/mesh/scene.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_SECONDS = 120,
    MAX_GIBIBYTES = 4
};

typedef struct scene_header {
    sk_status status;
    sk_error error;
    float scale;
    uint32_t up;
    size_t corner_count;
    size_t marker_count;
    size_t source_count;
} scene_header;

/* The limit is on top of what the process has mapped already, which only Linux will tell. */
static void limit_memory(void)
{
    char pages[32] = {0};
    int statistics = open("/proc/self/statm", O_RDONLY);
    if (statistics >= 0 && read(statistics, pages, sizeof pages - 1) > 0) {
        rlim_t mapped = (rlim_t)strtoull(pages, NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
        rlim_t most = mapped + ((rlim_t)MAX_GIBIBYTES << 30);
        setrlimit(RLIMIT_AS, &(struct rlimit){most, most});
    }
}

/* Whatever goes wrong must end the child quietly, and run none of the parent's handlers. */
static void confine(void)
{
    static const int endings[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL, SIGABRT,
                                  SIGALRM, SIGINT, SIGTERM, SIGPIPE};
    for (size_t i = 0; i < SKK_COUNT_OF(endings); i++) {
        (void)signal(endings[i], SIG_DFL);
    }

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);

    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    limit_memory();
    alarm(MAX_SECONDS);
}

static void send_items(FILE *parent, const void *items, size_t size, size_t count)
{
    if (count > 0) {
        (void)fwrite(items, size, count, parent);
    }
}

static _Noreturn void read_and_send(const char *path, const char *bytes, size_t size, int pipe_end)
{
    FILE *parent = fdopen(fcntl(pipe_end, F_DUPFD, STDERR_FILENO + 1), "wb");
    if (parent == NULL) {
        _exit(EXIT_FAILURE);
    }
    confine();

    mesh_scene scene = {0};
    scene_header header = {0};
    header.status = skk_scene_read(path, bytes, size, &scene, &header.error);
    header.scale = scene.scale;
    header.up = scene.up;
    header.corner_count = scene.corners.count;
    header.marker_count = scene.markers.count;
    header.source_count = scene.sources.count;

    (void)fwrite(&header, sizeof header, 1, parent);
    if (header.status == SK_OK) {
        send_items(parent, scene.corners.items, sizeof(sk_vec3), header.corner_count);
        send_items(parent, scene.markers.items, sizeof(mesh_marker), header.marker_count);
        send_items(parent, scene.sources.items, sizeof(skk_file_id), header.source_count);
    }
    _exit(fflush(parent) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool receive(int pipe_end, void *bytes, size_t size)
{
    for (size_t got = 0; got < size;) {
        ssize_t more = read(pipe_end, (char *)bytes + got, size - got);
        if (more > 0) {
            got += (size_t)more;
        } else if (more == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

static sk_status fail_for_lost_child(sk_error *error)
{
    return skk_fail(error, SK_BAD_DATA,
                    "damaged or nested too deep: it crashed the mesh reader, or took it over the "
                    "limit of %d s or %d GiB",
                    MAX_SECONDS, MAX_GIBIBYTES);
}

static sk_status receive_scene(int pipe_end, mesh_scene *scene, sk_error *error)
{
    scene_header header;
    if (!receive(pipe_end, &header, sizeof header)) {
        return fail_for_lost_child(error);
    }
    if (header.status != SK_OK) {
        return skk_fail(error, header.status, "%.511s", header.error.message);
    }

    if (!SKK_RESERVE(scene->corners, header.corner_count) ||
        !SKK_RESERVE(scene->markers, header.marker_count) ||
        !SKK_RESERVE(scene->sources, header.source_count)) {
        return skk_out_of_memory(error);
    }
    if (!receive(pipe_end, scene->corners.items, header.corner_count * sizeof(sk_vec3)) ||
        !receive(pipe_end, scene->markers.items, header.marker_count * sizeof(mesh_marker)) ||
        !receive(pipe_end, scene->sources.items, header.source_count * sizeof(skk_file_id))) {
        return fail_for_lost_child(error);
    }

    scene->scale = header.scale;
    scene->up = header.up;
    scene->corners.count = header.corner_count;
    scene->markers.count = header.marker_count;
    scene->sources.count = header.source_count;
    return SK_OK;
}

static sk_status fail_to_start(sk_error *error)
{
    return skk_fail(error, SK_IO_ERROR, "cannot start the mesh reader: %s", strerror(errno));
}

sk_status skk_scene_read_apart(const char *path, const char *bytes, size_t size, mesh_scene *scene,
                               sk_error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return fail_to_start(error);
    }

    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        read_and_send(path, bytes, size, ends[1]);
    }

    sk_status status = child < 0 ? fail_to_start(error) : SK_OK;
    close(ends[1]);
    if (status == SK_OK) {
        status = receive_scene(ends[0], scene, error);
    }
    close(ends[0]);

    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
    return status;
}
