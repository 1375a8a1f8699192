#include "tsr-tree-figure.h"

#include "base/tsr-i18n.h"
#include "tsr-tree-layout.h"

/* In ems. */
#define CELL 1.25
#define CAPTION 1.35
#define CAPTION_WIDTH 5.6
#define LINK 1.3
#define HEADING 2.0
#define MARGIN 0.6
#define OUTLINE_WIDTH 6.0

enum { MIN_ROWS = 3, MIN_COLUMNS = 4 };

typedef struct {
    const TsrLabMoment *moment;
    const TsrLabRun *run;
    TsrCanvas *canvas;
    double em;      /* of headings */
    double card_em; /* which follows the zoom */
    TsrXY board;    /* the size of one */
    TsrXY pitch;
    TsrRect area;
    TsrRect tree;
    gboolean on_paper;
} Painter;

/* On paper a patch is pale enough for print on it to be read, and has an edge for the copier. */
static void draw_patch(const Painter *painter, TsrRect rect, TsrColour colour)
{
    tsr_canvas_rectangle(painter->canvas, rect, painter->on_paper ? TSR_COLOUR_SILHOUETTE : colour);
    if (painter->on_paper)
        tsr_canvas_frame(painter->canvas, rect, painter->card_em / 14, TSR_COLOUR_INK);
}

static void draw_tiles(const Painter *painter, guint node, TsrRect rect, TsrColour ink)
{
    TsrTaquin board = tsr_lab_run_get_board(painter->run, node);
    int moved =
        tsr_lab_run_get_board(painter->run, tsr_lab_run_get_node(painter->run, node)->parent).hole;
    double size = CELL * painter->card_em;

    for (int slot = 0; slot < tsr_taquin_count_slots(&board); slot++) {
        TsrCell cell = tsr_taquin_cell_of(&board, slot);
        TsrRect square = {rect.x + cell.column * size, rect.y + cell.row * size, size, size};

        if (slot == board.hole) {
            tsr_canvas_rectangle(painter->canvas, square, ink);
            continue;
        }
        if (slot == moved)
            draw_patch(painter, square, TSR_COLOUR_PIXEL);
        tsr_canvas_printf(painter->canvas, tsr_rect_centre(square), TSR_ANCHOR_INK,
                          painter->card_em * (board.tiles[slot] < 10 ? 1 : 0.74), ink, "%d",
                          board.tiles[slot]);
    }
}

/* A waiting node is bright, a taken one is grey, and one that was dropped is struck out. */
static void draw_card(const Painter *painter, guint number, TsrXY top)
{
    const TsrLabNode *node = tsr_lab_run_get_node(painter->run, number);
    TsrNodeFate fate = tsr_lab_run_get_fate(painter->run, number, painter->moment->step);
    gboolean current = number == painter->moment->node;
    gboolean dead = fate == TSR_NODE_CUT_OFF || fate == TSR_NODE_REPLACED;
    TsrColour ink = current || fate == TSR_NODE_WAITING ? TSR_COLOUR_INK : TSR_COLOUR_FAINT_INK;
    double em = painter->card_em;
    double edge = em * (current ? 0.3 : painter->on_paper ? 0.15 : 0.08);
    TsrRect rect = {top.x - painter->board.x / 2, top.y, painter->board.x, painter->board.y};
    TsrXY caption = {top.x, top.y + rect.height + CAPTION * em * 0.62};
    TsrCanvas *canvas = painter->canvas;

    tsr_canvas_rectangle(canvas, tsr_rect_inset(rect, -edge), current ? TSR_COLOUR_NOTICE : ink);
    if (ink == TSR_COLOUR_INK)
        tsr_canvas_rectangle(canvas, rect, TSR_COLOUR_PANEL);
    else
        draw_patch(painter, rect, TSR_COLOUR_GRID);
    draw_tiles(painter, number, rect, ink);
    if (dead)
        tsr_canvas_line(canvas, (TsrXY){rect.x, rect.y + rect.height},
                        (TsrXY){rect.x + rect.width, rect.y}, em * 0.15, TSR_COLOUR_BAD);

    if (dead || current)
        ink = dead ? TSR_COLOUR_BAD : TSR_COLOUR_NOTICE;
    if (painter->run->score.method.search == TSR_LAB_BREADTH_FIRST)
        tsr_canvas_printf(canvas, caption, TSR_ANCHOR_MIDDLE, em, ink, "g = %u", node->g);
    else
        tsr_canvas_printf(canvas, caption, TSR_ANCHOR_MIDDLE, em * (node->g < 10 ? 0.95 : 0.85),
                          ink, "%u+%u=%u", node->g, node->h, node->g + node->h);
}

static TsrXY top_of(const Painter *painter, const TsrTreeCard *card, int row)
{
    return (TsrXY){painter->tree.x + (card->x + 0.5) * painter->pitch.x,
                   painter->tree.y + row * painter->pitch.y + LINK * painter->card_em};
}

/* Three dots stand for what there is no room to show. */
static void draw_dots(const Painter *painter, TsrXY centre)
{
    for (int i = -1; i <= 1; i++)
        tsr_canvas_ring(painter->canvas, (TsrXY){centre.x + i * painter->card_em * 0.5, centre.y},
                        0, painter->card_em * 0.14, TSR_COLOUR_FAINT_INK);
}

static void draw_branch(const Painter *painter, const TsrTreeRow *rows, int row,
                        const TsrTreeCard *card)
{
    double em = painter->card_em;
    double drop = painter->board.y + (CAPTION + 0.1) * em;
    TsrXY top = top_of(painter, card, row);

    if (row > 0) {
        TsrXY from = top_of(painter, &rows[row - 1].cards[card->parent], row - 1);

        tsr_canvas_line(painter->canvas, (TsrXY){from.x, from.y + drop}, top,
                        em * (card->on_path ? 0.22 : 0.08),
                        card->on_path ? TSR_COLOUR_NOTICE : TSR_COLOUR_FAINT_INK);
    } else if (tsr_lab_run_get_node(painter->run, card->node)->g > 0) {
        draw_dots(painter, (TsrXY){top.x, top.y - LINK * em / 2});
    }
    if (!card->opened && tsr_tree_count_children(painter->moment, card->node) > 0)
        draw_dots(painter, (TsrXY){top.x, top.y + drop + em * 0.2});
    draw_card(painter, card->node, top);
}

/* One bar for each depth, as wide as it has nodes, with the waiting ones at its ends. */
static void draw_outline(const Painter *painter, TsrRect area, guint first_shown, guint n_shown)
{
    const GArray *levels = painter->moment->levels;
    double em = painter->em;
    double step = MIN((area.height - (HEADING + CAPTION) * em) / levels->len, em);
    double middle = tsr_rect_centre(area).x;
    double top = area.y + HEADING * em;
    guint depth = levels->len - 1;
    /* Translators: above a small outline of the whole search tree. Keep it short. */
    const char *heading = _("Whole tree");
    /* Translators: below that outline. Keep it short. */
    g_autofree char *caption =
        g_strdup_printf(ngettext("%u move deep", "%u moves deep", depth), depth);
    guint widest = 1;

    for (guint g = 0; g < levels->len; g++)
        widest = MAX(widest, g_array_index(levels, TsrLabLevel, g).n_nodes);
    double unit = MIN((area.width - em) / widest, em / 2);

    tsr_canvas_label(painter->canvas, (TsrXY){middle, area.y + HEADING * em / 2}, TSR_ANCHOR_MIDDLE,
                     tsr_label_fit(heading, em, area.width), heading, TSR_COLOUR_FAINT_INK);
    tsr_canvas_rectangle(painter->canvas,
                         (TsrRect){area.x, top + first_shown * step, area.width,
                                   MAX(MIN(n_shown, levels->len - first_shown) * step, em / 8)},
                         TSR_COLOUR_NOTICE_WASH);
    for (guint g = 0; g < levels->len; g++) {
        TsrLabLevel level = g_array_index(levels, TsrLabLevel, g);
        double whole = MAX(level.n_nodes * unit, em / 8);
        double spent = whole * (level.n_nodes - level.n_waiting) / level.n_nodes;
        double thickness = step > em / 3 ? step * 0.8 : step;

        tsr_canvas_rectangle(painter->canvas,
                             (TsrRect){middle - whole / 2, top + g * step, whole, thickness},
                             TSR_COLOUR_ACCENT);
        if (spent > 0)
            draw_patch(painter, (TsrRect){middle - spent / 2, top + g * step, spent, thickness},
                       TSR_COLOUR_SILHOUETTE);
    }
    tsr_canvas_label(
        painter->canvas, (TsrXY){middle, top + levels->len * step + CAPTION * em * 0.6},
        TSR_ANCHOR_MIDDLE, tsr_label_fit(caption, em, area.width), caption, TSR_COLOUR_FAINT_INK);
}

/* The row below the tree. */
static TsrRect find_frontier(const Painter *painter)
{
    TsrRect area = painter->area;
    return (TsrRect){area.x, area.y + painter->tree.height, area.width,
                     area.height - painter->tree.height};
}

/* With a question, its few cards are spread out to leave room for their letters. */
static TsrXY place_in_frontier(const Painter *painter, guint index, gboolean asking)
{
    TsrRect area = find_frontier(painter);
    double pitch = asking ? MIN(area.width / MIN_COLUMNS, 2 * painter->pitch.x) : painter->pitch.x;

    return (TsrXY){area.x + (index + 0.5) * pitch, area.y + HEADING * painter->em};
}

/* A question's nodes take the place of the frontier, whose order would give the answer away. */
static void draw_frontier(const Painter *painter, const TsrQuestion *question)
{
    const TsrLabMoment *moment = painter->moment;
    TsrRect area = find_frontier(painter);
    guint n_waiting = tsr_lab_run_get_step(painter->run, moment->step)->n_waiting;
    guint room = MIN((guint)(area.width / painter->pitch.x), TSR_LAB_MAX_NEXT);
    guint n_fitting = n_waiting > room ? room - 1 : n_waiting;
    guint n_cards = question != NULL ? question->n_choices : n_fitting;
    double em = painter->em;
    TsrXY heading = {area.x, area.y + HEADING * em / 2};
    TsrXY rest = place_in_frontier(painter, n_cards, FALSE);
    g_autofree char *title =
        question != NULL
            ? g_strdup_printf(_("Frontier: %u of the %u waiting"), n_cards, n_waiting)
            : g_strdup_printf(_("Frontier: %u waiting, the next one first"), n_waiting);

    tsr_canvas_rectangle(painter->canvas, (TsrRect){area.x, area.y, area.width, em / 12},
                         TSR_COLOUR_FAINT_INK);
    tsr_canvas_label(painter->canvas, heading, TSR_ANCHOR_LEFT,
                     tsr_label_fit(title, em, area.width - CAPTION_WIDTH * em), title,
                     TSR_COLOUR_ACCENT);
    if (painter->run->score.method.search != TSR_LAB_BREADTH_FIRST)
        tsr_canvas_label(painter->canvas, (TsrXY){area.x + area.width, heading.y}, TSR_ANCHOR_RIGHT,
                         em, "g+h=f", TSR_COLOUR_FAINT_INK);
    for (guint i = 0; i < n_cards; i++)
        draw_card(painter,
                  question != NULL ? (guint)question->choices[i].place.column : moment->next[i],
                  place_in_frontier(painter, i, question != NULL));
    if (n_cards < n_waiting && question == NULL)
        tsr_canvas_printf(painter->canvas, (TsrXY){rest.x, rest.y + painter->board.y / 2},
                          TSR_ANCHOR_MIDDLE, MIN(em, painter->card_em), TSR_COLOUR_ACCENT, "+%u",
                          n_waiting - n_cards);
}

/* Cards are as large as the zoom asks, unless then too few would fit. */
static Painter measure(const TsrTreeFigure *figure, TsrCanvas *canvas)
{
    TsrRect area = tsr_rect_inset(figure->base.bounds, MARGIN * figure->base.em);
    const TsrTaquin *start = &figure->moment->run->start;
    double em = figure->base.em;
    TsrXY board = {start->columns * CELL, start->rows * CELL};
    TsrXY pitch = {MAX(board.x + MARGIN, CAPTION_WIDTH), board.y + CAPTION + LINK};
    TsrRect tree = {area.x + OUTLINE_WIDTH * em, area.y, area.width - OUTLINE_WIDTH * em,
                    area.height - HEADING * em};
    double max = MIN(tree.width / pitch.x / MIN_COLUMNS, tree.height / pitch.y / (MIN_ROWS + 1));
    double card_em = MIN(em * figure->base.viewport.zoom, max);

    tree.height -= (board.y + CAPTION) * card_em;
    return (Painter){figure->moment,
                     figure->moment->run,
                     canvas,
                     em,
                     card_em,
                     {board.x * card_em, board.y * card_em},
                     {pitch.x * card_em, pitch.y * card_em},
                     area,
                     tree,
                     figure->base.on_paper};
}

static void annotate(const TsrFigure *base, TsrCanvas *canvas)
{
    const TsrTreeFigure *figure = (const TsrTreeFigure *)base;
    Painter painter = measure(figure, canvas);
    TsrRect area = painter.area;
    TsrTreeRow rows[TSR_TREE_MAX_ROWS];

    if (painter.card_em <= 0)
        return;

    TsrRect tree = painter.tree;
    int n_rows = CLAMP((int)(tree.height / painter.pitch.y), MIN_ROWS, TSR_TREE_MAX_ROWS);
    int n_columns = CLAMP((int)(tree.width / painter.pitch.x), MIN_COLUMNS, TSR_TREE_MAX_COLUMNS);

    draw_frontier(&painter, tsr_quiz_get_question(base->quiz));
    painter.pitch =
        (TsrXY){tree.width / n_columns, (tree.height - MARGIN * painter.card_em) / n_rows};
    tsr_tree_lay_out(figure->moment, rows, n_rows, n_columns);
    for (int row = 0; row < n_rows; row++)
        for (int i = 0; i < rows[row].n_cards; i++)
            draw_branch(&painter, rows, row, &rows[row].cards[i]);
    draw_outline(&painter,
                 (TsrRect){area.x, area.y, tree.x - area.x - MARGIN * base->em, tree.height},
                 tsr_lab_run_get_node(painter.run, rows[0].cards[0].node)->g, (guint)n_rows);
}

static double get_aspect(const TsrFigure *base)
{
    return 1.1;
}

static TsrTarget locate(const TsrFigure *base, guint choice)
{
    Painter painter = measure((const TsrTreeFigure *)base, NULL);
    TsrXY top = place_in_frontier(&painter, choice, TRUE);
    TsrRect card = {top.x - painter.board.x / 2, top.y, painter.board.x, painter.board.y};

    return (TsrTarget){card, {card.x - 1.2 * TSR_BADGE_EMS * base->em, tsr_rect_centre(card).y}};
}

TsrTreeFigure tsr_tree_figure(const TsrLabMoment *moment)
{
    static const TsrFigureClass CLASS = {sizeof(TsrTreeFigure), get_aspect, .annotate = annotate,
                                         .locate = locate};
    return (TsrTreeFigure){tsr_figure(&CLASS), moment};
}
