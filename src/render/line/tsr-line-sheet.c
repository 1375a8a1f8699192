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

/* Each picture needs a run of its own, which stays at that step. */
static TsrRun *keep_run_at(TsrSheet *sheet, const TsrSheetRequest *request, guint step)
{
    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, request->document,
                                     (TsrRunOptions){0}, NULL, NULL);

    tsr_stepper_seek(tsr_run_get_stepper(run), step);
    return run;
}

static void begin_solution(TsrSheet *sheet)
{
    tsr_sheet_break_page(sheet);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Solution"));
}

/* A circle is shown whole, since its mirror images are to be shaded too. */
static TsrFigure *draw_puzzle(TsrRun *run, const TsrTopic *topic)
{
    TsrFigure *figure = tsr_run_draw(run);

    if (topic == &TSR_CIRCLE_TOPIC) {
        ((TsrLineFigure *)figure)->decider = NULL;
        tsr_line_figure_frame_segment((TsrLineFigure *)figure);
    }
    return figure;
}

/* The puzzle is the picture of the first step, and the solution that of the last. */
static void add_topic(TsrSheet *sheet, const TsrSheetRequest *request, const TsrPixel *ends)
{
    TsrRun *run = keep_run_at(sheet, request, 0);
    g_autoptr(TsrStep) step = tsr_run_describe(run);
    g_autofree char *title = tsr_algorithm_dup_title(request->algorithm);

    /* Translators: %s is the name of a topic, such as "Midpoint Circle". */
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("%s: from (%d, %d) to (%d, %d)"), title,
                       ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    tsr_sheet_begin_gallery(sheet, 1, PUZZLE_HEIGHT);
    tsr_sheet_add_picture(sheet, draw_puzzle(run, request->algorithm->data), NULL);
    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%s", step->code);
    if (!request->solution)
        return;

    run = keep_run_at(sheet, request, G_MAXUINT);
    if (!sheet->for_table) /* a spreadsheet names its table after the last heading */
        begin_solution(sheet);
    tsr_sheet_begin_gallery(sheet, 1, SHARED_HEIGHT);
    tsr_sheet_add_picture(sheet, tsr_run_draw(run), NULL);
    tsr_sheet_add_trace(sheet, tsr_run_get_stepper(run),
                        tsr_stepper_get_length(tsr_run_get_stepper(run)));
}

static void add_grid(TsrSheet *sheet, TsrLineFigure figure, gboolean blank)
{
    figure.blank = blank;
    tsr_sheet_begin_gallery(sheet, 1,
                            MIN((figure.grid.subject.height + 1) * POINTS_PER_ROW,
                                blank ? PUZZLE_HEIGHT : SHARED_HEIGHT));
    tsr_sheet_add_picture(sheet, &figure.grid.base, NULL);
}

gboolean tsr_line_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                             GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(request->document));
    const TsrPixel *ends = segment->ends;

    sheet->has_solution = request->solution;
    if (request->algorithm->data != &TSR_BRESENHAM_TOPIC) {
        add_topic(sheet, request, ends);
        return TRUE;
    }

    TsrRun *run = keep_run_at(sheet, request, G_MAXUINT);
    TsrStepper *stepper = tsr_run_get_stepper(run);
    const TsrLineFigure *figure = (const TsrLineFigure *)tsr_run_draw(run);

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH,
        _("Shade the pixels of the line from (%d, %d) to (%d, %d), and write each as XXYY in hex. Here dx is %d and dy is %d."),
        ends[0].x, ends[0].y, ends[1].x, ends[1].y, tsr_segment_measure(segment).x,
        tsr_segment_measure(segment).y);
    add_grid(sheet, *figure, TRUE);
    tsr_stepper_seek(stepper, 0);
    add_algorithm(sheet, stepper);
    if (request->solution) {
        begin_solution(sheet);
        add_grid(sheet, *figure, FALSE);
        add_output(sheet, segment);
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
        tsr_sheet_add_trace(sheet, stepper, figure->step);
    }
    return TRUE;
}

char *tsr_line_sheet_dup_heading(TsrDocument *document)
{
    const TsrPixel *ends = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document))->ends;

    return g_strdup_printf(_("Line from (%d, %d) to (%d, %d)"), ends[0].x, ends[0].y, ends[1].x,
                           ends[1].y);
}
