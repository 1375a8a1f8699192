/*
 * Which nodes of a search tree to show, and where.
 *
 * The tree soon outgrows any screen, so the layout is a window on it: a few levels that end just
 * below the node that the step explains. That node's own line always shows, and what room is left
 * goes to the branches that grew most recently.
 */
#pragma once

#include "taquin/lab/tsr-lab-stepper.h"

enum { TSR_TREE_MAX_ROWS = 24, TSR_TREE_MAX_COLUMNS = 48 };

typedef struct {
    double x; /* in columns, from the middle of the first */
    guint node;
    int parent; /* its place in the row above */
    gboolean on_path;
    gboolean opened; /* its children are shown */
} TsrTreeCard;

typedef struct {
    TsrTreeCard cards[TSR_TREE_MAX_COLUMNS];
    int n_cards;
} TsrTreeRow;

/* Fills `n_rows` rows, at least 2, each with room for `n_columns` cards, at least 4. */
void tsr_tree_lay_out(const TsrLabMoment *moment, TsrTreeRow *rows, int n_rows, int n_columns);

/* The children that the node has by now. */
guint tsr_tree_count_children(const TsrLabMoment *moment, guint node);
