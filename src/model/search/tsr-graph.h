/*
 * The state graph of a puzzle: a vertex for each state within reach, and an edge for each move.
 *
 * Of a puzzle with too many states it has the nearest: all those up to some distance.
 */
#pragma once

#include "tsr-problem.h"
#include "tsr-tree.h"

enum { TSR_GRAPH_MAX_VERTICES = 1000 };

typedef struct {
    guint from;
    guint to;
} TsrGraphEdge;

typedef struct {
    TsrTree *tree; /* the vertices, each with its distance as g and a shortest way as its parent */
    GArray *edges; /* a move and the move that undoes it are one edge */
    guint nearest_goal; /* or TSR_NO_NODE. Every goal has the fate TSR_NODE_GOAL */
    gboolean is_whole;
    GHashTable *numbers; /* from a state, as GBytes, to 1 more than its vertex */
} TsrGraph;

TsrGraph *tsr_graph_new(TsrProblem *problem);
void tsr_graph_free(TsrGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrGraph, tsr_graph_free)

/* The vertex of a state, or TSR_NO_NODE. */
guint tsr_graph_find(const TsrGraph *graph, const guint64 *state);

/* A translated sentence on what it has. */
char *tsr_graph_dup_summary(const TsrGraph *graph);
