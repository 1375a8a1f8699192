/* The search of tsr-sphinx-solver.c, made fast for the figures that people really draw. */
#pragma once

#include "tsr-figure.h"

/*
 * Appends each TsrArrangement that fills a figure of the right area, and counts the tiles laid.
 * Returns FALSE at once for a figure with several roses, very many edges or very large numbers.
 */
gboolean tsr_quick_search(const TsrFigure *figure, GArray *solutions, guint *n_laid);
