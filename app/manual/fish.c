#include "manual/manual.h"

static const char START[] =
    "# Completion of skirmish for fish.\n\n"
    "function __skirmish_is\n"
    "    set -l words (commandline -opc)\n"
    "    test \"$words[2]\" = $argv[1]\n"
    "end\n\n"
    "complete -c skirmish -f\n"
    "complete -c skirmish -n \"__skirmish_is ''\" -l help -d 'list the commands'\n"
    "complete -c skirmish -n \"__skirmish_is ''\" -l version -d 'show the version'\n"
    "complete -c skirmish -n \"__skirmish_is ''\" -a help -d 'Lists the flags of a command.'\n";

static void print_description(FILE *stream, const char *text)
{
    fputs(" -d '", stream);
    print_escaped(stream, text, "\\'");
    fputs("'\n", stream);
}

static void start_rule(FILE *stream, const command *chosen)
{
    fprintf(stream, "complete -c skirmish -n '__skirmish_is %s'", chosen->name);
}

static void print_value(FILE *stream, const flag *row)
{
    switch (offer_for(row)) {
    case OFFER_NO_VALUE:
        break;
    case OFFER_NOTHING:
        fputs(" -x", stream);
        break;
    case OFFER_FILES:
        fputs(" -r -F", stream);
        break;
    case OFFER_FOLDERS:
        fputs(" -x -a '(__fish_complete_directories)'", stream);
        break;
    case OFFER_CHOICES:
        fputs(" -x -a '", stream);
        print_choices(stream, row);
        fputc('\'', stream);
        break;
    }
}

static void print_operands(FILE *stream, const command *chosen)
{
    if (starts_with_word(chosen)) {
        start_rule(stream, chosen);
        fputs(" -n 'not __fish_seen_subcommand_from ", stream);
        print_first_words(stream);
        fputs("' -a '", stream);
        print_first_words(stream);
        fputs("'\n", stream);
    }

    start_rule(stream, chosen);
    if (starts_with_word(chosen)) {
        fputs(" -n '__fish_seen_subcommand_from ", stream);
        print_first_words(stream);
        fputc('\'', stream);
    }
    fputs(" -a '(__fish_complete_path (commandline -ct)) ", stream);
    print_targets(stream, chosen);
    fputs("'\n", stream);
}

static void print_command(FILE *stream, const command *chosen)
{
    fprintf(stream, "\ncomplete -c skirmish -n \"__skirmish_is ''; or __skirmish_is help\" -a %s",
            chosen->name);
    print_description(stream, chosen->summary);
    print_operands(stream, chosen);

    for (const flag_id *id = chosen->flags; *id != FLAG_NONE; id++) {
        const flag *row = flag_row(*id);
        start_rule(stream, chosen);
        fprintf(stream, " -l %s", row->name);
        if (row->letter != 0) {
            fprintf(stream, " -s %c", row->letter);
        }
        print_value(stream, row);
        print_description(stream, row->help);
    }
}

void print_fish_completion(FILE *stream)
{
    fputs(START, stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        print_command(stream, all_commands[index]);
    }
}
