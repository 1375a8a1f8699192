#include "tsr-tree-figure.h"

#include "base/tsr-i18n.h"
#include "tsr-graph-art.h"
#include "tsr-tree-art.h"
#include "tsr-tree-legend.h"

#include <math.h>

/* In ems. */
#define TITLE_HEIGHT 1.9
#define ROUNDS_HEIGHT 1.1
#define KEY_HEIGHT 1.7
#define DEPTHS_WIDTH 2.2
#define MARGIN 0.5
#define NARROW 30
#define LEGIBLE_BOARD 4.0
#define POINTER_REACH 1.2
#define MIN_SIDE_PITCH 0.1
#define SIDE_PITCH 0.8

/* A small tree is not stretched to fill the canvas: it has this many rows, and columns a row. */
#define MIN_ROWS 4
#define MIN_COLUMNS_PER_ROW 0.7

/* On paper, a tree of up to this many columns has the shape that its boards need. */
#define FEW_COLUMNS 12

#define YOUNG_NODES 40
#define MIN_SQUEEZE 0.7

/* Of two panes, the smaller has at least this share of the other's width. */
#define MIN_PANE_SHARE 0.42

/* The world in rows and columns */

static guint count_rows(const TsrTreeFigure *figure)
{
    guint n_rows = 0;

    for (guint i = 0; i < figure->n_panes; i++)
        n_rows = MAX(n_rows, figure->panes[i]->layout->n_rows);
    return n_rows;
}

static double measure_pane(const TsrTreeFigure *figure, guint pane)
{
    double width = figure->panes[pane]->layout->width;
    double other = figure->panes[figure->n_panes - 1 - pane]->layout->width;
    double least =
        figure->is_tight || (figure->base.is_exported && figure->n_panes == 1 && width > 2)
            ? 0
            : MIN_COLUMNS_PER_ROW * MAX(count_rows(figure), MIN_ROWS) / figure->n_panes;

    return MAX(MAX(width * 1.02 + 0.4, least), figure->n_panes > 1 ? MIN_PANE_SHARE * other : 0);
}

/* The columns and the rows that the unit square is divided into. */
static TsrXY measure_world(const TsrTreeFigure *figure)
{
    return (TsrXY){measure_pane(figure, 0) + (figure->n_panes > 1 ? measure_pane(figure, 1) : 0),
                   MAX(count_rows(figure),
                       figure->is_tight || figure->panes[0]->graph != NULL ? 1 : MIN_ROWS)};
}

/* The column of the world at which a pane's layout begins. Words stand to the right of nodes. */
static double find_pane_start(const TsrTreeFigure *figure, guint pane)
{
    return (pane > 0 ? measure_pane(figure, 0) : 0) +
           (measure_pane(figure, pane) - figure->panes[pane]->layout->width) / 2 - 0.2;
}

TsrPaneNode tsr_tree_figure_get_focus(const TsrTreeFigure *figure)
{
    const TsrTreeMoment *moment = &figure->moments[figure->n_panes - 1];

    if (figure->chosen.node != TSR_NO_NODE)
        return figure->chosen;
    return (TsrPaneNode){figure->n_panes - 1,
                         moment->asked != TSR_NO_NODE ? moment->asked : moment->present};
}

TsrXY tsr_tree_figure_locate_focus(const TsrTreeFigure *figure)
{
    TsrPaneNode focus = tsr_tree_figure_get_focus(figure);
    const TsrTreePane *pane = figure->panes[focus.pane];
    TsrXY world = measure_world(figure);
    TsrXY place;

    while (!tsr_tree_pane_locate(pane, focus.node, &place))
        focus.node = tsr_tree_get_node(pane->tree, focus.node)->parent;
    return (TsrXY){(find_pane_start(figure, focus.pane) + place.x) / world.x,
                   (place.y + 0.5) / world.y};
}

/* On the canvas */

static gboolean has_rounds(const TsrTreePane *pane)
{
    return pane->graph == NULL && pane->tree->bound_name != NULL && pane->tree->rounds->len > 1;
}

/* A graph that no search has begun on needs no key. */
static gboolean has_key(const TsrTreeFigure *figure)
{
    return !figure->is_blank && (figure->panes[0]->graph == NULL || figure->moments[0].step > 0);
}

/* In ems. */
static double measure_key(const TsrTreeFigure *figure, TsrRect area)
{
    return figure->is_blank ? 0 : KEY_HEIGHT * (area.width < NARROW * figure->base.em ? 1.6 : 1);
}

static TsrRect find_tree_area(const TsrTreeFigure *figure, TsrRect area)
{
    double em = figure->base.em;
    gboolean any_rounds =
        has_rounds(figure->panes[0]) || has_rounds(figure->panes[figure->n_panes - 1]);
    double top = (figure->is_tight ? 0 : TITLE_HEIGHT) + (any_rounds ? ROUNDS_HEIGHT : 0);
    double bottom = measure_key(figure, area);

    if (figure->base.on_paper && figure->base.quiz != NULL)
        bottom += 2 * TSR_BADGE_EMS; /* for the letters below the last row */
    return (TsrRect){area.x + DEPTHS_WIDTH * em, area.y + top * em,
                     MAX(area.width - (DEPTHS_WIDTH + MARGIN) * em, 1),
                     MAX(area.height - (top + bottom) * em, 1)};
}

/* How many times an axis is stretched at a zoom, if `needed` times makes the boards legible. */
static double find_magnification(double zoom, double needed)
{
    double share = log2(zoom) * TSR_ZOOM_STEPS_TO_DOUBLE / TSR_LEGIBLE_ZOOM_STEPS;

    if (zoom <= 1)
        return zoom;
    return pow(MAX(needed, 1.4), MIN(share, 1)) * exp2(MAX(share - 1, 0) * 2);
}

/* Where nobody can pan, a young tree is moved, and squeezed a little if need be, to show all of it.
 */
static gboolean frame_young_tree(const TsrTreeFigure *figure, double room, double *across,
                                 double *middle)
{
    const double *columns = figure->panes[0]->layout->x;
    double n_columns = measure_world(figure).x;
    double left = G_MAXDOUBLE;
    double right = 0;

    if (!figure->base.is_exported || figure->n_panes > 1 || figure->panes[0]->graph != NULL ||
        figure->moments[0].n_nodes > YOUNG_NODES)
        return FALSE;
    for (guint node = 0; node < figure->moments[0].n_nodes; node++) {
        left = MIN(left, columns[node] - 0.4);
        right = MAX(right, columns[node] + 0.8);
    }

    double fitting = room * n_columns / (right - left);
    if (fitting < MIN_SQUEEZE * *across)
        return FALSE;
    *across = MIN(*across, MAX(fitting, room));
    *middle = (find_pane_start(figure, 0) + (left + right) / 2) / n_columns;
    return TRUE;
}

/* A question on an estimate cannot be answered from dots. */
static gboolean needs_boards(const TsrTreeFigure *figure)
{
    const TsrTreePane *pane = figure->panes[0];

    return figure->base.is_exported && !figure->base.is_minimal && figure->base.quiz != NULL &&
           figure->n_panes == 1 && pane->graph == NULL &&
           pane->tree->valuation != TSR_VALUED_BY_DEPTH;
}

static void fit(TsrFigure *base, TsrRect area)
{
    TsrTreeFigure *figure = (TsrTreeFigure *)base;
    TsrViewport *viewport = &base->viewport;
    const TsrTreePane *pane = figure->panes[figure->n_panes - 1];
    TsrRect room = find_tree_area(figure, area);
    TsrXY world = measure_world(figure);
    TsrXY node = tsr_node_art_measure(&pane->art, pane->tree,
                                      MAX(LEGIBLE_BOARD, 1.5 * pane->art.min_ems) * base->em);
    double zoom = base->on_paper || base->is_side ? 1 : viewport->zoom;

    if (zoom == 1 && needs_boards(figure) &&
        (node.x * world.x > room.width || node.y * world.y > room.height))
        zoom = exp2(0.7 * TSR_LEGIBLE_ZOOM_STEPS / TSR_ZOOM_STEPS_TO_DOUBLE);

    double across = room.width * find_magnification(zoom, node.x * world.x / room.width);
    double down = room.height * find_magnification(zoom, node.y * world.y / room.height);
    TsrXY focus = tsr_tree_figure_locate_focus(figure);

    /* A narrow side figure would be a smudge with all of a large tree, so it shows the part in
     * hand. */
    if (base->is_side && !base->on_paper && across < MIN_SIDE_PITCH * base->em * world.x)
        across = SIDE_PITCH * base->em * world.x;
    if (zoom <= 1 || viewport->revealing)
        tsr_viewport_reveal(viewport,
                            (TsrXY){focus.x + (figure->followed.x - focus.x) * figure->lag,
                                    focus.y + (figure->followed.y - focus.y) * figure->lag});
    if (frame_young_tree(figure, room.width, &across, &viewport->centre.x))
        viewport->wanted.x = viewport->centre.x;
    viewport->stretch = down / across;
    tsr_viewport_fit(viewport, room, (TsrRect){0, 0, 1, 1}, across);
}

/* Boards are of one size in both panes. Print must be larger than a screen's text to be as clear.
 */
static TsrTreeBrush get_brush(const TsrTreeFigure *figure, guint pane, TsrCanvas *canvas)
{
    const TsrViewport *viewport = &figure->base.viewport;
    TsrXY world = measure_world(figure);
    TsrTreeBrush brush = {
        .moment = figure->moments[pane],
        .is_blank = figure->is_blank,
        .has_only_dots = figure->base.is_minimal,
        .on_paper = figure->base.on_paper,
        .keeps_path = figure->base.is_side && viewport->scale > viewport->area.width,
        .canvas = canvas,
        .clip = viewport->area,
        .origin = tsr_viewport_to_canvas(
            viewport, (TsrXY){find_pane_start(figure, pane) / world.x, 0.5 / world.y}),
        .pitch = {viewport->scale / world.x, viewport->scale * viewport->stretch / world.y},
        .em = figure->base.em * (figure->base.on_paper ? 1.15 : 1),
        .board_room = G_MAXDOUBLE};

    for (guint i = 0; i < figure->n_panes; i++) {
        brush.pane = figure->panes[i];
        brush.board_room = MIN(brush.board_room, tsr_tree_brush_find_board_room(&brush));
    }
    brush.pane = figure->panes[pane];
    return brush;
}

/* The part of a level strip that is above or below a pane. */
static TsrRect find_strip(const TsrTreeFigure *figure, guint pane, double y, double height)
{
    TsrRect area = figure->base.viewport.area;
    double border =
        tsr_viewport_to_canvas(&figure->base.viewport,
                               (TsrXY){measure_pane(figure, 0) / measure_world(figure).x, 0})
            .x;
    double width = figure->n_panes > 1 ? CLAMP(border - area.x, 0, area.width) : area.width;

    return pane == 0 ? (TsrRect){area.x, y, width, height}
                     : (TsrRect){area.x + width, y, area.width - width, height};
}

static void draw_pane(const TsrTreeFigure *figure, guint pane, TsrCanvas *canvas)
{
    TsrTreeBrush brush = get_brush(figure, pane, canvas);

    if (brush.pane->graph != NULL)
        tsr_graph_art_draw(&brush);
    else
        tsr_tree_art_draw(&brush);
    if (figure->is_blank)
        return;
    tsr_tree_brush_light(&brush, brush.moment.present, TSR_COLOUR_NOTICE);

    TsrPaneNode focus = tsr_tree_figure_get_focus(figure);
    if (focus.pane == pane && focus.node != brush.moment.present)
        tsr_tree_brush_light(&brush, focus.node, TSR_COLOUR_INK);
}

static guint count_numbered_rows(const TsrTreeFigure *figure)
{
    guint deepest = 0;

    if (!figure->hides_outcome || figure->panes[0]->graph != NULL)
        return count_rows(figure);
    for (guint pane = 0; pane < figure->n_panes; pane++)
        for (guint node = 0; node < figure->moments[pane].n_nodes; node++)
            deepest = MAX(deepest, tsr_tree_get_node(figure->panes[pane]->tree, node)->g);
    return deepest + 1;
}

static void draw_legend(const TsrTreeFigure *figure, TsrCanvas *canvas)
{
    TsrRect all = figure->base.bounds;
    TsrRect area = figure->base.viewport.area;
    TsrTreeBrush brush = {0};
    double em = figure->base.em;
    double bottom = area.y + area.height;
    guint fates = 0;

    for (guint pane = 0; pane < figure->n_panes; pane++) {
        TsrRect title = find_strip(figure, pane, all.y, TITLE_HEIGHT * em);

        brush = get_brush(figure, pane, canvas);
        fates |= brush.pane->fates;
        if (title.width > 6 * em && !figure->is_tight)
            tsr_tree_legend_draw_title(&brush, title);
        if (has_rounds(brush.pane))
            tsr_tree_legend_draw_rounds(
                &brush, find_strip(figure, pane, area.y - ROUNDS_HEIGHT * em, ROUNDS_HEIGHT * em));
        if (pane > 0 && title.x > area.x && title.width > 0)
            tsr_canvas_rectangle(canvas,
                                 (TsrRect){title.x, all.y + MARGIN * em,
                                           tsr_figure_get_hairline(&figure->base),
                                           bottom - all.y - MARGIN * em},
                                 TSR_COLOUR_FAINT_INK);
    }
    tsr_tree_legend_draw_depths(&brush, count_numbered_rows(figure),
                                (TsrRect){all.x, area.y, DEPTHS_WIDTH * em, area.height});
    double key_height = measure_key(figure, all) * em;

    if (has_key(figure))
        tsr_tree_legend_draw_key(&brush, fates,
                                 (TsrRect){all.x + MARGIN * em, all.y + all.height - key_height,
                                           area.x + area.width - all.x - MARGIN * em,
                                           key_height - 0.3 * em});
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTreeFigure *figure = (const TsrTreeFigure *)base;

    for (guint pane = 0; pane < figure->n_panes; pane++)
        draw_pane(figure, pane, canvas);
    if (base->viewport.scale > base->viewport.area.width)
        tsr_figure_clear_margins(base, canvas, base->viewport.area);
    draw_legend(figure, canvas);
}

TsrPaneNode tsr_tree_figure_find(const TsrTreeFigure *figure, TsrXY at)
{
    TsrXY world = measure_world(figure);
    guint pane = figure->n_panes > 1 && at.x * world.x > measure_pane(figure, 0) ? 1 : 0;
    TsrTreeBrush brush = get_brush(figure, pane, NULL);
    TsrXY place = {at.x * world.x - find_pane_start(figure, pane), at.y * world.y - 0.5};
    guint row = (guint)CLAMP(round(place.y), 0, brush.pane->layout->n_rows - 1);
    double reach = tsr_tree_brush_get_style(&brush, row).size.x / 2 + POINTER_REACH * brush.em;

    return (TsrPaneNode){
        pane, tsr_tree_pane_find(brush.pane, &brush.moment, place, reach / brush.pitch.x)};
}

/*
 * A waiting node has no children yet, so there is room for its letter below it. The letter of one
 * that is out of sight stays at the edge.
 */
static TsrTarget locate(const TsrFigure *base, guint choice)
{
    TsrTreeBrush brush = get_brush((const TsrTreeFigure *)base, 0, NULL);
    TsrXY place = {0, brush.pane->layout->n_rows - 1};

    if (!tsr_tree_pane_locate(brush.pane, (guint)tsr_figure_get_place(base, choice).column, &place))
        place.x = 0.5 + choice * 2 * TSR_BADGE_EMS * base->em / brush.pitch.x;

    TsrXY size = tsr_tree_brush_get_style(&brush, (guint)place.y).size;
    TsrXY at = tsr_tree_brush_place(&brush, place);

    TsrRect sight = tsr_rect_inset(base->bounds, TSR_BADGE_EMS * base->em);
    TsrXY far = tsr_rect_far_corner(sight);
    double below = at.y + size.y / 2 + 0.9 * TSR_BADGE_EMS * base->em;

    return (TsrTarget){tsr_rect_centred(at, size.x, size.y),
                       {CLAMP(at.x, sight.x, far.x), CLAMP(below, sight.y, far.y)}};
}

static double get_aspect(const TsrFigure *base)
{
    const TsrTreeFigure *figure = (const TsrTreeFigure *)base;
    TsrXY node = tsr_node_art_measure(&figure->panes[0]->art, figure->panes[0]->tree, 1);
    TsrXY world = measure_world(figure);

    return CLAMP(node.x * (world.x + 0.3) / (node.y * (world.y + 0.5)), 0.6,
                 figure->is_tight && world.x < FEW_COLUMNS ? 3 : 1.45);
}

static void describe(const TsrFigure *base, GString *words)
{
    const TsrTreeFigure *figure = (const TsrTreeFigure *)base;
    TsrPaneNode focus = tsr_tree_figure_get_focus(figure);
    const TsrNode *node = tsr_tree_get_node(figure->panes[focus.pane]->tree, focus.node);

    for (guint pane = 0; pane < figure->n_panes; pane++) {
        guint n = figure->moments[pane].n_nodes;

        tsr_say(words, ngettext("%s has %u node.", "%s has %u nodes.", n),
                figure->panes[pane]->title, n);
    }
    if (node->g > 0)
        tsr_say(words, _("Node %u is at depth %u, below node %u."), focus.node + 1, node->g,
                node->parent + 1);
}

static const TsrFigureClass CLASS = {sizeof(TsrTreeFigure), get_aspect,       .fit = fit,
                                     .annotate = annotate,  .locate = locate, .describe = describe,
                                     .has_buttons = TRUE};

TsrTreeFigure tsr_tree_figure(const TsrTreePane *left, const TsrTreePane *right)
{
    TsrTreeFigure figure = {tsr_figure(&CLASS),
                            left != NULL ? 2 : 1,
                            {left != NULL ? left : right, right},
                            .chosen = {0, TSR_NO_NODE}};

    for (guint pane = 0; pane < figure.n_panes; pane++)
        figure.moments[pane] = tsr_tree_get_moment(figure.panes[pane]->tree, 0);
    figure.base.viewport.revealing = TRUE;
    return figure;
}

TsrTreeFigure *tsr_tree_figure_cast(TsrFigure *figure)
{
    return figure != NULL && figure->klass == &CLASS ? (TsrTreeFigure *)figure : NULL;
}

void tsr_tree_figure_set_moment(TsrTreeFigure *figure, guint pane, TsrTreeMoment moment)
{
    if (moment.step != figure->moments[pane].step || moment.n_nodes < figure->moments[pane].n_nodes)
        figure->chosen.node = TSR_NO_NODE;
    figure->moments[pane] = moment;
}

void tsr_tree_figure_choose(TsrTreeFigure *figure, guint number)
{
    guint pane = figure->n_panes - 1;

    if (number >= 1 && number <= figure->moments[pane].n_nodes)
        figure->chosen = (TsrPaneNode){pane, number - 1};
}
