#include "tsr-score-scene.h"

#include "tsr-i18n.h"

#include <math.h>

/* In ems. Text shrinks only if the chart would not fit. */
#define LEAST_WIDTH 44.0
#define LEAST_ROW 1.7
#define MOST_ROW 3.0
#define MARGIN 0.8
#define HEADING 3.2
#define SEARCH_WIDTH 4.8
#define NAMES_WIDTH 14.4
#define NUMBER_WIDTH 5.2

enum { NODES, MEMORY, MOVES, N_COLUMNS };

static double get_em(const TsrScoreScene *scene)
{
    double least_height = HEADING + 2 * MARGIN + LEAST_ROW * scene->scores->len;
    return MIN(scene->base.em,
               MIN(scene->area.width / LEAST_WIDTH, scene->area.height / least_height));
}

static TsrRect row_rect(const TsrScoreScene *scene, int row)
{
    double em = get_em(scene);
    TsrRect area = tsr_rect_inset(scene->area, MARGIN * em);
    double height = MIN((area.height - HEADING * em) / scene->scores->len, MOST_ROW * em);

    return (TsrRect){area.x, area.y + HEADING * em + row * height, area.width, height};
}

static TsrRect cell_rect(const TsrScoreScene *scene, int row, int column)
{
    TsrRect rect = row_rect(scene, row);
    double names = NAMES_WIDTH * get_em(scene);
    double width = (rect.width - names) / N_COLUMNS;

    return (TsrRect){rect.x + names + column * width, rect.y, width, rect.height};
}

static guint value_of(const TsrLabScore *score, int column)
{
    if (column == MOVES)
        return (guint)MAX(score->length, 0);
    return column == NODES ? score->n_nodes : score->most_kept;
}

/* Counts of nodes differ by thousands of times, so their bars are logarithmic, on one scale. */
static double share_of(const TsrScoreScene *scene, const TsrLabScore *score, int column)
{
    guint most = 1;

    for (guint i = 0; i < scene->scores->len; i++)
        most = MAX(most, value_of(&g_array_index(scene->scores, TsrLabScore, i),
                                  column == MOVES ? MOVES : NODES));
    return column == MOVES ? (double)value_of(score, column) / most
                           : log1p(value_of(score, column)) / log1p(most);
}

static void draw_bar(const TsrScoreScene *scene, TsrCanvas *canvas, int row, int column)
{
    static const TsrColour COLOURS[] = {TSR_COLOUR_ACCENT, TSR_COLOUR_COVER, TSR_COLOUR_GOOD};
    const TsrLabScore *score = &g_array_index(scene->scores, TsrLabScore, row);
    double em = get_em(scene);
    TsrRect cell = cell_rect(scene, row, column);
    double length = (cell.width - NUMBER_WIDTH * em) * share_of(scene, score, column);
    TsrXY end = {cell.x + length + em / 3, tsr_rect_centre(cell).y};
    gboolean stopped = score->length < 0;

    if (stopped && column == MOVES) {
        tsr_canvas_label(canvas, (TsrXY){cell.x, end.y}, TSR_ANCHOR_LEFT, em, _("stopped"),
                         TSR_COLOUR_BAD);
        return;
    }
    tsr_canvas_rectangle(canvas,
                         (TsrRect){cell.x, cell.y + cell.height * 0.2, length, cell.height * 0.6},
                         stopped ? TSR_COLOUR_SILHOUETTE : COLOURS[column]);
    tsr_canvas_printf(canvas, end, TSR_ANCHOR_LEFT, em,
                      stopped ? TSR_COLOUR_FAINT_INK : TSR_COLOUR_INK, "%u",
                      value_of(score, column));
}

static void draw_names(const TsrScoreScene *scene, TsrCanvas *canvas, int row)
{
    TsrLabMethod method = g_array_index(scene->scores, TsrLabScore, row).method;
    double em = get_em(scene);
    TsrRect rect = row_rect(scene, row);
    TsrXY at = {rect.x + em / 3, tsr_rect_centre(rect).y};

    if (row == scene->lit)
        tsr_canvas_rectangle(canvas, rect, TSR_COLOUR_NOTICE_WASH);
    if (method.heuristic == 0) {
        tsr_canvas_rectangle(canvas, (TsrRect){rect.x, rect.y, rect.width, em / 14},
                             TSR_COLOUR_FAINT_INK);
        tsr_canvas_label(canvas, at, TSR_ANCHOR_LEFT, em, tsr_lab_search_get_name(method.search),
                         TSR_COLOUR_INK);
    }
    if (method.search != TSR_LAB_BREADTH_FIRST)
        tsr_canvas_label(canvas, (TsrXY){at.x + SEARCH_WIDTH * em, at.y}, TSR_ANCHOR_LEFT, em,
                         tsr_lab_heuristic_get_name(method.heuristic), TSR_COLOUR_FAINT_INK);
}

static void annotate(const TsrScene *base, TsrCanvas *canvas)
{
    const TsrScoreScene *scene = (const TsrScoreScene *)base;
    const char *const headings[][2] = {{_("Nodes made"), _("log scale")},
                                       {_("Nodes in memory"), _("log scale")},
                                       {_("Solution"), _("moves")}};
    double em = get_em(scene);

    for (int column = 0; column < N_COLUMNS; column++) {
        TsrRect cell = cell_rect(scene, 0, column);

        tsr_canvas_label(canvas, (TsrXY){cell.x, cell.y - 2.2 * em}, TSR_ANCHOR_LEFT, em,
                         headings[column][0], TSR_COLOUR_INK);
        tsr_canvas_label(canvas, (TsrXY){cell.x, cell.y - 0.9 * em}, TSR_ANCHOR_LEFT, em,
                         headings[column][1], TSR_COLOUR_FAINT_INK);
    }
    for (guint row = 0; row < scene->scores->len; row++) {
        draw_names(scene, canvas, (int)row);
        for (int column = 0; row < scene->n_shown && column < N_COLUMNS; column++)
            draw_bar(scene, canvas, (int)row, column);
    }
}

static double get_aspect(const TsrScene *base)
{
    return 1.7;
}

static void fit(TsrScene *base, TsrRect area)
{
    ((TsrScoreScene *)base)->area = area;
}

TsrScoreScene tsr_score_scene(const GArray *scores)
{
    static const TsrSceneClass CLASS = {sizeof(TsrScoreScene), get_aspect, .fit = fit,
                                        .annotate = annotate};
    return (TsrScoreScene){tsr_scene(&CLASS), scores, .lit = -1, .n_shown = scores->len};
}

int tsr_score_scene_find_row(const TsrScoreScene *scene, TsrXY point)
{
    TsrRect first = row_rect(scene, 0);
    double row = floor((point.y - first.y) / first.height);

    return row >= 0 && row < scene->scores->len ? (int)row : -1;
}
