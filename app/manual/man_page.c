#include "manual/manual.h"

#include "content/content.h"
#include "study/study.h"

#include <string.h>

static const char DESCRIPTION[] =
    ".SH DESCRIPTION\n"
    "Skirmish is a C library of bots, squads, drones and aim assist for video games.\n"
    "This command plays matches with it in a reference game, the arena, and prepares the files\n"
    "that a game loads.\n"
    ".PP\n"
    "A \\fITARGET\\fR is a built-in name, a scenario (.yaml, .json), a mesh (.obj, .gltf, .glb,\n"
    "\\&.fbx), a Quake 3 map (.bsp, .pk3) or a baked level.\n"
    "Results go to standard output, and messages to standard error.\n"
    "A flag's default is in brackets.\n";

static const char ENDING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nDone.\n"
    ".TP\n.B 1\nA scenario's expectation failed.\n"
    ".TP\n.B 2\nA bad flag or file, or an output that cannot be written.\n"
    ".SH FILES\n"
    ".TP\n"
    "\\fI$XDG_CACHE_HOME/skirmish\\fR, or else \\fI\\(ti/.cache/skirmish\\fR\n"
    "Maps that were baked on first use. It is safe to remove.\n"
    ".SH EXAMPLES\n"
    ".EX\n"
    "skirmish run town.glb \\-\\-mode tdm \\-\\-bots 12\n"
    "skirmish run flags \\-\\-record match.rec\n"
    "skirmish view match.rec \\-o match.html\n"
    "skirmish bake town.glb \\-o town.level\n"
    ".EE\n"
    ".SH SEE ALSO\n"
    "The manual is in \\fIshare/doc/skirmish\\fR, beside the command's \\fIbin\\fR folder.\n"
    "Its \\fIdocs/reference/command.md\\fR has each flag's range, and the fields of results and "
    "traces.\n";

/* The text is never taken for a request, and its hyphens can be pasted into a shell. */
static void print_line(FILE *stream, const char *text)
{
    fputs("\\&", stream);
    print_escaped(stream, text, "\\-");
    fputc('\n', stream);
}

static void print_synopsis(FILE *stream)
{
    fputs(".SH SYNOPSIS\n.nf\n", stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        fprintf(stream, "\\fBskirmish %s\\fR ", all_commands[index]->name);
        print_line(stream, all_commands[index]->usage);
    }
    fputs("\\fBskirmish help\\fR [COMMAND]\n\\fBskirmish \\-\\-version\\fR\n.fi\n", stream);
}

static void print_flag(FILE *stream, const flag *row)
{
    fputs(".TP\n", stream);
    if (row->letter != 0) {
        fprintf(stream, "\\fB\\-%c\\fR, ", row->letter);
    }

    fputs("\\fB\\-\\-", stream);
    print_escaped(stream, row->name, "-");
    if (row->value != NULL) {
        fprintf(stream, " \\fI%s", row->value);
    }
    fputs("\\fR\n", stream);
    print_line(stream, row->help);
}

static void print_commands(FILE *stream)
{
    fputs(".SH COMMANDS\n", stream);
    for (size_t index = 0; all_commands[index] != NULL; index++) {
        const command *chosen = all_commands[index];
        fprintf(stream, ".SS skirmish %s\n", chosen->name);
        print_line(stream, chosen->summary);

        for (const flag_id *id = chosen->flags; *id != FLAG_NONE; id++) {
            print_flag(stream, flag_row(*id));
        }
    }
}

static void print_entry(FILE *stream, const char *name, const char *text)
{
    fputs(".TP\n.B ", stream);
    print_line(stream, name);
    print_line(stream, text);
}

static void print_built_ins(FILE *stream)
{
    fprintf(stream, ".SH BUILT-IN MAPS AND SCENARIOS\nThe default is \\fB%s\\fR.\n",
            CONTENT_DEFAULT_MAP);
    for (const content_file *file = content_files; file->name != NULL; file++) {
        char summary[CONTENT_SUMMARY_BYTES];
        content_sum_up(file, summary);
        print_entry(stream, file->name, summary);
    }
}

void print_man_page(FILE *stream)
{
    fputs(".TH SKIRMISH 1 \"\" \"Skirmish " SK_VERSION "\" \"User Commands\"\n"
          ".nh\n.ad l\n"
          ".SH NAME\n"
          "skirmish \\- play and study matches of bots for multiplayer shooters\n",
          stream);
    print_synopsis(stream);
    fputs(DESCRIPTION, stream);
    print_commands(stream);

    fputs(".SH STUDIES\n", stream);
    for (size_t index = 0; all_studies[index] != NULL; index++) {
        print_entry(stream, all_studies[index]->name, all_studies[index]->summary);
    }

    print_built_ins(stream);
    fputs(ENDING, stream);
}
