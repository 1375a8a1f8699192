/* Where the vertices of a state graph go: in a row for each distance from the start. */
#pragma once

#include "search/tsr-graph.h"
#include "tsr-tree-layout.h"

TsrTreeLayout *tsr_graph_layout_new(const TsrGraph *graph);
