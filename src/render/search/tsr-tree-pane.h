/* One search, laid out to be drawn: as its tree, or spreading over a state graph. */
#pragma once

#include "search/tsr-graph.h"
#include "tsr-node-art.h"
#include "tsr-tree-layout.h"

typedef struct {
    const TsrTree *tree;
    const TsrGraph *graph; /* or NULL */
    TsrStateArt art;
    char *title;
    TsrTreeLayout *layout; /* of the graph, if there is one */
    guint *vertices; /* for each node its vertex, or TSR_NO_NODE if the graph ends before it */
    guint fates;     /* the set of those that its nodes can have */
} TsrTreePane;

/* These copy the title. The tree and the graph must outlive the pane. */
TsrTreePane *tsr_tree_pane_new(const TsrTree *tree, guint n_nodes, TsrStateArt art,
                               const char *title);
TsrTreePane *tsr_tree_pane_new_on_graph(const TsrTree *tree, const TsrGraph *graph, TsrStateArt art,
                                        const char *title);
void tsr_tree_pane_free(TsrTreePane *pane);

/* Finds a node's column and row. FALSE if it is beyond the graph. */
gboolean tsr_tree_pane_locate(const TsrTreePane *pane, guint node, TsrXY *place);

/* For each vertex of the graph, the newest node of the present round that is on it, or TSR_NO_NODE.
 */
guint *tsr_tree_pane_list_visitors(const TsrTreePane *pane, const TsrTreeMoment *moment);

/* The node nearest to a column and row, if it is within `reach` columns; or TSR_NO_NODE. */
guint tsr_tree_pane_find(const TsrTreePane *pane, const TsrTreeMoment *moment, TsrXY place,
                         double reach);
