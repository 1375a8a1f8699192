#include "tsr-line-runs.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-document.h"
#include "line/tsr-line-stepper.h"
#include "tsr-comparison-figure.h"
#include "tsr-line-figure.h"

static void draw_grid(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrLineFigure *figure = (TsrLineFigure *)base;
    const TsrTopic *topic = tsr_run_get_kept(run, "topic");

    figure->step = tsr_stepper_get_position(stepper);
    figure->hide_answers = hide_answers;
    figure->n_answered = tsr_stepper_count_answered(stepper);

    GArray *dots = tsr_topic_plot(topic, &figure->segment, figure->step);
    tsr_line_figure_show_topic(figure, topic,
                               tsr_run_keep(run, "dots", dots, (GDestroyNotify)g_array_unref));
    tsr_line_figure_frame_step(figure);
}

static TsrRun *run_on_grid(const TsrAlgorithm *algorithm, TsrDocument *document,
                           TsrRunOptions options, TsrJob *job, GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document));
    TsrLineFigure figure = tsr_line_figure(segment);
    TsrRun *run = tsr_run_new(tsr_line_stepper_new(algorithm->data, segment), &figure.grid.base,
                              _("Magnified Grid"), draw_grid);

    tsr_run_keep(run, "topic", (gpointer)algorithm->data, NULL);
    return run;
}

static void draw_comparison(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    ((TsrComparisonFigure *)base)->step = tsr_stepper_get_position(stepper);
    ((TsrComparisonFigure *)base)->hide_answers = hide_answers;
}

static TsrRun *run_comparison(const TsrAlgorithm *algorithm, TsrDocument *document,
                              TsrRunOptions options, TsrJob *job, GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document));
    TsrComparisonFigure figure = tsr_comparison_figure(algorithm->data, segment);

    return tsr_run_new(tsr_line_stepper_new(algorithm->data, segment), &figure.base,
                       _("Magnified Grid"), draw_comparison);
}

static char *dup_title(const TsrAlgorithm *algorithm)
{
    return g_strdup(_(((const TsrTopic *)algorithm->data)->title));
}

const TsrAlgorithm TSR_LINE_ALGORITHMS[] = {
    {"bresenham", NULL, "step", run_on_grid, &TSR_BRESENHAM_TOPIC, dup_title},
    {"wu", NULL, "step", run_on_grid, &TSR_WU_TOPIC, dup_title},
    {"circle", NULL, "step", run_on_grid, &TSR_CIRCLE_TOPIC, dup_title},
    {"derivation", NULL, "compare", run_comparison, &TSR_DERIVATION_TOPIC, dup_title},
    {"octants", NULL, "compare", run_comparison, &TSR_OCTANTS_TOPIC, dup_title},
    {"reverse", NULL, "compare", run_comparison, &TSR_REVERSE_TOPIC, dup_title},
    {NULL},
};
