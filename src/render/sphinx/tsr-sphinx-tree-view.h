/* The Sphinx solver's search as a tree of little figures. */
#pragma once

#include "search/tsr-tree-figure.h"
#include "sphinx/tsr-sphinx-solver.h"

typedef struct TsrSphinxTreeView TsrSphinxTreeView;

/* The result must outlive it. */
TsrSphinxTreeView *tsr_sphinx_tree_view_new(const TsrSphinxResult *result);
void tsr_sphinx_tree_view_free(TsrSphinxTreeView *view);

TsrTreeFigure tsr_sphinx_tree_view_make_figure(TsrSphinxTreeView *view);

/* With `hide_answers`, a tile that is being tried is not yet a node, and no node is nearly full. */
void tsr_sphinx_tree_view_show(TsrSphinxTreeView *view, TsrTreeFigure *figure, guint step,
                               gboolean hide_answers);
