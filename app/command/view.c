#include "command/command.h"

#include "command/outputs.h"
#include "common/text.h"
#include "replay/page.h"

#include <skirmish/files.h>

static const double MICROSECONDS = 1e6;
static const double MEBIBYTE = 1 << 20;

static sk_status report(const arguments *given, const replay_summary *summary, size_t page_size,
                        sk_error *error)
{
    const char *output = given->text[FLAG_PAGE];
    double seconds = (double)summary->end_us / MICROSECONDS;

    if (!summary->is_whole) {
        print_message("%s: %s, and the replay plays those", skk_short_path(given->operand),
                      summary->problem.message);
    }
    if (given->has[FLAG_JSON]) {
        return print_json(json_pack("{s:o, s:I, s:o, s:i, s:b}", "output", to_json_text(output),
                                    "bytes", (json_int_t)page_size, "seconds",
                                    to_json_number(seconds), "members", (int)summary->member_count,
                                    "whole", summary->is_whole),
                          error);
    }

    printf("%s: a replay of %g s (%.1f MiB). Open it in a browser.\n", output, seconds,
           (double)page_size / MEBIBYTE);
    return SK_OK;
}

static sk_status write_replay(const arguments *given, const void *recording, size_t size,
                              sk_error *error)
{
    replay_summary summary;
    replay_page page = {0};
    sk_status status =
        skk_blame(error, replay_sum_up(recording, size, &summary, error), given->operand);

    if (status == SK_OK) {
        status = replay_make_page(recording, &summary, &page, error);
    }
    if (status == SK_OK) {
        status = sk_file_write(given->text[FLAG_PAGE], page.html, page.size, error);
    }
    if (status == SK_OK) {
        status = report(given, &summary, page.size, error);
    }

    free(page.html);
    replay_summary_release(&summary);
    return status;
}

static int view(arguments *given, sk_error *error)
{
    if (!given->has[FLAG_PAGE]) {
        flag_fail(given, FLAG_NONE, "view needs a file to write: skirmish view %s",
                  view_command.usage);
    }
    check_output(given, FLAG_PAGE, NULL);

    void *recording;
    size_t size;
    if (flags_finish(given, error) != SK_OK ||
        sk_file_read(given->operand, REPLAY_MAX_BYTES, &recording, &size, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    sk_status status = write_replay(given, recording, size, error);
    sk_file_free(recording);
    return status == SK_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command view_command = {
    .name = "view",
    .usage = "RECORDING -o FILE.html",
    .summary = "Makes a replay of a recording: one HTML file that opens offline.",
    .operand = "a recording",
    .flags = (const flag_id[]){FLAG_PAGE, FLAG_JSON, FLAG_HELP, FLAG_NONE},
    .run = view,
};
