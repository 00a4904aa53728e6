/* Text stands in double quotes, inside which _arguments has special characters of its own. */
#include "manual/manual.h"

static const char SPECIAL[] = "\"$`\\[]:";

static void print_value(FILE *stream, const flag *row)
{
    offer kind = offer_for(row);
    if (kind == OFFER_NO_VALUE) {
        return;
    }

    fprintf(stream, ":%s:", row->value);
    if (kind == OFFER_CHOICES) {
        fputc('(', stream);
        print_choices(stream, row);
        fputc(')', stream);
    } else if (kind == OFFER_NOTHING) {
        fputc(' ', stream);
    } else {
        fputs(kind == OFFER_FILES ? "_files" : "_files -/", stream);
    }
}

static void print_flag(FILE *stream, const flag *row)
{
    bool has_value = offer_for(row) != OFFER_NO_VALUE;
    if (row->letter != 0) {
        fprintf(stream, "        {-%c%s,--%s%s}\"[", row->letter, has_value ? "+" : "", row->name,
                has_value ? "=" : "");
    } else {
        fprintf(stream, "        \"--%s%s[", row->name, has_value ? "=" : "");
    }

    print_escaped(stream, row->help, SPECIAL);
    fputc(']', stream);
    print_value(stream, row);
    fputs("\" \\\n", stream);
}

static void print_command(FILE *stream, const command *chosen)
{
    fprintf(stream, "%s)\n    _arguments \\\n", chosen->name);
    for (const flag_id *id = chosen->flags; *id != FLAG_NONE; id++) {
        print_flag(stream, flag_row(*id));
    }

    if (starts_with_word(chosen)) {
        fputs("        '1:name:(", stream);
        print_first_words(stream);
        fputs(")' \\\n", stream);
    }

    fprintf(stream, "        '%s:file:{_alternative \"files:file:_files\" \"names:built-in:(",
            chosen->takes_more_operands ? "*" : "1");
    print_targets(stream, chosen);
    fputs(")\"}'\n    ;;\n", stream);
}

void print_zsh_completion(FILE *stream)
{
    fputs("#compdef skirmish\n\nlocal -a subcommands=(\n", stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        fprintf(stream, "    \"%s:", all_commands[index]->name);
        print_escaped(stream, all_commands[index]->summary, SPECIAL);
        fputs("\"\n", stream);
    }

    fputs(")\n\n"
          "if ((CURRENT == 2)); then\n"
          "    subcommands+=('help:Lists the commands, or the flags of one.')\n"
          "    [[ $PREFIX == -* ]] && subcommands=(--help --version)\n"
          "    _describe command subcommands\n"
          "    return\n"
          "fi\n\n"
          "shift words\n"
          "((CURRENT--))\n\n"
          "case $words[1] in\n"
          "help)\n"
          "    ((CURRENT == 2)) && _describe command subcommands\n"
          "    ;;\n",
          stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        print_command(stream, all_commands[index]);
    }
    fputs("esac\n", stream);
}
