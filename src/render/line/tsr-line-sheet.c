/* The printed line: a grid to fill in, or the pixels with the algorithm and its whole trace. */
#include "tsr-sheets.h"

#include "line/tsr-line-document.h"
#include "line/tsr-line-stepper.h"
#include "tsr-i18n.h"
#include "tsr-line-scene.h"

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

gboolean tsr_line_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                             GError **error)
{
    const TsrSegment *segment = tsr_line_document_get_segment(TSR_LINE_DOCUMENT(request->document));
    const TsrPixel *ends = segment->ends;
    g_autoptr(TsrLineStepper) stepper = tsr_line_stepper_new(segment);
    TsrLineScene scene = tsr_line_scene(segment);

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH,
        _("Shade the pixels of the line from (%d, %d) to (%d, %d), and write each as XXYY in hex. Here dx is %d and dy is %d."),
        ends[0].x, ends[0].y, ends[1].x, ends[1].y, ABS(ends[1].x - ends[0].x),
        ABS(ends[1].y - ends[0].y));
    scene.blank = !request->solution;
    scene.step = tsr_segment_count_steps(segment);
    tsr_sheet_begin_gallery(sheet, 1,
                            MIN((scene.subject.height + 1) * POINTS_PER_ROW,
                                request->solution ? SHARED_HEIGHT : PUZZLE_HEIGHT));
    tsr_sheet_add_picture(sheet, &scene.base, NULL);

    sheet->has_solution = request->solution;
    if (request->solution)
        add_output(sheet, segment);
    add_algorithm(sheet, TSR_STEPPER(stepper));
    if (request->solution) {
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Step by step"));
        tsr_sheet_add_trace(sheet, TSR_STEPPER(stepper), scene.step);
    }
    return TRUE;
}
