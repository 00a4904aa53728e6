/* What may follow a subcommand or a flag, in any shell. */
#include "manual/manual.h"

#include "content/content.h"
#include "study/study.h"

#include <string.h>

offer offer_for(const flag *row)
{
    if (row->value == NULL) {
        return OFFER_NO_VALUE;
    }
    if (strstr(row->value, "FILE") != NULL) {
        return OFFER_FILES;
    }
    if (strcmp(row->value, "DIR") == 0) {
        return OFFER_FOLDERS;
    }
    return strchr(row->value, '|') != NULL ? OFFER_CHOICES : OFFER_NOTHING;
}

bool starts_with_word(const command *chosen)
{
    return chosen == &study_command;
}

void print_choices(FILE *stream, const flag *row)
{
    for (const char *letter = row->value; *letter != '\0'; letter++) {
        fputc(*letter == '|' ? ' ' : *letter, stream);
    }
}

void print_command_names(FILE *stream)
{
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        fprintf(stream, "%s%s", index > 0 ? " " : "", all_commands[index]->name);
    }
}

void print_first_words(FILE *stream)
{
    for (size_t index = 0; all_studies[index] != NULL; index++) {
        fprintf(stream, "%s ", all_studies[index]->name);
    }
    fputs("merge", stream);
}

void print_targets(FILE *stream, const command *chosen)
{
    if (strstr(chosen->usage, "TARGET") == NULL && strstr(chosen->usage, "MAP") == NULL) {
        return;
    }
    for (size_t index = 0; content_files[index].name != NULL; index++) {
        fprintf(stream, "%s%s", index > 0 ? " " : "", content_files[index].name);
    }
}

void print_escaped(FILE *stream, const char *text, const char *special)
{
    for (; *text != '\0'; text++) {
        if (strchr(special, *text) != NULL) {
            fputc('\\', stream);
        }
        fputc(*text, stream);
    }
}
