#include "tsr-line-sheet.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-document.h"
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

/* With no solution, the picture is that of the first step. */
static void add_topic(TsrSheet *sheet, const TsrSheetRequest *request, TsrRun *run,
                      const TsrPixel *ends)
{
    TsrStepper *stepper = tsr_run_get_stepper(run);
    g_autoptr(TsrStep) step = tsr_run_describe(run);
    g_autofree char *title = tsr_algorithm_dup_title(request->algorithm);
    guint last = request->solution ? tsr_stepper_get_length(stepper) : 0;

    tsr_stepper_seek(stepper, last);
    /* Translators: %s is the name of a topic, such as "Midpoint Circle". */
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("%s: from (%d, %d) to (%d, %d)"), title,
                       ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    tsr_sheet_begin_gallery(sheet, 1, SHARED_HEIGHT);
    tsr_sheet_add_picture(sheet, tsr_run_draw(run), NULL);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", step->code);
    if (request->solution)
        tsr_sheet_add_trace(sheet, stepper, last);
}

gboolean tsr_line_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                             GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(request->document));
    const TsrPixel *ends = segment->ends;
    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, request->document,
                                     (TsrRunOptions){0}, NULL, NULL);
    TsrStepper *stepper = tsr_run_get_stepper(run);

    sheet->has_solution = request->solution;
    if (request->algorithm->data != &TSR_BRESENHAM_TOPIC) {
        add_topic(sheet, request, run, ends);
        return TRUE;
    }

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH,
        _("Shade the pixels of the line from (%d, %d) to (%d, %d), and write each as XXYY in hex. Here dx is %d and dy is %d."),
        ends[0].x, ends[0].y, ends[1].x, ends[1].y, ABS(ends[1].x - ends[0].x),
        ABS(ends[1].y - ends[0].y));
    tsr_stepper_seek(stepper, G_MAXUINT);

    TsrLineFigure *figure = (TsrLineFigure *)tsr_run_draw(run);
    figure->blank = !request->solution;
    tsr_sheet_begin_gallery(sheet, 1,
                            MIN((figure->subject.height + 1) * POINTS_PER_ROW,
                                request->solution ? SHARED_HEIGHT : PUZZLE_HEIGHT));
    tsr_sheet_add_picture(sheet, &figure->base, NULL);
    if (request->solution)
        add_output(sheet, segment);
    tsr_stepper_seek(stepper, 0);
    add_algorithm(sheet, stepper);
    if (request->solution) {
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
        tsr_sheet_add_trace(sheet, stepper, figure->step);
    }
    return TRUE;
}
