/* All seven tiles on the table, and when two such arrangements are really the same. */
#pragma once

#include "tsr-tiles.h"

typedef struct {
    TsrPlacement tiles[TSR_N_TILES]; /* indexed by TsrTile */
} TsrArrangement;

/* Whether moving, turning or mirroring the whole of `p` gives `q`. C and D may trade places. */
gboolean tsr_arrangement_is_congruent(const TsrArrangement *p, const TsrArrangement *q);

/* Count the classes of congruent `solutions` of one silhouette, or list the first index of each. */
guint tsr_arrangements_count_distinct(const GArray *solutions);
GArray *tsr_arrangements_list_distinct(const GArray *solutions);
