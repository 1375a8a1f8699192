/*
 * All that the search needs for one standard goal: pattern tables that share out its tiles, and a
 * filter of moves. A higher level has larger patterns: slower to build, but more accurate.
 *
 * Each table counts only the moves of its own tiles, so their sum is a lower bound. So is the sum
 * for the position reflected in its diagonal, which groups the tiles differently. These are the two
 * views, and the larger sum is used. See tsr-corner.h for standard goals.
 */
#pragma once

#include "tsr-move-filter.h"
#include "tsr-pattern-table.h"

enum { TSR_PATTERN_DB_VIEWS = 2, TSR_PATTERN_DB_PATTERNS = 3 };

typedef struct {
    TsrPatternTable *tables[TSR_PATTERN_DB_PATTERNS]; /* NULL where fewer are needed */
    guint8 slots[TSR_PATTERN_MAX_SLOTS];              /* what each slot is in this view */
    guint8 tiles[TSR_PATTERN_MAX_SLOTS];              /* and each tile */
    guint8 patterns[TSR_PATTERN_MAX_SLOTS];           /* the table that each real tile belongs to */
    TsrTaquin goal;
} TsrView;

typedef struct {
    TsrView views[TSR_PATTERN_DB_VIEWS]; /* they share tables if the reflection keeps the goal */
    TsrFilterState *filter;
} TsrPatternDb;

static inline gboolean tsr_taquin_has_tables(const TsrTaquin *board)
{
    return tsr_taquin_count_slots(board) <= TSR_PATTERN_MAX_SLOTS;
}

/* Returns the time to build that level, in nodes of search, or G_MAXUINT64 if there is none. */
guint64 tsr_pattern_db_get_price(const TsrTaquin *board, guint level);

/* Builds the database of that level, from 0. Returns NULL if the budget stops. */
TsrPatternDb *tsr_pattern_db_new(const TsrTaquin *board, guint level, guint n_threads,
                                 TsrBudget *budget);
TsrPatternDb *tsr_pattern_db_ref(TsrPatternDb *database);
void tsr_pattern_db_unref(TsrPatternDb *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPatternDb, tsr_pattern_db_unref)

/* Whether it was made for a board of this size, with the hole's home in a like place. */
gboolean tsr_pattern_db_serves(const TsrPatternDb *database, const TsrTaquin *board);

/* Returns `board`, which must have the database's standard goal, as this view sees it. */
TsrTaquin tsr_view_show(const TsrView *view, const TsrTaquin *board);

/* The lower bound, for a solvable position that the pattern database serves. */
int tsr_pattern_db_estimate(const TsrPatternDb *database, const TsrTaquin *board);
