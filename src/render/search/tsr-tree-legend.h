/* The words round a search's picture: its title, its depths and rounds, and the key to its marks.
 */
#pragma once

#include "tsr-tree-brush.h"

/* Each is drawn in a strip of the canvas, beside the pane that the brush has. */
void tsr_tree_legend_draw_title(const TsrTreeBrush *brush, TsrRect strip);
void tsr_tree_legend_draw_rounds(const TsrTreeBrush *brush, TsrRect strip);
void tsr_tree_legend_draw_depths(const TsrTreeBrush *brush, guint n_rows, TsrRect strip);

/* `fates` is a set. The key takes a second line if the strip is high enough and it needs one. */
void tsr_tree_legend_draw_key(const TsrTreeBrush *brush, guint fates, TsrRect strip);
