#include "tsr-cli.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-stepper.h"
#include "text/tsr-points.h"

#include <stdio.h>
#include <unistd.h>

enum { MAX_TYPED_LINE = 4096 };

typedef struct {
    TsrSegment segment;
    gboolean trace;
} Drawing;

static void draw(const Drawing *drawing)
{
    g_autofree char *hex = tsr_segment_dup_hex(&drawing->segment, G_MAXUINT, "");

    if (drawing->trace) {
        g_autoptr(TsrLineStepper) stepper =
            tsr_line_stepper_new(&TSR_BRESENHAM_TOPIC, &drawing->segment);
        tsr_cli_trace(TSR_STEPPER(stepper), G_MAXUINT);
    }
    puts(hex);
}

/* Checks every line before it draws any. A "ties:" line counts unless the option was given. */
static gboolean draw_all(Drawing drawing, gboolean ties_given, GBytes *bytes, GError **error)
{
    static const TsrSyntax SYNTAX = {.no_title = TRUE};
    g_autoptr(TsrReader) reader = tsr_reader_new(bytes, "-", &SYNTAX, error);
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(TsrSegment));
    TsrSegment segment = drawing.segment;
    int ties = (int)segment.ties;

    if (reader == NULL || !tsr_points_tidy(reader, error))
        return FALSE;
    for (guint i = 0; i < reader->lines->len; i++) {
        const TsrLine *line = tsr_reader_get_line(reader, i);

        if (line->key == NULL) {
            if (!tsr_segment_read_line(&segment, reader, line, error))
                return FALSE;
            g_array_append_val(segments, segment);
        } else if (g_str_equal(line->key, "y-axis")) {
            continue; /* it turns the picture, and changes no pixel */
        } else if (!g_str_equal(line->key, "ties")) {
            return tsr_reader_fail(reader, line, error, _("“%s:” means nothing here"), line->key);
        } else if (!ties_given && !tsr_reader_choose(reader, line, TSR_TIES_NAMES, &ties, error)) {
            return FALSE;
        }
    }
    for (guint i = 0; i < segments->len; i++) {
        drawing.segment = g_array_index(segments, TsrSegment, i);
        drawing.segment.ties = (TsrTies)ties;
        draw(&drawing);
    }
    return TRUE;
}

/* Someone typing gets an answer to each line, and a second chance after a mistake. */
static void draw_typed(Drawing drawing)
{
    char typed[MAX_TYPED_LINE];

    while (fgets(typed, sizeof typed, stdin) != NULL) {
        g_autoptr(GBytes) bytes = g_bytes_new(typed, strlen(typed));
        g_autoptr(GError) error = NULL;

        if (!draw_all(drawing, TRUE, bytes, &error))
            tsr_cli_report(error);
    }
}

TsrExit tsr_command_line_draw(const TsrCommand *command, char **arguments)
{
    Drawing drawing = {.trace = FALSE};
    g_autofree char *ties = NULL;
    const GOptionEntry entries[] = {
        {"ties", 0, 0, G_OPTION_ARG_STRING, &ties,
         N_("The step to take at a tie (default: diagonal)"), "diagonal|straight"},
        tsr_cli_trace_option(&drawing.trace),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GError) error = NULL;
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) operands = tsr_cli_parse(command, arguments, entries, 0, G_MAXUINT, &error);
    int rule = TSR_TIES_DIAGONAL;

    if (operands == NULL ||
        !tsr_cli_read_choice(command, "--ties", ties, TSR_TIES_NAMES, &rule, &error))
        return tsr_cli_report(error);
    drawing.segment.ties = (TsrTies)rule;

    if (operands[0] == NULL && isatty(STDIN_FILENO)) {
        draw_typed(drawing);
    } else if (operands[0] == NULL) {
        g_autoptr(GBytes) bytes = tsr_cli_read("-", &error);
        if (bytes != NULL)
            draw_all(drawing, ties != NULL, bytes, &error);
    } else if (tsr_segment_read_ends(&drawing.segment, (const char *const *)operands, &cause)) {
        draw(&drawing);
    } else {
        tsr_cli_fail_usage(command, &error, "%s", cause->message);
    }
    return error != NULL ? tsr_cli_report(error) : TSR_EXIT_DONE;
}
