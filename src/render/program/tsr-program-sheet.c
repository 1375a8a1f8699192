/* The printed program: its listing, and what it does with one input. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-figure.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-stepper.h"
#include "text/tsr-text.h"

enum { PICTURE_HEIGHT = 240, MAX_OUTPUT = 2000, MAX_LINES = 2000, MAX_COLUMNS = 500 };

/* Returns the listing, which the sheet keeps. */
static const char *write_listing(TsrSheet *sheet, const char *source)
{
    GString *listing = g_string_new(NULL);
    guint line = 0;

    for (const char *at = source; *at != '\0' && line < MAX_LINES; at += *at == '\n') {
        gsize length = strcspn(at, "\n");
        g_autofree char *text = tsr_text_dup_short(at, length, MAX_COLUMNS);

        g_string_append_printf(listing, "%s%4u  %s", line > 0 ? "\n" : "", line + 1, text);
        line++;
        at += length;
    }
    if (line == MAX_LINES) {
        g_string_append_c(listing, '\n');
        g_string_append_printf(listing, _("The listing stops at line %u."), line);
    }
    return tsr_sheet_keep(sheet, g_string_free(listing, FALSE), g_free);
}

static TsrLineFigure draw_output(const TsrRecording *run, guint n_dots, gboolean hide_answers)
{
    TsrLineFigure figure = tsr_line_figure(&run->judgement.segment);

    figure.hide_answers = hide_answers;
    tsr_line_figure_show_output(&figure, run->dots, n_dots, run->has_line ? &run->judgement : NULL);
    tsr_line_figure_frame_segment(&figure);
    return figure;
}

static void add_run(TsrSheet *sheet, TsrRecording *run)
{
    g_autoptr(TsrProgramStepper) stepper = tsr_program_stepper_new(run);
    g_autofree char *input = tsr_text_dup_short(run->input, strlen(run->input), MAX_OUTPUT);
    g_autofree char *output = tsr_text_dup_short(run->output->str, run->output->len, MAX_OUTPUT);
    g_autofree char *report = tsr_recording_dup_report(run);

    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("With the input %s"), input);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", report);
    if (run->has_line) {
        TsrLineFigure figure = draw_output(run, run->dots->len, FALSE);

        tsr_sheet_begin_gallery(sheet, 1, PICTURE_HEIGHT);
        tsr_sheet_add_picture(sheet, &figure.base, NULL);
    }
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", output);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
    tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), run->moments->len - 1);
}

static void add_problems(TsrSheet *sheet, const GArray *problems)
{
    if (sheet->for_table && problems->len > 0)
        tsr_sheet_begin_table(sheet, (const char *[]){_("Line"), _("Problem"), NULL});
    for (guint i = 0; i < problems->len; i++) {
        const TsrProblem *problem = &g_array_index(problems, TsrProblem, i);
        g_autofree char *line = g_strdup_printf("%u", problem->line);

        if (sheet->for_table)
            tsr_sheet_add_row(sheet, (const char *[]){line, problem->text, NULL});
        else
            tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("Line %u: %s"), problem->line,
                               problem->text);
    }
}

gboolean tsr_program_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                                GError **error)
{
    g_autoptr(TsrProgram) program =
        tsr_program_document_translate(TSR_PROGRAM_DOCUMENT(request->document));

    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", write_listing(sheet, program->source));
    add_problems(sheet, program->problems);
    if (!request->solution || program->problems->len > 0)
        return TRUE;

    TsrRecording *run = tsr_recording_new(
        program, request->input != NULL ? request->input : TSR_USUAL_INPUT, job, error);
    if (run == NULL)
        return FALSE;
    sheet->has_solution = TRUE;
    add_run(sheet, tsr_sheet_keep(sheet, run, (GDestroyNotify)tsr_recording_unref));
    return TRUE;
}

/* A program that cannot run leaves the grid blank. */
void tsr_program_take_still(TsrStill *still)
{
    g_autoptr(TsrProgram) program =
        tsr_program_document_translate(TSR_PROGRAM_DOCUMENT(still->scene->document));
    g_autoptr(TsrRecording) run =
        program->problems->len == 0
            ? tsr_recording_new(program,
                                still->scene->input != NULL ? still->scene->input : TSR_USUAL_INPUT,
                                still->job, NULL)
            : NULL;
    TsrLineFigure figure = tsr_line_figure(&(TsrSegment){.ties = TSR_TIES_DIAGONAL});

    figure.blank = TRUE;
    still->listing = write_listing(still->sheet, program->source);
    if (run != NULL) {
        guint step =
            tsr_stepper_get_position(tsr_still_take_stepper(still, tsr_program_stepper_new(run)));
        figure = draw_output(run, tsr_recording_count_dots(run, step), still->hide_answers);
    }
    tsr_still_copy_figure(still, &figure.base);
}
