#include "manual/manual.h"

#include <stdlib.h>

typedef void printer(FILE *stream);

static bool write_file(const char *path, printer *print)
{
    FILE *stream = fopen(path, "w");
    if (stream == NULL) {
        return false;
    }

    print(stream);
    bool is_whole = !ferror(stream);
    return fclose(stream) == 0 && is_whole;
}

int main(int count, char **words)
{
    static printer *const printers[] = {print_man_page, print_bash_completion, print_zsh_completion,
                                        print_fish_completion};

    if ((size_t)count != 1 + SKK_COUNT_OF(printers)) {
        fputs("usage: skirmish_write_manual MAN BASH ZSH FISH\n", stderr);
        return EXIT_FAILURE;
    }

    for (size_t index = 0; index < SKK_COUNT_OF(printers); index++) {
        if (!write_file(words[1 + index], printers[index])) {
            perror(words[1 + index]);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
