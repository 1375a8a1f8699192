/* The printed line: a grid to fill in, or the pixels with the algorithm and its whole trace.
 * The `choice` of its request is a TsrTopic. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-document.h"
#include "line/tsr-line-stepper.h"
#include "tsr-comparison-figure.h"
#include "tsr-line-figure.h"

enum { POINTS_PER_ROW = 30, PUZZLE_HEIGHT = 450, SHARED_HEIGHT = 330 };

static void add_algorithm(TsrSheet *sheet, TsrStepper *stepper)
{
    g_autoptr(TsrStep) step = tsr_stepper_describe(stepper, FALSE);

    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Bresenham’s algorithm for this line"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", step->code);
}

static void add_output(TsrSheet *sheet, const TsrSegment *segment)
{
    guint steps = tsr_segment_count_steps(segment);
    guint ties = tsr_segment_count_ties(segment);
    g_autofree char *hex = tsr_segment_dup_hex(segment, steps, " ");

    if (ties > 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH,
            ngettext(
                "A diamond marks %u tie, where the line passes exactly between two pixels and either is right.",
                "Diamonds mark %u ties, where the line passes exactly between two pixels and either is right.",
                ties),
            ties);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING,
                       ngettext("Output: %u pixel", "Output: %u pixels", steps + 1), steps + 1);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", hex);
}

/* The sheet keeps the figure. */
static TsrFigure *draw_topic(TsrSheet *sheet, TsrTopic topic, const TsrSegment *segment, guint step,
                             gboolean hide_answers)
{
    TsrComparisonFigure comparison = tsr_comparison_figure(topic, segment);
    TsrLineFigure figure = tsr_line_figure(segment);
    const TsrFigure *shown = tsr_topic_is_comparison(topic) ? &comparison.base : &figure.base;

    comparison.step = figure.step = step;
    comparison.hide_answers = figure.hide_answers = hide_answers;
    tsr_line_figure_show_topic(
        &figure, topic,
        tsr_sheet_keep(sheet, tsr_topic_plot(topic, segment, step), (GDestroyNotify)g_array_unref));
    tsr_line_figure_frame_segment(&figure);
    return tsr_sheet_keep(sheet, g_memdup2(shown, shown->klass->size), g_free);
}

/* With no solution, the picture is that of the first step. */
static void add_topic(TsrSheet *sheet, TsrTopic topic, const TsrSegment *segment, gboolean solution)
{
    g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(topic, segment);
    g_autoptr(TsrStep) step = tsr_stepper_describe(TSR_STEPPER(stepper), FALSE);
    guint last = solution ? tsr_stepper_get_length(TSR_STEPPER(stepper)) : 0;

    /* Translators: %s is the name of a topic, such as "Midpoint Circle". */
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("%s: from (%d, %d) to (%d, %d)"),
                       _(tsr_topic_get_class(topic)->title), segment->ends[0].x, segment->ends[0].y,
                       segment->ends[1].x, segment->ends[1].y);
    tsr_sheet_begin_gallery(sheet, 1, SHARED_HEIGHT);
    tsr_sheet_add_picture(sheet, draw_topic(sheet, topic, segment, last, FALSE), NULL);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", step->code);
    if (solution)
        tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), last);
}

gboolean tsr_line_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                             GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(request->document));
    const TsrPixel *ends = segment->ends;
    g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(TSR_TOPIC_BRESENHAM, segment);
    TsrLineFigure figure = tsr_line_figure(segment);

    sheet->has_solution = request->solution;
    if (request->choice != TSR_TOPIC_BRESENHAM) {
        add_topic(sheet, (TsrTopic)request->choice, segment, request->solution);
        return TRUE;
    }
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH,
        _("Shade the pixels of the line from (%d, %d) to (%d, %d), and write each as XXYY in hex. Here dx is %d and dy is %d."),
        ends[0].x, ends[0].y, ends[1].x, ends[1].y, ABS(ends[1].x - ends[0].x),
        ABS(ends[1].y - ends[0].y));
    figure.blank = !request->solution;
    figure.step = tsr_segment_count_steps(segment);
    tsr_sheet_begin_gallery(sheet, 1,
                            MIN((figure.subject.height + 1) * POINTS_PER_ROW,
                                request->solution ? SHARED_HEIGHT : PUZZLE_HEIGHT));
    tsr_sheet_add_picture(sheet, &figure.base, NULL);

    if (request->solution)
        add_output(sheet, segment);
    add_algorithm(sheet, TSR_STEPPER(stepper));
    if (request->solution) {
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
        tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), figure.step);
    }
    return TRUE;
}

void tsr_line_take_still(TsrStill *still)
{
    const TsrSegment *segment =
        tsr_line_document_get_segment(TSR_LINE_DOCUMENT(still->scene->document));
    TsrTopic topic = (TsrTopic)still->scene->algorithm;
    guint step = tsr_stepper_get_position(
        tsr_still_take_stepper(still, tsr_line_stepper_new(topic, segment)));

    still->figure = draw_topic(still->sheet, topic, segment, step, still->hide_answers);
}
