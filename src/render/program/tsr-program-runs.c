#include "tsr-program-runs.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-figure.h"
#include "program/tsr-pixel-stepper.h"
#include "program/tsr-program-document.h"
#include "program/tsr-program-stepper.h"
#include "program/tsr-runner.h"
#include "run/tsr-idle-stepper.h"

TsrRun *tsr_program_run_new_idle(const char *why)
{
    TsrLineFigure figure = tsr_line_figure(&(TsrSegment){.ties = TSR_TIES_DIAGONAL});

    figure.blank = TRUE;
    return tsr_run_new(tsr_idle_stepper_new(why), &figure.grid.base, _("Printed Pixels"), NULL);
}

static TsrRun *list_problems(const GArray *problems)
{
    g_autoptr(GString) list =
        g_string_new(_("The program will run as soon as its marked lines are mended."));

    for (guint i = 0; i < problems->len; i++) {
        const TsrDiagnostic *problem = &g_array_index(problems, TsrDiagnostic, i);

        g_string_append(list, "\n\n");
        g_string_append_printf(list, _("Line %u: %s"), problem->line, problem->text);
    }
    return tsr_program_run_new_idle(list->str);
}

static void draw_output(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrLineFigure *figure = (TsrLineFigure *)base;
    const TsrRecording *recording = tsr_program_run_get_recording(run);

    figure->hide_answers = hide_answers;
    tsr_line_figure_show_output(
        figure, recording->trial->dots,
        tsr_recording_count_dots(recording, tsr_stepper_get_position(stepper)),
        recording->has_line ? &recording->trial->judgement : NULL);
    tsr_line_figure_frame_segment(figure);
}

static TsrRun *record(TsrProgram *program, const char *input, TsrJob *job, GError **error)
{
    TsrRecording *recording =
        tsr_recording_new(program, input != NULL ? input : TSR_USUAL_INPUT, job, error);

    if (recording == NULL)
        return NULL;

    TsrLineFigure figure = tsr_line_figure(&recording->trial->judgement.segment);
    TsrStepper *stepper = tsr_language_is_native(program->language)
                              ? TSR_STEPPER(tsr_pixel_stepper_new(recording))
                              : TSR_STEPPER(tsr_program_stepper_new(recording));
    TsrRun *run = tsr_run_new(stepper, &figure.grid.base, _("Printed Pixels"), draw_output);

    tsr_run_keep(run, "recording", recording, (GDestroyNotify)tsr_recording_unref);
    return run;
}

static TsrRun *run_program(const TsrAlgorithm *algorithm, TsrDocument *document,
                           TsrRunOptions options, TsrJob *job, GError **error)
{
    TsrProgramDocument *text = TSR_PROGRAM_DOCUMENT(document);
    g_autoptr(TsrProgram) program = tsr_program_build(
        tsr_program_document_get_language(text), tsr_program_document_get_source(text), job, error);

    if (program == NULL)
        return NULL;

    TsrRun *run = program->problems->len > 0 ? list_problems(program->problems)
                                             : record(program, options.input, job, error);

    if (run != NULL)
        tsr_run_keep(run, "program", g_steal_pointer(&program), (GDestroyNotify)tsr_program_unref);
    return run;
}

TsrProgram *tsr_program_run_get_program(TsrRun *run)
{
    return tsr_run_get_kept(run, "program");
}

TsrRecording *tsr_program_run_get_recording(TsrRun *run)
{
    return tsr_run_get_kept(run, "recording");
}

const TsrAlgorithm TSR_PROGRAM_ALGORITHMS[] = {
    {"run", N_("Program"), "program", run_program},
    {NULL},
};
