#include "tsr-backtrack-figure.h"

#include "base/tsr-i18n.h"

enum { N_COLUMNS = TSR_N_TILES + 2 }; /* with the root, and a mark after the leaf */

/* The nodes in sight. The ancestors of the first are drawn in its row, however early they came. */
typedef struct {
    const TsrSphinxLog *log;
    guint present;
    guint newest;
    guint top; /* a row */
    guint first;
    double pitch;
    TsrXY corner;
} Window;

static const TsrSearchNode *node_of(const Window *window, guint node)
{
    return tsr_sphinx_log_get_node(window->log, node);
}

static Window find_window(const TsrBacktrackFigure *figure)
{
    const TsrSphinxLog *log = &figure->result->log;
    const TsrSearchEntry *now = &g_array_index(log->entries, TsrSearchEntry, figure->entry);
    guint entry = figure->entry - (figure->hide_answers && now->act == TSR_SEARCH_TRY ? 1 : 0);
    double pitch = figure->area.width / (N_COLUMNS + 0.3);
    Window window = {
        log, figure->hide_answers ? now->node : tsr_sphinx_log_find_present(log, entry),
        tsr_sphinx_log_find_newest(log, entry), .pitch = pitch,
        .corner = {figure->area.x + 0.7 * pitch, figure->area.y + 2.8 * figure->base.em}};
    guint n_rows = (guint)MAX((figure->area.height - 2.4 * figure->base.em) / pitch, 1);

    window.top = MAX(node_of(&window, window.newest)->leaf + 1, n_rows) - n_rows;
    window.first = window.newest;
    while (window.first > 0 && node_of(&window, window.first - 1)->leaf >= window.top)
        window.first--;
    return window;
}

static TsrXY locate(const Window *window, guint node)
{
    return (TsrXY){window->corner.x + node_of(window, node)->depth * window->pitch,
                   window->corner.y +
                       (MAX(node_of(window, node)->leaf, window->top) - window->top) *
                           window->pitch};
}

static gboolean is_on_path(const Window *window, guint node)
{
    guint ancestor = window->present;

    while (ancestor > node)
        ancestor = node_of(window, ancestor)->parent;
    return ancestor == node;
}

/* Returns the node before `node` among those in sight, going from the newest to the root. */
static guint find_previous(const Window *window, guint node)
{
    return node > window->first ? node - 1 : node_of(window, node)->parent;
}

static void draw_branch(const TsrFigure *base, TsrCanvas *canvas, const Window *window, guint node,
                        gboolean lit)
{
    TsrXY from = locate(window, node_of(window, node)->parent);
    TsrXY to = locate(window, node);
    double width = (lit ? 4 : 1.2) * tsr_figure_get_hairline(base);
    TsrColour colour = lit ? TSR_COLOUR_ACCENT : TSR_COLOUR_FAINT_INK;

    tsr_canvas_line(canvas, from, (TsrXY){from.x, to.y}, width, colour);
    tsr_canvas_line(canvas, (TsrXY){from.x, to.y}, to, width, colour);
}

/* A leaf is marked from the step after it was laid, which is when the search sees what it is. */
static void draw_node(const TsrBacktrackFigure *figure, TsrCanvas *canvas, const Window *window,
                      guint index)
{
    const TsrSearchNode *node = node_of(window, index);
    TsrTile tile = window->log->poses[node->pose].tile;
    TsrXY at = locate(window, index);
    double radius = 0.41 * window->pitch;
    gboolean solved = node->depth == TSR_N_TILES;

    if (is_on_path(window, index))
        tsr_canvas_ring(canvas, at, 0, (index == window->present ? 1.35 : 1.15) * radius,
                        TSR_COLOUR_ACCENT);
    tsr_canvas_ring(canvas, at, 0, radius, (TsrColour)(TSR_COLOUR_FIRST_OF_SEVEN + tile));
    tsr_canvas_text(canvas, at, 1.5 * radius, (const char[]){tsr_tile_get_letter(tile), '\0'},
                    TSR_COLOUR_DARK_INK);
    if ((solved || node->n_fitting == 0) && figure->entry > node->entry && !figure->hide_answers)
        tsr_canvas_text(canvas, (TsrXY){at.x + window->pitch, at.y}, 2 * radius, solved ? "✓" : "✗",
                        solved ? TSR_COLOUR_GOOD : TSR_COLOUR_BAD);
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrBacktrackFigure *figure = (const TsrBacktrackFigure *)base;

    tsr_canvas_label(canvas, (TsrXY){tsr_rect_centre(figure->area).x, figure->area.y + base->em},
                     TSR_ANCHOR_MIDDLE, base->em, _("Search Tree"), TSR_COLOUR_FAINT_INK);
    if (figure->result == NULL)
        return;

    Window window = find_window(figure);
    for (guint i = window.newest; i != TSR_SEARCH_ROOT; i = find_previous(&window, i))
        draw_branch(base, canvas, &window, i, FALSE);
    for (guint i = window.present; i != TSR_SEARCH_ROOT; i = node_of(&window, i)->parent)
        draw_branch(base, canvas, &window, i, TRUE);
    for (guint i = window.newest; i != TSR_SEARCH_ROOT; i = find_previous(&window, i))
        draw_node(figure, canvas, &window, i);
    tsr_canvas_ring(canvas, locate(&window, TSR_SEARCH_ROOT), 0, 0.3 * window.pitch,
                    TSR_COLOUR_ACCENT);
}

gboolean tsr_backtrack_figure_find_entry(const TsrBacktrackFigure *figure, TsrXY at, guint *entry)
{
    if (figure->result == NULL || figure->area.width <= 0)
        return FALSE;

    Window window = find_window(figure);
    for (guint i = window.newest; i != TSR_SEARCH_ROOT; i = find_previous(&window, i)) {
        if (tsr_rect_holds(tsr_rect_centred(locate(&window, i), window.pitch, window.pitch), at)) {
            *entry = node_of(&window, i)->entry;
            return TRUE;
        }
    }
    return FALSE;
}

static void fit(TsrFigure *base, TsrRect area)
{
    ((TsrBacktrackFigure *)base)->area = area;
}

TsrBacktrackFigure tsr_backtrack_figure(void)
{
    static const TsrFigureClass CLASS = {sizeof(TsrBacktrackFigure), .fit = fit,
                                         .annotate = annotate};
    TsrBacktrackFigure figure = {tsr_figure(&CLASS)};

    figure.base.background = TSR_COLOUR_PANEL;
    return figure;
}
