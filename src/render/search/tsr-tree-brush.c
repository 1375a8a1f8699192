#include "tsr-tree-brush.h"

#include <math.h>

/* A board that is this far outside the clip, or the words beside it, may still reach in. */
enum { REACH_EMS = 14 };

static TsrNodeStyle fit(const TsrTreeBrush *brush, double room)
{
    TsrStateArt art = brush->pane->art;

    if (brush->has_only_dots)
        art.draw = NULL;
    return tsr_node_art_fit(&art, brush->pane->tree, (TsrXY){room * brush->pitch.x, brush->pitch.y},
                            brush->em);
}

double tsr_tree_brush_find_board_room(const TsrTreeBrush *brush)
{
    const TsrTreeLayout *layout = brush->pane->layout;
    double room = G_MAXDOUBLE;

    for (guint row = 0;
         row < layout->n_rows && fit(brush, layout->room[row]).form == TSR_FORM_BOARD; row++)
        room = layout->room[row];
    return MIN(room, MAX(layout->width, 1));
}

/* Dots have words only if all have room for them. */
TsrNodeStyle tsr_tree_brush_get_style(const TsrTreeBrush *brush, guint row)
{
    const TsrTreeLayout *layout = brush->pane->layout;
    TsrNodeStyle style = fit(brush, MIN(layout->room[row], brush->board_room));

    if (style.form == TSR_FORM_DOT)
        style.words = fit(brush, MIN(layout->room[layout->n_rows - 1], brush->board_room)).words;
    return style;
}

static gboolean is_on_path(const TsrTreeBrush *brush, guint node)
{
    guint ancestor = brush->moment.present;

    while (ancestor != TSR_NO_NODE && ancestor > node)
        ancestor = tsr_tree_get_node(brush->pane->tree, ancestor)->parent;
    return ancestor == node;
}

double tsr_tree_brush_find_column(const TsrTreeBrush *brush, guint node)
{
    double column = brush->pane->layout->x[node];

    if (!brush->keeps_path || !is_on_path(brush, node))
        return column;

    double left = (brush->clip.x + brush->em - brush->origin.x) / brush->pitch.x;
    return CLAMP(column, left, left + (brush->clip.width - 2 * brush->em) / brush->pitch.x);
}

static gboolean locate(const TsrTreeBrush *brush, guint node, TsrXY *place)
{
    gboolean is_found = tsr_tree_pane_locate(brush->pane, node, place);

    if (brush->keeps_path)
        place->x = tsr_tree_brush_find_column(brush, node);
    return is_found;
}

void tsr_tree_brush_find_rows(const TsrTreeBrush *brush, guint *first, guint *end)
{
    double top = (brush->clip.y - brush->origin.y) / brush->pitch.y;
    double n_rows = brush->pane->layout->n_rows;

    *first = (guint)CLAMP(floor(top), 0, n_rows);
    *end = (guint)CLAMP(ceil(top + brush->clip.height / brush->pitch.y) + 1, 0, n_rows);
}

void tsr_tree_brush_find_span(const TsrTreeBrush *brush, guint row, guint *first, guint *end)
{
    TsrRect wide = tsr_rect_inset(brush->clip, -REACH_EMS * brush->em);

    *first =
        tsr_tree_layout_find(brush->pane->layout, row, (wide.x - brush->origin.x) / brush->pitch.x);
    *end = tsr_tree_layout_find(brush->pane->layout, row,
                                (wide.x + wide.width - brush->origin.x) / brush->pitch.x);
}

/* Slides `end` along its line towards `other` until its x is from `left` to `right`. */
static TsrXY pull_in(TsrXY end, TsrXY other, double left, double right)
{
    double x = CLAMP(end.x, left, right);

    return x == end.x ? end
                      : (TsrXY){x, end.y + (other.y - end.y) * (x - end.x) / (other.x - end.x)};
}

/* Where an edge from `other` meets a node. */
static TsrXY find_end(const TsrTreeBrush *brush, TsrXY place, TsrXY other)
{
    TsrNodeStyle style = tsr_tree_brush_get_style(brush, (guint)place.y);
    TsrXY at = tsr_tree_brush_place(brush, place);

    if (style.form == TSR_FORM_BOARD)
        at.y += other.y < place.y ? -style.size.y / 2 : style.size.y / 2;
    return at;
}

/* A line in a large tree can be millions of pixels long, which is more than Cairo can draw. */
gboolean tsr_tree_brush_clip_edge(const TsrTreeBrush *brush, TsrXY from, TsrXY to, TsrXY ends[2])
{
    TsrRect box = tsr_rect_inset(brush->clip, -brush->em);
    TsrXY far = tsr_rect_far_corner(box);
    TsrXY a = find_end(brush, from, to);
    TsrXY b = find_end(brush, to, from);

    if (MAX(a.x, b.x) < box.x || MIN(a.x, b.x) > far.x || MAX(a.y, b.y) < box.y ||
        MIN(a.y, b.y) > far.y)
        return FALSE;
    ends[0] = pull_in(a, b, box.x, far.x);
    ends[1] = pull_in(b, a, box.x, far.x);
    return TRUE;
}

void tsr_tree_brush_draw_edge(const TsrTreeBrush *brush, TsrXY from, TsrXY to, double ems,
                              TsrColour colour)
{
    TsrXY ends[2];

    if (tsr_tree_brush_clip_edge(brush, from, to, ends))
        tsr_canvas_line(brush->canvas, ends[0], ends[1], ems * brush->em, colour);
}

void tsr_tree_brush_draw_path(const TsrTreeBrush *brush, guint node, double ems, TsrColour colour)
{
    const TsrTree *tree = brush->pane->tree;
    TsrXY from;
    TsrXY to;

    for (; tsr_tree_get_node(tree, node)->g > 0; node = tsr_tree_get_node(tree, node)->parent)
        if (locate(brush, node, &from) && locate(brush, tsr_tree_get_node(tree, node)->parent, &to))
            tsr_tree_brush_draw_edge(brush, from, to, ems, colour);
}

/* Nobody can work out the h of a dot, so that is hidden only while it is asked for. */
void tsr_tree_brush_draw_node(const TsrTreeBrush *brush, const TsrNodeStyle *style, guint node,
                              TsrXY at)
{
    const TsrTree *tree = brush->pane->tree;
    const TsrTreeMoment *moment = &brush->moment;
    TsrNodeLook look = {tree, node,
                        brush->is_blank ? TSR_NODE_WAITING
                                        : tsr_tree_get_seeming_fate(tree, moment, node),
                        .is_blank = brush->is_blank};

    look.hides_h = tsr_tree_hides_h(tree, moment, node) &&
                   (style->form == TSR_FORM_BOARD || node >= moment->first_undecided);
    look.hides_f = node >= moment->first_without_f && look.fate == TSR_NODE_WAITING;
    tsr_node_art_draw(brush->canvas, &brush->pane->art, style, &look, at);
}

void tsr_tree_brush_light(const TsrTreeBrush *brush, guint node, TsrColour colour)
{
    TsrXY place;

    if (!tsr_tree_pane_locate(brush->pane, node, &place))
        return;

    TsrNodeStyle style = tsr_tree_brush_get_style(brush, (guint)place.y);
    TsrXY at = tsr_tree_brush_place(brush, place);

    if (!tsr_rect_holds(tsr_rect_inset(brush->clip, -REACH_EMS * brush->em), at))
        return;
    if (style.form == TSR_FORM_CROWD)
        tsr_node_art_draw_dot(brush->canvas,
                              tsr_tree_get_seeming_fate(brush->pane->tree, &brush->moment, node),
                              at, 0.25 * brush->em);
    tsr_node_art_light(brush->canvas, &style, at, colour);
}
