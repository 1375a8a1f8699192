#include "tsr-estimate-figure.h"

#include "base/tsr-i18n.h"

/* In ems. */
#define LINE 1.7
#define MARGIN 0.7
#define MIN_CELL 0.72

/* The goal's size, as a share of the node's. */
#define GOAL_SHARE 0.62

static TsrRect find_square(const TsrTaquin *board, TsrRect rect, int slot)
{
    TsrCell cell = tsr_taquin_cell_of(board, slot);
    double size = rect.height / board->rows;

    return (TsrRect){rect.x + cell.column * size, rect.y + cell.row * size, size, size};
}

static void draw_tile(TsrCanvas *canvas, TsrRect square, int tile, double share)
{
    if (tile == 0)
        tsr_canvas_rectangle(canvas, tsr_rect_inset(square, square.width / 12),
                             TSR_COLOUR_FAINT_INK);
    else
        tsr_canvas_printf(canvas, tsr_rect_centre(square), TSR_ANCHOR_INK,
                          square.height * share * (tile < 10 ? 1 : 0.76), TSR_COLOUR_INK, "%d",
                          tile);
}

/* The tile that has just moved is shaded. */
static void draw_state(gpointer problem, const TsrTree *tree, guint node, TsrCanvas *canvas,
                       TsrRect rect)
{
    TsrTaquin board = tsr_taquin_problem_get_board(problem, tsr_tree_get_state(tree, node));
    guint parent = tsr_tree_get_node(tree, node)->parent;

    if (parent != TSR_NO_NODE)
        tsr_canvas_rectangle(
            canvas,
            find_square(
                &board, rect,
                tsr_taquin_problem_get_board(problem, tsr_tree_get_state(tree, parent)).hole),
            TSR_COLOUR_TILE);
    for (int slot = 0; slot < tsr_taquin_count_slots(&board); slot++)
        draw_tile(canvas, find_square(&board, rect, slot), board.tiles[slot], 0.88);
}

TsrStateArt tsr_taquin_state_art(TsrProblem *problem)
{
    TsrTaquin board = tsr_taquin_problem_get_board(problem, problem->start);

    return (TsrStateArt){draw_state, problem, (double)board.columns / board.rows,
                         MIN_CELL * board.rows};
}

/* `parts` may be NULL. A tile that adds to h is lit, and has what it adds in its corner. */
static void draw_board(const TsrFigure *base, TsrCanvas *canvas, const TsrTaquin *board,
                       const TsrEstimateParts *parts, TsrRect rect)
{
    double hairline = tsr_figure_get_hairline(base);

    tsr_canvas_rectangle(canvas, tsr_rect_inset(rect, -hairline), TSR_COLOUR_FAINT_INK);
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrRect square = find_square(board, rect, slot);
        int cost = parts != NULL ? parts->costs[slot] + parts->detours[slot] : 0;
        TsrRect corner = {square.x + 0.5 * square.width, square.y + 0.62 * square.height,
                          0.5 * square.width - hairline, 0.38 * square.height - hairline};

        if (slot == board->hole)
            continue;
        tsr_canvas_rectangle(canvas, tsr_rect_inset(square, hairline / 2),
                             cost > 0 ? TSR_COLOUR_TILE : TSR_COLOUR_PANEL);
        if (cost > 0)
            square.height = square.width = 0.8 * square.width;
        draw_tile(canvas, square, board->tiles[slot], cost > 0 ? 0.72 : 0.6);
        if (cost == 0)
            continue;
        tsr_canvas_rectangle(canvas, corner, TSR_COLOUR_NOTICE);
        tsr_canvas_printf(canvas, tsr_rect_centre(corner), TSR_ANCHOR_INK, 0.82 * corner.height,
                          TSR_COLOUR_PANEL, "+%d", cost);
    }
}

/* What the sum has besides the tiles' distances, or NULL. */
static char *dup_remark(const TsrEstimateFigure *figure)
{
    guint detours = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(&figure->board); slot++)
        detours += figure->parts.detours[slot];
    if (figure->parts.from_tables > 0)
        /* Translators: this and the next follow "h = 12". Keep them short. */
        return g_strdup_printf(_("with %u from the tables"), figure->parts.from_tables);
    return detours > 0 ? g_strdup_printf(_("with %u for stepping aside"), detours) : NULL;
}

/* Draws a line of text, and moves `at` below it. `text` may be NULL. */
static void draw_line(const TsrFigure *base, TsrCanvas *canvas, TsrXY *at, double size,
                      const char *text)
{
    if (text != NULL)
        tsr_canvas_label(canvas, (TsrXY){at->x, at->y + LINE * base->em / 2}, TSR_ANCHOR_MIDDLE,
                         tsr_label_fit(text, size * base->em, base->bounds.width - base->em), text,
                         TSR_COLOUR_INK);
    at->y += LINE * base->em;
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrEstimateFigure *figure = (const TsrEstimateFigure *)base;
    const TsrTaquin *board = &figure->board;
    TsrTaquin goal = tsr_taquin_goal_of(board);
    TsrRect area = tsr_rect_inset(base->bounds, MARGIN * base->em);
    double cell = MIN(area.width / board->columns,
                      (area.height - 4 * LINE * base->em) / (1 + GOAL_SHARE) / board->rows);
    TsrXY size = {cell * board->columns, cell * board->rows};
    TsrXY at = {tsr_rect_centre(area).x, area.y - MARGIN * base->em / 2};
    gboolean shows_parts = figure->has_estimate && !figure->hides_estimate;
    g_autofree char *name = g_strdup_printf(_("Node %u"), figure->number);
    g_autofree char *sum =
        shows_parts ? g_strdup_printf("h = %u", figure->parts.sum) : g_strdup("h = ?");
    g_autofree char *remark = shows_parts ? dup_remark(figure) : NULL;

    if (cell <= 0)
        return;
    draw_line(base, canvas, &at, 1.1, name);
    draw_board(base, canvas, board, shows_parts ? &figure->parts : NULL,
               (TsrRect){at.x - size.x / 2, at.y, size.x, size.y});
    at.y += size.y;
    draw_line(base, canvas, &at, 1.25, figure->has_estimate ? sum : NULL);
    at.y -= 0.4 * base->em;
    draw_line(base, canvas, &at, 0.85, remark);
    draw_line(base, canvas, &at, 1.1, C_("position", "Goal"));
    draw_board(
        base, canvas, &goal, NULL,
        (TsrRect){at.x - GOAL_SHARE * size.x / 2, at.y, GOAL_SHARE * size.x, GOAL_SHARE * size.y});
}

static void describe(const TsrFigure *base, GString *words)
{
    const TsrEstimateFigure *figure = (const TsrEstimateFigure *)base;
    TsrTaquin goal = tsr_taquin_goal_of(&figure->board);
    g_autofree char *rows = tsr_taquin_dup_rows(&figure->board, "; ");
    g_autofree char *goal_rows = tsr_taquin_dup_rows(&goal, "; ");

    tsr_say(words, _("Node %u has the rows %s. The goal has %s."), figure->number, rows, goal_rows);
    if (!figure->has_estimate || figure->hides_estimate)
        return;
    for (int slot = 0; slot < tsr_taquin_count_slots(&goal); slot++)
        if (figure->parts.costs[slot] + figure->parts.detours[slot] > 0)
            tsr_say(words, _("Tile %d adds %d."), figure->board.tiles[slot],
                    figure->parts.costs[slot] + figure->parts.detours[slot]);
    tsr_say(words, "h = %u.", figure->parts.sum);
}

static double get_aspect(const TsrFigure *base)
{
    return 0.42;
}

TsrEstimateFigure tsr_estimate_figure(void)
{
    static const TsrFigureClass CLASS = {sizeof(TsrEstimateFigure), get_aspect,
                                         .annotate = annotate, .describe = describe};

    return (TsrEstimateFigure){tsr_figure(&CLASS)};
}
