/*
 * The picture of a search in any activity; or of two side by side, at one scale.
 *
 * Its world is a unit square, which holds the whole of every pane and is stretched to fill the
 * canvas. Zooming stretches it further, across and down by different amounts, so that the same few
 * steps lead from the whole of any tree to boards that can be read.
 */
#pragma once

#include "tsr-figure.h"
#include "tsr-tree-pane.h"

enum { TSR_MAX_PANES = 2, TSR_LEGIBLE_ZOOM_STEPS = 4 };

/* A node of one of the panes. */
typedef struct {
    guint pane;
    guint node;
} TsrPaneNode;

typedef struct {
    TsrFigure base;
    guint n_panes;
    const TsrTreePane *panes[TSR_MAX_PANES];
    TsrTreeMoment moments[TSR_MAX_PANES];
    TsrPaneNode chosen; /* by the user, until the next step; its node may be TSR_NO_NODE */

    gboolean hides_outcome; /* so the rows to come have no numbers */
    gboolean is_tight;      /* a thin tree gets no room at its sides */
    gboolean is_blank;      /* for pupils to fill in: its nodes have only their numbers */

    /* While it is zoomed in it follows a node, and has `lag` of the way from `followed` to go. */
    TsrXY followed;
    double lag;
} TsrTreeFigure;

/* `left` may be NULL. It shows the first step. */
TsrTreeFigure tsr_tree_figure(const TsrTreePane *left, const TsrTreePane *right);

/* NULL if the figure is of another kind. */
TsrTreeFigure *tsr_tree_figure_cast(TsrFigure *figure);

void tsr_tree_figure_set_moment(TsrTreeFigure *figure, guint pane, TsrTreeMoment moment);

/* The node that is chosen, or else asked about, or else the present one of the last pane. */
TsrPaneNode tsr_tree_figure_get_focus(const TsrTreeFigure *figure);

/* Where that is in the world. */
TsrXY tsr_tree_figure_locate_focus(const TsrTreeFigure *figure);

/* The node at a point of the world. Its node is TSR_NO_NODE if there is none. */
TsrPaneNode tsr_tree_figure_find(const TsrTreeFigure *figure, TsrXY at);

/* Chooses a node of the last pane by its number, from 1, if the tree has it by now. */
void tsr_tree_figure_choose(TsrTreeFigure *figure, guint number);
