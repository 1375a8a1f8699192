#include "tsr-node-art.h"

/* As shares of a board's height. */
#define TEXT_SHARE 0.3
#define ROW_SHARE 1.28
#define EASY_ROW_SHARE 1.42 /* which leaves more room for edges */

/* In ems. */
#define MIN_BOARD 2.0
#define MAX_BOARD 6.0
#define MIN_DOT_ROOM 0.3
#define MAX_DOT 0.9
#define MIN_GOAL 0.7
#define DOT_TEXT 0.8

TsrColour tsr_node_art_get_colour(TsrNodeFate fate)
{
    static const TsrColour COLOURS[] = {TSR_COLOUR_ACCENT, TSR_COLOUR_FAINT_INK, TSR_COLOUR_BAD,
                                        TSR_COLOUR_GOOD, [TSR_NODE_UNSEEN] = TSR_COLOUR_SILHOUETTE};
    return COLOURS[fate];
}

/* The width of what stands beside a board, in the size of its own text. */
static double measure_words(const TsrTree *tree)
{
    if (tree->valuation == TSR_VALUED_BY_DEPTH)
        return tree->nodes->len < 1000 ? 2.6 : 4.4;
    return (tree->weight == TSR_WEIGHT_ONE ? 3.3 : 5.2) + (tree->nodes->len < 100 ? 0 : 1);
}

TsrXY tsr_node_art_measure(const TsrStateArt *art, const TsrTree *tree, double height)
{
    return (TsrXY){height * (art->aspect + TEXT_SHARE * (measure_words(tree) + 0.5)),
                   height * ROW_SHARE};
}

TsrNodeStyle tsr_node_art_fit(const TsrStateArt *art, const TsrTree *tree, TsrXY room, double em)
{
    TsrXY unit = tsr_node_art_measure(art, tree, 1);
    double height =
        MIN(MIN(room.x / unit.x, room.y / unit.y), MAX(MAX_BOARD, 2 * art->min_ems) * em);
    double least = MAX(art->min_ems, MIN_BOARD) * em;
    double dot = MIN(MIN(room.x * 0.8, room.y * 0.6), MAX_DOT * em);
    TsrNodeStyle style = {TSR_FORM_DOT, {dot, dot}, TSR_WORDS_NONE, DOT_TEXT * em, em};

    if (art->draw != NULL && height >= least) {
        height = CLAMP(room.y / EASY_ROW_SHARE, least, height);
        return (TsrNodeStyle){TSR_FORM_BOARD,
                              {height * art->aspect, height},
                              TSR_WORDS_ALL,
                              MIN(height * TEXT_SHARE, 1.3 * em),
                              em};
    }
    if (room.x < MIN_DOT_ROOM * em || room.y < 2 * MIN_DOT_ROOM * em)
        style.form = TSR_FORM_CROWD;
    else if (room.y >= 1.3 * style.text &&
             room.x >= dot + (measure_words(tree) + (tree->valuation == TSR_VALUED_BY_H ? 2 : 4)) *
                                 style.text)
        style.words = TSR_WORDS_ALL;
    else if (room.y >= 1.3 * style.text &&
             room.x >= dot + (tree->nodes->len < 1000 ? 2.4 : 4.4) * style.text)
        style.words = TSR_WORDS_NUMBER;
    return style;
}

static void draw_cross(TsrCanvas *canvas, TsrXY at, double arm, double width)
{
    for (int side = -1; side <= 1; side += 2)
        tsr_canvas_line(canvas, (TsrXY){at.x - arm, at.y + side * arm},
                        (TsrXY){at.x + arm, at.y - side * arm}, width, TSR_COLOUR_BAD);
}

void tsr_node_art_draw_dot(TsrCanvas *canvas, TsrNodeFate fate, TsrXY at, double radius)
{
    TsrColour colour = tsr_node_art_get_colour(fate);

    if (fate == TSR_NODE_PRUNED) {
        draw_cross(canvas, at, 0.7 * radius, 0.45 * radius);
    } else if (fate == TSR_NODE_GOAL) {
        double reach = 1.4 * radius;

        tsr_canvas_fill(canvas,
                        (TsrXY[]){{at.x - reach, at.y},
                                  {at.x, at.y - reach},
                                  {at.x + reach, at.y},
                                  {at.x, at.y + reach}},
                        4, colour);
    } else {
        tsr_canvas_ring(canvas, at, 0, fate == TSR_NODE_UNSEEN ? 0.7 * radius : radius, colour);
    }
    if (fate == TSR_NODE_WAITING)
        tsr_canvas_ring(canvas, at, 0, 0.55 * radius, TSR_COLOUR_PANEL);
    else if (fate == TSR_NODE_UNSEEN) /* a copier keeps only this */
        tsr_canvas_ring(canvas, at, 0, 0.35 * radius, TSR_COLOUR_FAINT_INK);
}

/* Such as "2+4" and "=6", or "h=4" alone. Either may be left empty. */
static void write_values(const TsrNodeLook *look, GString *sum, GString *total)
{
    const TsrNode *node = tsr_tree_get_node(look->tree, look->node);
    g_autofree char *h = look->hides_h ? g_strdup("?") : g_strdup_printf("%u", node->h);
    g_autofree char *weight = tsr_tenths_dup_text(look->tree->weight);
    g_autofree char *f = tsr_tenths_dup_text(tsr_tree_get_f(look->tree, look->node));

    if (look->is_blank || look->tree->valuation == TSR_VALUED_BY_DEPTH)
        return;
    if (look->tree->valuation == TSR_VALUED_BY_H) {
        g_string_printf(sum, "h=%s", h);
        return;
    }
    if (look->tree->weight == TSR_WEIGHT_ONE)
        g_string_printf(sum, "%u+%s", node->g, h);
    else
        g_string_printf(sum, "%u+%s·%s", node->g, weight, h);
    if (!look->hides_f && !look->hides_h)
        g_string_printf(total, "=%s", f);
}

/* Beside a board the number is in a box, which is filled once the node has stopped waiting. */
static void draw_number(TsrCanvas *canvas, const TsrNodeLook *look, TsrXY left, double size)
{
    g_autofree char *number = g_strdup_printf("%u", look->node + 1);
    TsrRect box = {left.x, left.y - 0.55 * size, (0.4 + 0.66 * (double)strlen(number)) * size,
                   1.1 * size};
    TsrColour colour = tsr_node_art_get_colour(look->fate);

    tsr_canvas_rectangle(canvas, box, colour);
    if (look->fate == TSR_NODE_WAITING)
        tsr_canvas_rectangle(canvas, tsr_rect_inset(box, size / 14), TSR_COLOUR_PANEL);
    tsr_canvas_text(canvas, tsr_rect_centre(box), 0.92 * size, number,
                    look->fate == TSR_NODE_WAITING ? colour : TSR_COLOUR_PANEL);
}

static void draw_words(TsrCanvas *canvas, const TsrNodeStyle *style, const TsrNodeLook *look,
                       TsrXY at)
{
    g_autoptr(GString) sum = g_string_new(NULL);
    g_autoptr(GString) total = g_string_new(NULL);
    TsrXY left = {at.x + style->size.x / 2 +
                      (style->form == TSR_FORM_BOARD ? 0.42 : 0.55) * style->text,
                  at.y};
    TsrColour ink = look->fate == TSR_NODE_WAITING ? TSR_COLOUR_INK : TSR_COLOUR_FAINT_INK;
    double line = 1.15 * style->text;

    if (style->words == TSR_WORDS_ALL)
        write_values(look, sum, total);
    if (style->form == TSR_FORM_DOT) {
        tsr_canvas_printf(canvas, left, TSR_ANCHOR_LEFT, style->text, ink, "%u%s%s%s",
                          look->node + 1, sum->len > 0 ? ": " : "", sum->str, total->str);
        return;
    }
    left.y -= (style->size.y - line) / 2;
    draw_number(canvas, look, left, style->text);
    if (sum->len > 0)
        tsr_canvas_label(canvas, (TsrXY){left.x, left.y + line}, TSR_ANCHOR_LEFT, style->text,
                         sum->str, ink);
    if (total->len > 0)
        tsr_canvas_label(canvas, (TsrXY){left.x, left.y + 2 * line}, TSR_ANCHOR_LEFT, style->text,
                         total->str, ink);
}

static void draw_board(TsrCanvas *canvas, const TsrStateArt *art, const TsrNodeStyle *style,
                       const TsrNodeLook *look, TsrXY at)
{
    TsrRect rect = tsr_rect_centred(at, style->size.x, style->size.y);
    gboolean stands_out =
        !look->is_blank && (look->fate == TSR_NODE_WAITING || look->fate == TSR_NODE_GOAL);
    double edge = style->text * (stands_out ? 0.17 : 0.07);

    tsr_canvas_rectangle(canvas, rect, stands_out ? TSR_COLOUR_PANEL : TSR_COLOUR_BACKGROUND);
    art->draw(art->data, look->tree, look->node, canvas, rect);
    tsr_canvas_frame(
        canvas, tsr_rect_inset(rect, -edge), edge,
        tsr_node_art_get_colour(look->fate == TSR_NODE_UNSEEN ? TSR_NODE_EXPANDED : look->fate));
    if (look->fate == TSR_NODE_PRUNED)
        draw_cross(canvas, (TsrXY){at.x, rect.y + rect.height + 0.3 * style->text},
                   0.3 * style->text, 0.2 * style->text);
}

void tsr_node_art_draw(TsrCanvas *canvas, const TsrStateArt *art, const TsrNodeStyle *style,
                       const TsrNodeLook *look, TsrXY at)
{
    if (style->form == TSR_FORM_BOARD)
        draw_board(canvas, art, style, look, at);
    else
        tsr_node_art_draw_dot(
            canvas, look->fate, at,
            MAX(style->size.y, look->fate == TSR_NODE_GOAL ? MIN_GOAL * style->em : 0) / 2);
    if (style->words != TSR_WORDS_NONE && !look->is_bare)
        draw_words(canvas, style, look, at);
}

void tsr_node_art_light(TsrCanvas *canvas, const TsrNodeStyle *style, TsrXY at, TsrColour colour)
{
    double radius = MAX(style->size.y / 2, 0.25 * style->em) + 0.12 * style->em;

    if (style->form == TSR_FORM_BOARD)
        tsr_canvas_frame(
            canvas,
            tsr_rect_inset(tsr_rect_centred(at, style->size.x, style->size.y), -0.3 * style->text),
            0.3 * style->text, colour);
    else
        tsr_canvas_ring(canvas, at, radius, radius + 0.2 * style->em, colour);
}
