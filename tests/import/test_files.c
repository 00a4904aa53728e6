#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */

#include "import/fixtures.h"

#include <skirmish/files.h>
#include <skirmish/recording.h>

#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void check_content(const char *path, const char *expected)
{
    void *bytes;
    size_t size;
    assert_ok(sk_file_read(path, 1000, &bytes, &size, NULL));
    assert_int_equal(size, strlen(expected));
    assert_string_equal(bytes, expected);
    sk_file_free(bytes);
}

static void check_untouched(const char *path)
{
    check_content(path, "old");

    glob_t litter;
    assert_int_equal(glob("*.partial*", 0, NULL, &litter), GLOB_NOMATCH);
    globfree(&litter);
}

TEST(a_read_that_fails_names_the_file_and_the_cause)
{
    void *bytes;
    size_t size;
    sk_error error;
    write_text("long", "12345");

    assert_status(sk_file_read("long", 4, &bytes, &size, &error), SK_FULL);
    assert_string_equal(error.message, "long: larger than the limit of 4 bytes");
    assert_status(sk_file_read("/dev/zero", 1 << 20, &bytes, &size, &error), SK_FULL);
    assert_status(sk_file_read(".", 1 << 20, &bytes, &size, &error), SK_IO_ERROR);
    assert_status(sk_file_read("gone", 4, &bytes, &size, &error), SK_NOT_FOUND);
    assert_contains(error.message, "gone: cannot read");
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter)
{
    write_text("precious", "old");

    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    sk_status status = sk_file_write("precious", "far too long", 12, NULL);
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);

    assert_status(status, SK_IO_ERROR);
    check_untouched("precious");
}

/* SIGXFSZ comes in the middle of a write, so it tells when to interrupt one. */
static void interrupt(int signal_number)
{
    (void)signal_number;
    (void)raise(SIGTERM);
}

TEST(an_interruption_in_mid_write_leaves_the_old_file_and_no_litter)
{
    write_text("precious", "old");

    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        (void)signal(SIGTERM, SIG_DFL);
        (void)signal(SIGXFSZ, interrupt);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(sk_file_write("precious", "far too long", 12, NULL));
    }

    int ending;
    require(waitpid(child, &ending, 0) == child);
    assert_true(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGTERM);
    check_untouched("precious");
}

TEST(a_recording_that_fails_leaves_the_old_file_and_no_litter)
{
    write_text("precious", "old");
    sk_level *level = import_shapes("boxes: [{at: [0, 0, 0], size: [1, 1, 1]}]");

    sk_recorder *recorder;
    assert_ok(sk_recorder_create("precious", level, &recorder, NULL));
    check_content("precious", "old");
    assert_status(sk_recorder_write(recorder, NULL, 0), SK_BAD_ARGUMENT);
    assert_status(sk_recorder_close(recorder, 0, NULL), SK_BAD_ARGUMENT);

    check_untouched("precious");
    sk_level_destroy(level);
}

TEST(a_write_follows_a_link_and_keeps_permissions)
{
    write_text("private", "old");
    require(chmod("private", 0600) == 0 && symlink("private", "link") == 0);
    write_text("link", "new");

    struct stat about;
    require(stat("private", &about) == 0);
    assert_int_equal(about.st_mode & 0777, 0600);
    check_content("private", "new");
}

TEST(a_pipe_is_written_in_place)
{
    require(mkfifo("pipe", 0600) == 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    write_text("pipe", "hello");

    char received[8] = {0};
    assert_int_equal(read(reader, received, sizeof received - 1), 5);
    assert_string_equal(received, "hello");
    close(reader);
}

TEST(a_level_comes_back_from_its_file)
{
    sk_level *written = import_shapes("boxes: [{at: [0, 0, 0], size: [1, 1, 1]}]");
    sk_level *loaded;
    assert_ok(sk_level_write_file("box.level", written, NULL));
    assert_ok(sk_level_read_file("box.level", &loaded, NULL));
    assert_true(info_of(written).hash == info_of(loaded).hash);
    sk_level_destroy(written);
    sk_level_destroy(loaded);

    sk_error error;
    write_text("box.level", "This is not a level, whatever its name says.");
    assert_status(sk_level_read_file("box.level", &loaded, &error), SK_BAD_DATA);
    assert_contains(error.message, "box.level: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_that_fails_names_the_file_and_the_cause),
        cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(an_interruption_in_mid_write_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(a_recording_that_fails_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(a_write_follows_a_link_and_keeps_permissions),
        cmocka_unit_test(a_pipe_is_written_in_place),
        cmocka_unit_test(a_level_comes_back_from_its_file),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
