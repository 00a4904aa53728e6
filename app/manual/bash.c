/* The script needs no other package. It is a table of what each subcommand takes, and a function
 * that reads the table. */
#include "manual/manual.h"

static const char COMPLETER[] =
    "_skirmish_words() {\n"
    "    local word\n"
    "    for word in $1; do\n"
    "        [[ $word == \"$current\"* ]] && COMPREPLY+=(\"$word\")\n"
    "    done\n"
    "}\n"
    "\n"
    "# The word is as it was typed, so its quoting is taken off first.\n"
    "_skirmish_paths() {\n"
    "    local path typed=${current#[\\\"\\']}\n"
    "    compopt -o filenames 2>/dev/null\n"
    "    while IFS= read -r path; do\n"
    "        COMPREPLY+=(\"$path\")\n"
    "    done < <(compgen \"$1\" -- \"${typed//\\\\/}\")\n"
    "}\n"
    "\n"
    "_skirmish() {\n"
    "    local IFS=' ' current=${COMP_WORDS[COMP_CWORD]} at word flag='' operands=0\n"
    "    local commands='' flags='' first_words='' targets=''\n"
    "    local -A values=()\n"
    "    COMPREPLY=()\n"
    "    _skirmish_table \"${COMP_WORDS[1]}\"\n"
    "\n"
    "    if ((COMP_CWORD == 1)); then\n"
    "        _skirmish_words \"$commands help --help --version\"\n"
    "        return 0\n"
    "    fi\n"
    "    if [[ -z $flags ]]; then\n"
    "        [[ $COMP_CWORD:${COMP_WORDS[1]} == 2:help ]] && _skirmish_words \"$commands\"\n"
    "        return 0\n"
    "    fi\n"
    "\n"
    "    # Bash makes three words of --mode=dm.\n"
    "    [[ $current == = ]] && current=''\n"
    "    for ((at = 2; at < COMP_CWORD; at++)); do\n"
    "        word=${COMP_WORDS[at]}\n"
    "        if [[ -n $flag ]]; then\n"
    "            [[ $word == = ]] || flag=''\n"
    "        elif [[ $word != -* ]]; then\n"
    "            operands=$((operands + 1))\n"
    "        elif [[ -n ${values[$word]-} ]]; then\n"
    "            flag=$word\n"
    "        fi\n"
    "    done\n"
    "\n"
    "    if [[ -n $flag ]]; then\n"
    "        case ${values[$flag]} in\n"
    "        -f | -d) _skirmish_paths \"${values[$flag]}\" ;;\n"
    "        -) ;;\n"
    "        *) _skirmish_words \"${values[$flag]}\" ;;\n"
    "        esac\n"
    "    elif [[ $current == -* ]]; then\n"
    "        _skirmish_words \"$flags\"\n"
    "    elif [[ -n $first_words && $operands == 0 ]]; then\n"
    "        _skirmish_words \"$first_words\"\n"
    "    else\n"
    "        _skirmish_words \"$targets\"\n"
    "        _skirmish_paths -f\n"
    "    fi\n"
    "    return 0\n"
    "}\n"
    "\n"
    "complete -F _skirmish skirmish\n";

static void print_value(FILE *stream, const flag *row)
{
    fputs("]='", stream);
    switch (offer_for(row)) {
    case OFFER_FILES:
        fputs("-f", stream);
        break;
    case OFFER_FOLDERS:
        fputs("-d", stream);
        break;
    case OFFER_CHOICES:
        print_choices(stream, row);
        break;
    default:
        fputs("-", stream);
    }
    fputs("'\n", stream);
}

static void print_flag(FILE *stream, const flag *row)
{
    fprintf(stream, "        flags+=' --%s'\n", row->name);
    if (offer_for(row) == OFFER_NO_VALUE) {
        return;
    }

    fprintf(stream, "        values['--%s'", row->name);
    print_value(stream, row);
    if (row->letter != 0) {
        fprintf(stream, "        values['-%c'", row->letter);
        print_value(stream, row);
    }
}

static void print_command(FILE *stream, const command *chosen)
{
    fprintf(stream, "    %s)\n        targets='", chosen->name);
    print_targets(stream, chosen);
    fputs("'\n", stream);

    if (starts_with_word(chosen)) {
        fputs("        first_words='", stream);
        print_first_words(stream);
        fputs("'\n", stream);
    }

    for (const flag_id *id = chosen->flags; *id != FLAG_NONE; id++) {
        print_flag(stream, flag_row(*id));
    }
    fputs("        ;;\n", stream);
}

void print_bash_completion(FILE *stream)
{
    fputs("# Completion of skirmish for bash 4 and later.\n\n"
          "# A flag's value is -f for a file, -d for a folder, - for any text, or its choices.\n"
          "_skirmish_table() {\n    commands='",
          stream);
    print_command_names(stream);

    fputs("'\n    case $1 in\n", stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        print_command(stream, all_commands[index]);
    }
    fprintf(stream, "    esac\n}\n\n%s", COMPLETER);
}
