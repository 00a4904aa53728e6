#include "command/command.h"

#include "common/text.h"
#include "content/content.h"

#include <signal.h>
#include <string.h>

static void print_built_ins(FILE *stream)
{
    fprintf(stream, "\nBuilt-in maps and scenarios (the default is %s):\n", CONTENT_DEFAULT_MAP);
    for (const content_file *file = content_files; file->name != NULL; file++) {
        char summary[CONTENT_SUMMARY_BYTES];
        content_sum_up(file, summary);
        fprintf(stream, "  %-12s %s\n", file->name, summary);
    }
}

static void print_help(FILE *stream)
{
    fprintf(stream, "Skirmish: combat AI for multiplayer shooters.\n\n");
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        const command *row = all_commands[index];
        fprintf(stream, "  skirmish %s %s\n      %s\n", row->name, row->usage, row->summary);
    }
    fprintf(stream, "  skirmish help [COMMAND]\n  skirmish --version\n");

    print_built_ins(stream);
    fprintf(stream, "\nExit status: 0 done, 1 a scenario's expectation failed, 2 bad input.\n");
}

static void print_command_help(const command *chosen)
{
    printf("%s\n\n", chosen->summary);
    flags_print_help(stdout, chosen->flags, chosen->name, chosen->usage);
    if (chosen->print_more_help != NULL) {
        chosen->print_more_help(stdout);
    }
    print_built_ins(stdout);
}

static const command *find_command(const char *name, sk_error *error)
{
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        if (strcmp(all_commands[index]->name, name) == 0) {
            return all_commands[index];
        }
    }
    skk_describe(error, "%.64s: unknown command; `skirmish help` lists them", name);
    return NULL;
}

static int invoke(const command *chosen, int count, const char **words, sk_error *error)
{
    arguments given;
    flags_parse(chosen->flags, count, words, &given);
    if (!chosen->takes_more_operands) {
        flags_limit_operands(&given, 1);
    }
    if (given.operand == NULL && chosen->operand != NULL) {
        flag_fail(&given, FLAG_NONE, "%s needs %s: skirmish %s %s", chosen->name, chosen->operand,
                  chosen->name, chosen->usage);
    }

    int exit_status = EXIT_BAD_INPUT;
    if (given.has[FLAG_HELP]) {
        print_command_help(chosen);
        exit_status = EXIT_DONE;
    } else if (flags_finish(&given, error) == SK_OK) {
        exit_status = chosen->run(&given, error);
    }

    flags_release(&given);
    return exit_status;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* `words` has at least one. */
static int dispatch(int count, const char **words, sk_error *error)
{
    const char *first = words[0];
    bool wants_help = asks_for_help(first);

    if (strcmp(first, "--version") == 0) {
        printf("skirmish %s\n", sk_version());
        return EXIT_DONE;
    }
    if (wants_help &&
        (count == 1 || asks_for_help(words[1]) || strcmp(words[1], "--version") == 0)) {
        print_help(stdout);
        return EXIT_DONE;
    }

    const command *chosen = find_command(wants_help ? words[1] : first, error);
    if (chosen == NULL) {
        return EXIT_BAD_INPUT;
    }
    if (wants_help) {
        print_command_help(chosen);
        return EXIT_DONE;
    }
    return invoke(chosen, count, words, error);
}

int main(int count, char **words)
{
    if (count < 2) {
        print_help(stderr);
        return EXIT_BAD_INPUT;
    }

    /* A limit on the size of files is then reported as a full disk is. */
    (void)signal(SIGXFSZ, SIG_IGN);

    sk_error error = {{0}};
    int exit_status = dispatch(count - 1, (const char **)words + 1, &error);
    if (exit_status != EXIT_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        fail_to_print(&error);
        exit_status = EXIT_BAD_INPUT;
    }

    if (exit_status == EXIT_BAD_INPUT) {
        print_message("%s", error.message);
    }
    return exit_status;
}
