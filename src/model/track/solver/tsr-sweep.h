/* A plain breadth-first sweep of every position that can be reached, one at a time. */
#pragma once

#include "tsr-position.h"
#include "tsr-state-set.h"

typedef struct {
    TsrPosition position;
    TsrStateSet seen; /* also the queue */
    GArray *parents;  /* for each position, the number of the one that it was first reached from */
    guint32 visited;
} TsrSweep;

TsrSweep tsr_sweep(const TsrSite *site);
void tsr_sweep_clear(TsrSweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrSweep, tsr_sweep_clear)

/* Brings `position` to the next one. FALSE if there is none, or if the meter has stopped. */
gboolean tsr_sweep_next(TsrSweep *sweep);

/* Adds to `moves` the TsrTileMove of a shortest way to `position`, which this changes. */
void tsr_sweep_retrace(TsrSweep *sweep, GArray *moves);
