/*
 * All that the search needs for one size of board: pattern tables that share out its tiles, and a
 * filter of moves. A higher tier has larger patterns, which take longer to build but know more.
 *
 * Each table counts only the moves of its own tiles, so their sum is a lower bound. So is the sum
 * for the position reflected in its diagonal, which groups the tiles differently. These are the two
 * views, and the larger sum is used. Everything here is for the goal with the hole first.
 */
#pragma once

#include "tsr-move-filter.h"
#include "tsr-pattern-table.h"

enum { TSR_TIER_VIEWS = 2, TSR_TIER_PATTERNS = 3 };

typedef struct {
    TsrPatternTable *tables[TSR_TIER_PATTERNS]; /* NULL where fewer are needed */
    guint8 slots[TSR_PATTERN_MAX_SLOTS];        /* what each slot, or tile, is in this view */
    guint8 patterns[TSR_PATTERN_MAX_SLOTS];     /* the table that each real tile belongs to */
    TsrTaquin goal;
} TsrView;

typedef struct {
    TsrView views[TSR_TIER_VIEWS]; /* on a square board they have the same tables */
    TsrFilterState *filter;
} TsrTier;

static inline gboolean tsr_taquin_has_tables(const TsrTaquin *board)
{
    return tsr_taquin_count_slots(board) <= TSR_PATTERN_MAX_SLOTS;
}

/* The time that it takes to build a tier, in nodes of search. G_MAXUINT64 if there is no such tier.
 */
guint64 tsr_tier_get_price(const TsrTaquin *board, guint level);

/* Returns NULL if the meter stops. */
TsrTier *tsr_tier_new(const TsrTaquin *board, guint level, guint n_threads, TsrMeter *meter);
TsrTier *tsr_tier_ref(TsrTier *tier);
void tsr_tier_unref(TsrTier *tier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTier, tsr_tier_unref)

TsrTaquin tsr_view_show(const TsrView *view, const TsrTaquin *board);

/* The lower bound, for a solvable position with either goal. */
int tsr_tier_estimate(const TsrTier *tier, const TsrTaquin *board);
