/*
 * Where the nodes of a finished tree go. A node's row is its depth, and its x is in columns.
 *
 * The whole tree is laid out once, so a node is in its final place from the step that makes it.
 */
#pragma once

#include "search/tsr-tree.h"

/* A copy of what a crowded row shows of a node. Reading the tree would keep missing the cache. */
typedef struct {
    double x;
    guint32 decided;
    guint8 fate;
} TsrRowEntry;

typedef struct {
    double width;
    double *x; /* of each node, from 0 to the width */
    guint n_rows;
    guint *order;         /* all the nodes, row by row and from left to right */
    TsrRowEntry *entries; /* in the same order */
    guint *row_starts;    /* where each row begins in that, and where the last ends */
    double *room;         /* for each row, the least gap between nodes in it or above it */
} TsrTreeLayout;

/* A tidy layout of the first `n_nodes` nodes, with the rounds side by side. */
TsrTreeLayout *tsr_tree_layout_new(const TsrTree *tree, guint n_nodes);

/* A layout with these places, which it takes over. */
TsrTreeLayout *tsr_tree_layout_new_at(const TsrTree *tree, guint n_nodes, double *x, double width);

void tsr_tree_layout_free(TsrTreeLayout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTreeLayout, tsr_tree_layout_free)

/* The place in `order` of the first node of a row that is at `x` or beyond. */
guint tsr_tree_layout_find(const TsrTreeLayout *layout, guint row, double x);
