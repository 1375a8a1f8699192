/* A hint for the tiles as they lie. It needs no search, since every solution is known already. */
#pragma once

#include "tsr-solution-count.h"
#include "tsr-table.h"

typedef struct {
    guint n_left;      /* solutions that keep every tile where it is */
    guint n_wrong;     /* if none does, the fewest tiles that must move */
    int take_back;     /* one of those, or TSR_NO_TILE */
    TsrPlacement next; /* a tile to place; it has no sides if there is none */
} TsrSphinxHint;

TsrSphinxHint tsr_sphinx_hint(const TsrSolutionCount *counted, const TsrTable *table);
