/*
 * A board as the solver sees it: the part that never changes.
 *
 * Cells are renumbered as slots. The free ones, whose tile can come or go, are first, so that a
 * position need only describe those. First of all are the holes: those that begin empty.
 */
#pragma once

#include "track/tsr-tile-move.h"
#include "tsr-meter.h"

enum {
    TSR_NO_SLOT = -1,
    TSR_FAR = G_MAXUINT16, /* the distance to where a tile can never go */
};

typedef struct {
    const TsrBoard *board;
    TsrMeter *meter;
    int n_slots;
    int n_free;
    int n_words; /* in a set of free slots */
    TsrCell *cells;
    int (*beside)[TSR_N_SIDES];
    guint8 *kinds; /* before any move */
    int start;
    int holes;
    gboolean has_stock;
    int tiles[TSR_N_TILE_KINDS]; /* how many of each kind are in the free slots */
    guint16 **distances;         /* from each free slot, found when first needed */
    int *queue;
} TsrSite;

/* The board must have a Start, and outlive the site. */
TsrSite *tsr_site_new(const TsrBoard *board, TsrMeter *meter);
void tsr_site_free(TsrSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSite, tsr_site_free)

static inline gboolean tsr_site_is_free(const TsrSite *site, int slot)
{
    return slot != TSR_NO_SLOT && slot < site->n_free;
}

/*
 * Given 0 for some free slots and TSR_FAR for the rest, fills in the moves that a tile would need
 * from the nearest of the former, if no other tile were in its way.
 */
void tsr_site_spread(const TsrSite *site, guint16 *distances);

/* Such distances from one slot. */
const guint16 *tsr_site_get_distances(const TsrSite *site, int slot);
