/* A line on a worksheet: a blank grid, and a table of the decisions. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "line/tsr-line-document.h"
#include "tsr-line-figure.h"

#define SHARE 0.4

enum { HEIGHT = 130 };
enum { ROW_X, ROW_Y, ROW_D, N_ROWS };

static const char *const LABELS[N_ROWS] = {"x", "y", "D"};

static const TsrSegment *segment_of(TsrDocument *document)
{
    return tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document));
}

static void begin(TsrSheet *sheet, const TsrSegment *segment, guint place, gboolean blank)
{
    TsrLineFigure figure = tsr_line_figure(segment);

    figure.blank = blank;
    figure.step = tsr_segment_count_steps(segment);
    tsr_sheet_begin_figure(sheet, &figure.base, SHARE, HEIGHT);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("Exercise %u: from (%d, %d) to (%d, %d)"),
                       place + 1, segment->ends[0].x, segment->ends[0].y, segment->ends[1].x,
                       segment->ends[1].y);
}

void tsr_line_add_exercise(TsrSheet *sheet, TsrDocument *document, guint place)
{
    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Fill in each table, and shade the pixels. Let a be the line’s longer extent, and b the shorter. Begin at the first end with D = 2b − a. If D < 0, step straight along the longer way and add 2b to D. Otherwise step diagonally, and add 2b − 2a."));
    begin(sheet, segment_of(document), place, TRUE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "a =\tb =\t2b − 2a =");
    tsr_sheet_begin_form(sheet, _("Step"), 0, tsr_segment_count_steps(segment_of(document)));
    for (int row = 0; row < N_ROWS; row++)
        tsr_sheet_add_blank_row(sheet, LABELS[row]);
}

void tsr_line_add_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrSegment *segment = segment_of(document);
    TsrBresenham start = tsr_segment_walk(segment, 0);

    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Each D decides the step that follows it. A diamond marks a tie, where D is 0."));
    begin(sheet, segment, place, FALSE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "a = %d,  b = %d,  2b − 2a = −%d", start.major,
                       start.minor, 2 * (start.major - start.minor));
    tsr_sheet_begin_form(sheet, _("Step"), 0, (guint)start.major);
    for (int row = 0; row < N_ROWS; row++) {
        g_auto(GStrv) cells = g_new0(char *, start.major + 3);

        cells[0] = g_strdup(LABELS[row]);
        for (int step = 0; step <= start.major; step++) {
            TsrBresenham walk = tsr_segment_walk(segment, (guint)step);
            const int values[N_ROWS] = {walk.pixel.x, walk.pixel.y, walk.decision};

            cells[step + 1] = tsr_topic_write_signed(values[row], 0);
        }
        tsr_sheet_add_row(sheet, (const char *const *)cells);
    }
}
