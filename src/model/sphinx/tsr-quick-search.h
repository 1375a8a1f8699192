/* The search of tsr-sphinx-solver.c, made fast for the silhouettes that people really draw. */
#pragma once

#include "tsr-silhouette.h"

/*
 * Appends each TsrArrangement that fills a silhouette of the right area, and counts the tiles laid.
 * Returns FALSE at once for a silhouette with several roses, very many edges or very large numbers.
 */
gboolean tsr_quick_search(const TsrSilhouette *silhouette, GArray *solutions, guint *n_laid);
