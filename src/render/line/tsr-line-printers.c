/* A line on paper: a blank grid, and for a trace a table of the decisions. */
#include "tsr-line-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "line/tsr-line-document.h"
#include "tsr-line-figure.h"

#define SHARE 0.4

enum { HEIGHT = 130, STEPS_IN_ROW = 13 };
enum { ROW_X, ROW_Y, ROW_D, N_ROWS };

static const char *const LABELS[N_ROWS] = {"x", "y", "D"};

static const TsrSegment *segment_of(const TsrExercise *exercise)
{
    return tsr_line_document_get_segment(TSR_LINE_DOCUMENT(exercise->document));
}

static void begin(TsrSheet *sheet, const TsrSegment *segment, TsrHeading heading, gboolean blank)
{
    TsrLineFigure figure = tsr_line_figure(segment);
    /* Translators: %s is a title, such as "Exercise 2". */
    g_autofree char *title =
        g_strdup_printf(_("%s: from (%d, %d) to (%d, %d)"), heading.title, segment->ends[0].x,
                        segment->ends[0].y, segment->ends[1].x, segment->ends[1].y);

    figure.blank = blank;
    figure.step = tsr_segment_count_steps(segment);
    tsr_sheet_begin_figure(sheet, &figure.grid.base, SHARE, HEIGHT);
    tsr_papers_add_heading(sheet, (TsrHeading){title, heading.instructions});
}

static gboolean is_steep(const TsrSegment *segment)
{
    return tsr_segment_walk(segment, 0).straight.x == 0;
}

/* Only the coordinate that does not change at every step. */
static char *dup_pixels(const TsrExercise *exercise)
{
    const TsrSegment *segment = segment_of(exercise);
    GString *list = g_string_new(is_steep(segment) ? "x:" : "y:");
    TsrBresenham walk = tsr_segment_walk(segment, 0);

    do
        g_string_append_printf(list, " %d", is_steep(segment) ? walk.pixel.x : walk.pixel.y);
    while (tsr_bresenham_step(&walk));
    return g_string_free(list, FALSE);
}

/* A drawing */

static void print_grid(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                       const TsrExercise *above)
{
    begin(sheet, segment_of(exercise), heading, TRUE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                       is_steep(segment_of(exercise))
                           ? _("In each row, shade the pixel that is nearest to the line.")
                           : _("In each column, shade the pixel that is nearest to the line."));
}

static void print_drawing(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                          const TsrExercise *above)
{
    begin(sheet, segment_of(exercise), heading, FALSE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                       _("A diamond marks a tie, where either pixel is right."));
}

const TsrPrinter TSR_DRAWING_PRINTER = {print_grid, print_drawing, dup_pixels};

/* A trace */

/* What a straight step adds to D, and what a diagonal one does. */
static const char *name_increase(const TsrSegment *segment, int candidate)
{
    static const char *const GENTLE[] = {"2·dy", "2·dy − 2·dx"};
    static const char *const STEEP[] = {"2·dx", "2·dx − 2·dy"};

    return (is_steep(segment) ? STEEP : GENTLE)[candidate];
}

static void add_values(TsrSheet *sheet, const TsrSegment *segment, int row, guint first, guint last)
{
    g_auto(GStrv) cells = g_new0(char *, last - first + 3);

    cells[0] = g_strdup(LABELS[row]);
    for (guint step = first; step <= last; step++) {
        TsrBresenham walk = tsr_segment_walk(segment, step);
        const int values[N_ROWS] = {walk.pixel.x, walk.pixel.y, walk.decision};

        cells[step - first + 1] = tsr_topic_write_signed(values[row], 0);
    }
    tsr_sheet_add_row(sheet, (const char *const *)cells);
}

static void add_table(TsrSheet *sheet, const TsrSegment *segment, gboolean blank)
{
    guint n_steps = tsr_segment_count_steps(segment);

    for (guint first = 0; first <= n_steps; first += STEPS_IN_ROW) {
        guint last = MIN(first + STEPS_IN_ROW - 1, n_steps);

        tsr_sheet_begin_form(sheet, _("Step"), first, last);
        for (int row = 0; row < N_ROWS; row++) {
            if (blank)
                tsr_sheet_add_blank_row(sheet, LABELS[row]);
            else
                add_values(sheet, segment, row, first, last);
        }
    }
}

static void print_table(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    const TsrSegment *segment = segment_of(exercise);

    if (above == NULL)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Fill in each table, and shade the pixels. The line goes dx across, and dy up or down. Begin at the first end with D = 2·dy − dx. If D < 0, step straight across and add 2·dy to D. Otherwise step diagonally, and add 2·dy − 2·dx."));
    begin(sheet, segment, heading, TRUE);
    if (is_steep(segment))
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s",
                           _("This line is steep, so swap dx and dy in the rules."));
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "dx =\tdy =");
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "%s =\t%s =", name_increase(segment, TSR_STRAIGHT),
                       name_increase(segment, TSR_DIAGONAL));
    add_table(sheet, segment, TRUE);
}

static void print_trace(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    const TsrSegment *segment = segment_of(exercise);
    TsrBresenham start = tsr_segment_walk(segment, 0);

    if (above == NULL)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Each D decides the step that follows it. A diamond marks a tie, where D is 0."));
    begin(sheet, segment, heading, FALSE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "dx = %d,  dy = %d,  %s = %d,  %s = −%d",
                       tsr_segment_measure(segment).x, tsr_segment_measure(segment).y,
                       name_increase(segment, TSR_STRAIGHT), 2 * start.minor,
                       name_increase(segment, TSR_DIAGONAL), 2 * (start.major - start.minor));
    add_table(sheet, segment, FALSE);
}

static char *dup_values(const TsrExercise *exercise)
{
    g_autofree char *pixels = dup_pixels(exercise);
    GString *list = g_string_new("D:");

    for (TsrBresenham walk = tsr_segment_walk(segment_of(exercise), 0); walk.remaining > 0;
         tsr_bresenham_step(&walk)) {
        g_autofree char *value = tsr_topic_write_signed(walk.decision, 0);
        g_string_append_printf(list, " %s", value);
    }
    g_string_append_printf(list, "; %s", pixels);
    return g_string_free(list, FALSE);
}

const TsrPrinter TSR_BRESENHAM_PRINTER = {print_table, print_trace, dup_values};
