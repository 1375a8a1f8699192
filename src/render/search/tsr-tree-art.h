/* Draws a search as its tree. */
#pragma once

#include "tsr-tree-brush.h"

void tsr_tree_art_draw(const TsrTreeBrush *brush);
