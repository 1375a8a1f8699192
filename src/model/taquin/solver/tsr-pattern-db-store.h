/*
 * Keeps the tables from one search to the next, and decides when better ones are worth building.
 *
 * It builds the next level once the searches have cost as much time as building it would. Nothing
 * is built before it is asked for. Any thread may use a store.
 */
#pragma once

#include "tsr-pattern-db.h"

typedef struct TsrPatternDbStore TsrPatternDbStore;

/* `n_planned` is how many positions are sure to come, if that is known, and else 0. */
TsrPatternDbStore *tsr_pattern_db_store_new(guint n_planned, guint n_threads);
TsrPatternDbStore *tsr_pattern_db_store_ref(TsrPatternDbStore *store);
void tsr_pattern_db_store_unref(TsrPatternDbStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPatternDbStore, tsr_pattern_db_store_unref)

/*
 * Returns a new reference to the database for the next round, or NULL if the budget stops. `nodes`
 * is the size of the round before, or 0 for a position's first round.
 */
TsrPatternDb *tsr_pattern_db_store_choose(TsrPatternDbStore *store, const TsrTaquin *board,
                                          guint64 nodes, TsrBudget *budget);

/* The one that the whole program shares for boards of that size. It builds with every core. */
TsrPatternDbStore *tsr_pattern_db_store_get_shared(const TsrTaquin *board);
