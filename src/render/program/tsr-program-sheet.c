#include "tsr-program-sheet.h"

#include "base/tsr-i18n.h"
#include "program/tsr-program-document.h"
#include "text/tsr-text.h"
#include "tsr-program-runs.h"

enum { PICTURE_HEIGHT = 240, MAX_OUTPUT = 2000, MAX_LINES = 2000, MAX_COLUMNS = 500 };

char *tsr_program_sheet_dup_listing(TsrDocument *document)
{
    const char *source = tsr_program_document_get_source(TSR_PROGRAM_DOCUMENT(document));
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
    return g_string_free(listing, FALSE);
}

static void add_run(TsrSheet *sheet, TsrRun *run)
{
    const TsrRecording *recording = tsr_program_run_get_recording(run);
    TsrStepper *stepper = tsr_run_get_stepper(run);
    g_autofree char *input =
        g_strstrip(tsr_text_dup_short(recording->input, strlen(recording->input), MAX_OUTPUT));
    g_autofree char *output = tsr_text_dup_short(recording->trial->output->str,
                                                 recording->trial->output->len, MAX_OUTPUT);
    g_autofree char *report = tsr_recording_dup_report(recording);

    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("With the input %s"), input);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", report);
    if (recording->has_line) {
        tsr_stepper_seek(stepper, G_MAXUINT);
        tsr_sheet_begin_gallery(sheet, 1, PICTURE_HEIGHT);
        tsr_sheet_add_picture(sheet, tsr_run_draw(run), NULL);
    }
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", output);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
    tsr_sheet_add_trace(sheet, stepper, tsr_stepper_get_length(stepper));
}

static void add_problems(TsrSheet *sheet, const GArray *problems)
{
    if (sheet->for_table && problems->len > 0)
        tsr_sheet_begin_table(sheet, (const char *[]){_("Line"), _("Problem"), NULL});
    for (guint i = 0; i < problems->len; i++) {
        const TsrDiagnostic *problem = &g_array_index(problems, TsrDiagnostic, i);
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
    g_autofree char *listing = tsr_program_sheet_dup_listing(request->document);

    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", listing);
    add_problems(sheet, program->problems);
    if (!request->solution || program->problems->len > 0)
        return TRUE;

    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, request->document,
                                     (TsrRunOptions){.input = request->input}, job, error);
    if (run == NULL)
        return FALSE;
    if (tsr_program_run_get_recording(run) == NULL) { /* a compiler has found problems */
        add_problems(sheet, tsr_program_run_get_program(run)->problems);
        return TRUE;
    }
    sheet->has_solution = TRUE;
    tsr_sheet_break_page(sheet);
    add_run(sheet, run);
    return TRUE;
}

char *tsr_program_sheet_dup_heading(TsrDocument *document)
{
    const char *const headings[] = {_("BASIC Program"), _("4004 Program"), _("Python Program"),
                                    _("C Program")};
    return g_strdup(headings[tsr_program_document_get_language(TSR_PROGRAM_DOCUMENT(document))]);
}
