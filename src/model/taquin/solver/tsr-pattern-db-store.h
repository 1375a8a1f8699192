/*
 * Keeps the tables from one search to the next, and decides when better ones are worth building.
 *
 * It moves up a pattern database once the searches would have paid for it, as a skier buys skis
 * after renting them for their price. Nothing is built before it is asked for. Any thread may use a
 * store.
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
 * The pattern database for a position's first round if `nodes` is 0, and otherwise for the one
 * after a round of that many nodes. Returns a new reference, or NULL if the budget stops.
 */
TsrPatternDb *tsr_pattern_db_store_choose(TsrPatternDbStore *store, const TsrTaquin *board,
                                          guint64 nodes, TsrBudget *budget);
