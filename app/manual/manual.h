/* The man page and the shells' completion. The build writes them from the tables that the command
 * parses its arguments with, so they cannot fall behind it. */
#ifndef APP_MANUAL_H
#define APP_MANUAL_H

#include "command/command.h"

void print_man_page(FILE *stream);
void print_bash_completion(FILE *stream);
void print_zsh_completion(FILE *stream);
void print_fish_completion(FILE *stream);

/* What a shell can offer for a flag's value. */
typedef enum offer {
    OFFER_NO_VALUE, /* the flag is a switch */
    OFFER_NOTHING,
    OFFER_FILES,
    OFFER_FOLDERS,
    OFFER_CHOICES
} offer;

offer offer_for(const flag *row);

/* Whether the first operand is one of a few words, and never a file. */
bool starts_with_word(const command *chosen);

/* Each prints words with spaces between. */
void print_choices(FILE *stream, const flag *row);
void print_command_names(FILE *stream);
void print_first_words(FILE *stream);
void print_targets(FILE *stream, const command *chosen); /* what it takes beside files, if any */

/* Prints text with a backslash before each of the `special` characters. */
void print_escaped(FILE *stream, const char *text, const char *special);

#endif
