#include "tsr-tree-legend.h"

#include "base/tsr-i18n.h"

/* In ems. */
#define SMALL_TEXT 0.85
#define KEY_MARK 1.5
#define KEY_GAP 1.0

/* Until the search begins, a graph is shown for its own sake. */
void tsr_tree_legend_draw_title(const TsrTreeBrush *brush, TsrRect strip)
{
    gboolean is_bare = brush->pane->graph != NULL && brush->moment.step == 0;
    guint n = is_bare ? brush->pane->graph->tree->nodes->len : brush->moment.n_nodes;
    const char *name = is_bare ? _("State Graph") : brush->pane->title;
    g_autofree char *count = g_strdup_printf(
        is_bare ? ngettext("%u state", "%u states", n) : ngettext("%u node", "%u nodes", n), n);
    /* Translators: the name of a search, and how many nodes it has. */
    g_autofree char *title = g_strdup_printf(_("%s: %s"), name, count);
    double size = tsr_label_fit(title, 1.1 * brush->em, strip.width - brush->em);
    double small = tsr_label_fit(name, SMALL_TEXT * brush->em, strip.width - brush->em);
    TsrXY at = tsr_rect_centre(strip);

    if (size >= small) {
        tsr_canvas_label(brush->canvas, at, TSR_ANCHOR_MIDDLE, size, title, TSR_COLOUR_INK);
        return;
    }
    tsr_canvas_label(brush->canvas, (TsrXY){at.x, at.y - small / 2}, TSR_ANCHOR_MIDDLE, small, name,
                     TSR_COLOUR_INK);
    tsr_canvas_label(brush->canvas, (TsrXY){at.x, at.y + small / 2}, TSR_ANCHOR_MIDDLE, small,
                     count, TSR_COLOUR_INK);
}

/* The first label has the bound's name, if there is room. One that would overlap is left out. */
void tsr_tree_legend_draw_rounds(const TsrTreeBrush *brush, TsrRect strip)
{
    const TsrTree *tree = brush->pane->tree;
    double size = SMALL_TEXT * brush->em;
    double name_width = (tsr_label_measure(tree->bound_name) + 0.4) * size;
    double free_from = strip.x;

    for (guint i = 0; i < tree->rounds->len; i++) {
        const TsrTreeRound *round = &g_array_index(tree->rounds, TsrTreeRound, i);

        if (round->root >= brush->moment.n_nodes)
            return;

        TsrXY at = {tsr_tree_brush_place(brush, (TsrXY){brush->pane->layout->x[round->root]}).x,
                    tsr_rect_centre(strip).y};
        if (at.x - size < free_from || at.x + size > strip.x + strip.width)
            continue;
        if (at.x - size - name_width / 2 >= free_from) {
            tsr_canvas_printf(brush->canvas, at, TSR_ANCHOR_MIDDLE, size, TSR_COLOUR_FAINT_INK,
                              "%s %u", tree->bound_name, round->bound);
            at.x += name_width / 2;
        } else {
            tsr_canvas_printf(brush->canvas, at, TSR_ANCHOR_MIDDLE, size, TSR_COLOUR_FAINT_INK,
                              "%u", round->bound);
        }
        free_from = at.x + 0.8 * size;
    }
}

void tsr_tree_legend_draw_depths(const TsrTreeBrush *brush, guint n_rows, TsrRect strip)
{
    double size = SMALL_TEXT * brush->em;
    guint stride = 1;

    for (int i = 0; stride * brush->pitch.y < 1.2 * size; i++)
        stride *= i % 2 == 0 ? 5 : 2;
    for (guint row = 0; row < n_rows; row += stride) {
        TsrXY at = {tsr_rect_centre(strip).x, tsr_tree_brush_place(brush, (TsrXY){0, row}).y};

        if (tsr_rect_holds(strip, at))
            tsr_canvas_printf(brush->canvas, at, TSR_ANCHOR_MIDDLE, size, TSR_COLOUR_FAINT_INK,
                              "%u", row);
    }
}

/* After the fates, which are marked by their dots. */
enum { KEY_PATH = TSR_NODE_UNSEEN + 1, KEY_SHORTEST, KEY_VALUES, N_KEY_ITEMS };

static const char *name_values(const TsrTreeBrush *brush)
{
    const TsrTree *tree = brush->pane->tree;

    if (tree->valuation != TSR_VALUED_BY_F ||
        tsr_tree_brush_get_style(brush, 0).words != TSR_WORDS_ALL)
        return NULL;
    return tree->weight == TSR_WEIGHT_ONE ? "g+h=f" : "g+w·h=f";
}

static void draw_key_mark(TsrCanvas *canvas, int item, TsrXY left, double size)
{
    TsrXY middle = {left.x + 0.6 * size, left.y};
    TsrXY from = {left.x + 0.3 * size, left.y};
    TsrXY to = {left.x + size, left.y};

    if (item == KEY_SHORTEST)
        tsr_canvas_line(canvas, from, to, TSR_SHORTEST_PATH_EMS * size, TSR_COLOUR_START);
    if (item == KEY_PATH || item == KEY_SHORTEST)
        tsr_canvas_line(canvas, from, to, TSR_PATH_EMS * size,
                        item == KEY_PATH ? TSR_COLOUR_NOTICE : TSR_COLOUR_GOOD);
    else if (item != KEY_VALUES)
        tsr_node_art_draw_dot(canvas, (TsrNodeFate)item, middle, 0.42 * size);
}

void tsr_tree_legend_draw_key(const TsrTreeBrush *brush, guint fates, TsrRect strip)
{
    gboolean is_graph = brush->pane->graph != NULL;
    /* Translators: the key under a search tree. Keep these short. */
    const char *names[] = {C_("node", "waiting"),
                           C_("node", "expanded"),
                           C_("node", "pruned"),
                           C_("node", "goal"),
                           C_("node", "not reached"),
                           C_("node", "path"),
                           is_graph ? C_("path", "shortest") : NULL,
                           name_values(brush)};
    double widths[N_KEY_ITEMS] = {0};
    double total = 0;

    fates |= is_graph ? 1U << TSR_NODE_UNSEEN | 1U << TSR_NODE_GOAL : 0;
    for (int item = 0; item < N_KEY_ITEMS; item++) {
        if (names[item] != NULL && (item >= KEY_PATH || fates & 1U << item))
            widths[item] =
                (item == KEY_VALUES ? 0 : KEY_MARK) + tsr_label_measure(names[item]) + KEY_GAP;
        total += widths[item];
    }

    int n_lines = strip.height >= 2 * brush->em ? 2 : 1;
    double size = MIN(SMALL_TEXT * brush->em, strip.width / total * (n_lines == 2 ? 1.5 : 1));
    TsrXY at = {strip.x, strip.y + strip.height / n_lines / 2};

    for (int item = 0; item < N_KEY_ITEMS; item++) {
        if (widths[item] == 0)
            continue;
        if (at.x + (widths[item] - KEY_GAP) * size > strip.x + strip.width)
            at = (TsrXY){strip.x, at.y + strip.height / n_lines};
        draw_key_mark(brush->canvas, item, at, size);
        tsr_canvas_label(brush->canvas,
                         (TsrXY){at.x + (item == KEY_VALUES ? 0 : KEY_MARK) * size, at.y},
                         TSR_ANCHOR_LEFT, size, names[item], TSR_COLOUR_FAINT_INK);
        at.x += widths[item] * size;
    }
}
