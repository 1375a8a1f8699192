/* A line on a worksheet: a blank grid, and a table of the decisions. */
#include "base/tsr-macros.h"
#include "line/tsr-octants.h"
#include "tsr-line-sheet.h"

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
    tsr_sheet_begin_figure(sheet, &figure.grid.base, SHARE, HEIGHT);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("Exercise %u: from (%d, %d) to (%d, %d)"),
                       place + 1, segment->ends[0].x, segment->ends[0].y, segment->ends[1].x,
                       segment->ends[1].y);
}

/* What a straight step adds to D, and what a diagonal one does. */
static const char *name_increase(const TsrSegment *segment, int candidate)
{
    static const char *const GENTLE[] = {"2·dy", "2·dy − 2·dx"};
    static const char *const STEEP[] = {"2·dx", "2·dx − 2·dy"};

    return (tsr_segment_walk(segment, 0).straight.x != 0 ? GENTLE : STEEP)[candidate];
}

static void add_rules(TsrSheet *sheet)
{
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Fill in each table, and shade the pixels. The line goes dx across, and dy up or down. Begin at the first end with D = 2·dy − dx. If D < 0, step straight across and add 2·dy to D. Otherwise step diagonally, and add 2·dy − 2·dx."));
}

static void add_exercise(TsrSheet *sheet, const TsrSegment *segment, guint place)
{
    begin(sheet, segment, place, TRUE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "dx =\tdy =");
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "%s =\t%s =", name_increase(segment, TSR_STRAIGHT),
                       name_increase(segment, TSR_DIAGONAL));
    tsr_sheet_begin_form(sheet, _("Step"), 0, tsr_segment_count_steps(segment));
    for (int row = 0; row < N_ROWS; row++)
        tsr_sheet_add_blank_row(sheet, LABELS[row]);
}

static void print_gentle(TsrSheet *sheet, TsrDocument *document, guint place)
{
    if (place == 0)
        add_rules(sheet);
    add_exercise(sheet, segment_of(document), place);
}

static void print_any(TsrSheet *sheet, TsrDocument *document, guint place)
{
    if (place == 0) {
        add_rules(sheet);
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("If dy is more than dx, swap them in these rules. A straight step then goes up or down."));
    }
    add_exercise(sheet, segment_of(document), place);
}

static void print_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrSegment *segment = segment_of(document);
    TsrBresenham start = tsr_segment_walk(segment, 0);

    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Each D decides the step that follows it. A diamond marks a tie, where D is 0."));
    begin(sheet, segment, place, FALSE);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "dx = %d,  dy = %d,  %s = %d,  %s = −%d",
                       tsr_segment_measure(segment).x, tsr_segment_measure(segment).y,
                       name_increase(segment, TSR_STRAIGHT), 2 * start.minor,
                       name_increase(segment, TSR_DIAGONAL), 2 * (start.major - start.minor));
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

enum { MAX_STEPS = 12, LINE_STARTS = 8 };

/* A sheet goes through the slopes in an order of its own, so it repeats none until it has to. */
static int choose_rise(const TsrExerciseOrder *order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order->sheet_seed);
    int n = (int)order->difficulty - 1;
    int rises[MAX_STEPS] = {0};

    for (int i = 0; i < n; i++) {
        int other = g_rand_int_range(random, 0, i + 1);

        rises[i] = i + 1;
        TSR_SWAP(int, rises[i], rises[other]);
    }
    return rises[(int)order->place % n];
}

static TsrDocument *make_line(int octant, const TsrExerciseOrder *order)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(order->seed);
    TsrPixel reach = tsr_octant_map(octant, (TsrPixel){(int)order->difficulty, choose_rise(order)});
    int x = MAX(-reach.x, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    int y = MAX(-reach.y, 0) + g_rand_int_range(random, 1, LINE_STARTS + 1);
    g_autofree char *text = g_strdup_printf("%d %d %d %d", x, y, x + reach.x, y + reach.y);

    return tsr_document_parse_text(TSR_TYPE_LINE_DOCUMENT, text, "", NULL);
}

static TsrDocument *make_gentle_line(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_line(0, order);
}

/* Every pupil gets the same octants, in the same order. */
static TsrDocument *make_any_line(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    static const int OCTANTS[] = {7, 1, 3, 5, 4, 6, 2, 0};
    return make_line(OCTANTS[order->place % G_N_ELEMENTS(OCTANTS)], order);
}

static char *dup_slope(TsrDocument *document)
{
    return g_strdup_printf(
        "%d ",
        tsr_segment_walk(tsr_line_document_get_segment(TSR_LINE_DOCUMENT(document)), 0).minor);
}

const TsrExercise TSR_LINE_EXERCISES[] = {
    {"line", "L", N_("Lines, Gentle Slopes"), N_("Steps"), 5, 8, MAX_STEPS, make_gentle_line,
     print_gentle, print_answer, dup_slope},
    {"line-any", "D", N_("Lines, All Directions"), N_("Steps"), 5, 8, MAX_STEPS, make_any_line,
     print_any, print_answer, dup_slope},
    {NULL},
};
