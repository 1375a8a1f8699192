#include "tsr-score-figure.h"

#include "base/tsr-i18n.h"

#include <math.h>

/* In ems. Text shrinks only if the chart would not fit. */
#define MIN_WIDTH 44.0
#define MIN_ROW 1.7
#define MAX_ROW 3.0
#define MARGIN 0.8
#define HEADING 3.2
#define SEARCH_WIDTH 5.2
#define NAMES_WIDTH 14.4
#define NUMBER_WIDTH 5.2
#define WORD_GAP 0.6

enum { NODES, MEMORY, MOVES, N_COLUMNS };

static double get_em(const TsrScoreFigure *figure)
{
    double min_height = HEADING + 2 * MARGIN + MIN_ROW * figure->scores->len;
    return MIN(figure->base.em,
               MIN(figure->area.width / MIN_WIDTH, figure->area.height / min_height));
}

static TsrRect row_rect(const TsrScoreFigure *figure, int row)
{
    double em = get_em(figure);
    TsrRect area = tsr_rect_inset(figure->area, MARGIN * em);
    double height = MIN((area.height - HEADING * em) / figure->scores->len, MAX_ROW * em);

    return (TsrRect){area.x, area.y + HEADING * em + row * height, area.width, height};
}

static TsrRect cell_rect(const TsrScoreFigure *figure, int row, int column)
{
    TsrRect rect = row_rect(figure, row);
    double names = NAMES_WIDTH * get_em(figure);
    double width = (rect.width - names) / N_COLUMNS;

    return (TsrRect){rect.x + names + column * width, rect.y, width, rect.height};
}

static guint value_of(const TsrLabScore *score, int column)
{
    if (column == MOVES)
        return (guint)MAX(score->length, 0);
    return column == NODES ? score->n_nodes : score->max_kept;
}

/* Counts of nodes differ by thousands of times, so their bars are logarithmic, on one scale. */
static double share_of(const TsrScoreFigure *figure, const TsrLabScore *score, int column)
{
    guint max = 1;

    for (guint i = 0; i < figure->scores->len; i++)
        max = MAX(max, value_of(&g_array_index(figure->scores, TsrLabScore, i),
                                column == MOVES ? MOVES : NODES));
    return column == MOVES ? (double)value_of(score, column) / max
                           : log1p(value_of(score, column)) / log1p(max);
}

static void draw_bar(const TsrScoreFigure *figure, TsrCanvas *canvas, int row, int column)
{
    static const TsrColour COLOURS[] = {TSR_COLOUR_ACCENT, TSR_COLOUR_COVER, TSR_COLOUR_GOOD};
    const TsrLabScore *score = &g_array_index(figure->scores, TsrLabScore, row);
    double em = get_em(figure);
    TsrRect cell = cell_rect(figure, row, column);
    double length = (cell.width - NUMBER_WIDTH * em) * share_of(figure, score, column);
    TsrRect bar = {cell.x, cell.y + cell.height * 0.2, length, cell.height * 0.6};
    TsrXY end = {cell.x + length + em / 3, tsr_rect_centre(cell).y};
    gboolean stopped = score->length < 0;

    if (stopped && column == MOVES) {
        tsr_canvas_label(canvas, (TsrXY){cell.x, end.y}, TSR_ANCHOR_LEFT, em, _("stopped"),
                         TSR_COLOUR_BAD);
        return;
    }
    tsr_canvas_rectangle(canvas, bar, stopped ? TSR_COLOUR_SILHOUETTE : COLOURS[column]);
    if (figure->base.on_paper && length > 0)
        tsr_canvas_frame(canvas, bar, MIN(em / 14, length), TSR_COLOUR_INK);
    tsr_canvas_printf(canvas, end, TSR_ANCHOR_LEFT, em,
                      stopped ? TSR_COLOUR_FAINT_INK : TSR_COLOUR_INK, "%u",
                      value_of(score, column));
}

/* A long translation shrinks, to keep clear of what is `room` further on. */
static void draw_words(const TsrScoreFigure *figure, TsrCanvas *canvas, TsrXY at, double room,
                       const char *words, TsrColour colour)
{
    double em = get_em(figure);

    tsr_canvas_label(canvas, at, TSR_ANCHOR_LEFT, tsr_label_fit(words, em, room - WORD_GAP * em),
                     words, colour);
}

static void draw_names(const TsrScoreFigure *figure, TsrCanvas *canvas, int row)
{
    TsrLabMethod method = g_array_index(figure->scores, TsrLabScore, row).method;
    double em = get_em(figure);
    TsrRect rect = row_rect(figure, row);
    TsrXY at = {rect.x + em / 3, tsr_rect_centre(rect).y};
    gboolean has_estimate = !tsr_strategy_is_blind(method.strategy);

    if (row == figure->lit)
        tsr_canvas_rectangle(canvas, rect, TSR_COLOUR_NOTICE_WASH);
    if (method.heuristic == 0) {
        tsr_canvas_rectangle(canvas, (TsrRect){rect.x, rect.y, rect.width, em / 14},
                             TSR_COLOUR_FAINT_INK);
        draw_words(figure, canvas, at, (has_estimate ? SEARCH_WIDTH : NAMES_WIDTH) * em,
                   _(TSR_STRATEGIES[method.strategy].name), TSR_COLOUR_INK);
    }
    if (has_estimate)
        draw_words(figure, canvas, (TsrXY){at.x + SEARCH_WIDTH * em, at.y},
                   (NAMES_WIDTH - SEARCH_WIDTH) * em, tsr_lab_heuristic_get_name(method.heuristic),
                   TSR_COLOUR_FAINT_INK);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrScoreFigure *figure = (const TsrScoreFigure *)base;
    const char *const headings[][2] = {{_("Nodes made"), _("bars not to scale")},
                                       {_("Nodes in memory"), _("bars not to scale")},
                                       {_("Solution"), _("moves")}};
    double em = get_em(figure);

    for (int column = 0; column < N_COLUMNS; column++) {
        TsrRect cell = cell_rect(figure, 0, column);

        draw_words(figure, canvas, (TsrXY){cell.x, cell.y - 2.2 * em}, cell.width,
                   headings[column][0], TSR_COLOUR_INK);
        draw_words(figure, canvas, (TsrXY){cell.x, cell.y - 0.9 * em}, cell.width,
                   headings[column][1], TSR_COLOUR_FAINT_INK);
    }
    for (guint row = 0; row < figure->scores->len; row++) {
        draw_names(figure, canvas, (int)row);
        for (int column = 0; row < figure->n_shown && column < N_COLUMNS; column++)
            draw_bar(figure, canvas, (int)row, column);
    }
}

static double get_aspect(const TsrFigure *base)
{
    return 1.7;
}

static void fit(TsrFigure *base, TsrRect area)
{
    ((TsrScoreFigure *)base)->area = area;
}

TsrScoreFigure tsr_score_figure(const GArray *scores)
{
    static const TsrFigureClass CLASS = {sizeof(TsrScoreFigure), get_aspect, .fit = fit,
                                         .annotate = annotate};
    return (TsrScoreFigure){tsr_figure(&CLASS), scores, .lit = -1, .n_shown = scores->len};
}

int tsr_score_figure_find_row(const TsrScoreFigure *figure, TsrXY point)
{
    TsrRect first = row_rect(figure, 0);
    double row = floor((point.y - first.y) / first.height);

    return row >= 0 && row < figure->scores->len ? (int)row : -1;
}
