/* The fuzz targets on their seeds, and on the inputs that once found a fault. */
#include "fuzz/targets.h"

#include <dirent.h>
#include <sys/stat.h>

/* Returns how many files there were. Those whose names start with "refused" must be. */
static size_t run_folder(const fuzz_target *target, file_path folder)
{
    DIR *listing = opendir(folder.text);
    size_t count = 0;

    for (struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        if (entry->d_name[0] == '.') {
            continue;
        }

        blob input = blob_read(path_in(folder.text, entry->d_name));
        sk_error error;
        bool is_refused = fuzz_run(target, input.bytes, input.size, &error) < SK_OK;
        free(input.bytes);

        if (is_refused != (strncmp(entry->d_name, "refused", strlen("refused")) == 0)) {
            fail_at(__FILE__, __LINE__, "%s/%s: %s", target->name, entry->d_name,
                    is_refused ? error.message : "it is accepted");
        }
        count++;
    }

    if (listing != NULL) {
        closedir(listing);
    }
    return count;
}

/* One that is refused would leave the fuzzer at the door. */
TEST(every_seed_is_accepted)
{
    for (const fuzz_target *const *target = fuzz_targets; *target != NULL; target++) {
        file_path folder = scratch_path((*target)->name);
        require(mkdir(folder.text, S_IRWXU) == 0);
        (*target)->write_seeds(folder.text);
        assert_true(run_folder(*target, folder) > 0);
    }
}

TEST(inputs_that_found_a_fault_are_refused_or_play)
{
    size_t count = 0;
    for (const fuzz_target *const *target = fuzz_targets; *target != NULL; target++) {
        count += run_folder(*target, path_in(KEPT_FOLDER, (*target)->name));
    }
    assert_true(count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_is_accepted),
        cmocka_unit_test(inputs_that_found_a_fault_are_refused_or_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
