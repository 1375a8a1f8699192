/* Draws a state graph, with a search spreading over it. */
#pragma once

#include "tsr-tree-brush.h"

void tsr_graph_art_draw(const TsrTreeBrush *brush);
