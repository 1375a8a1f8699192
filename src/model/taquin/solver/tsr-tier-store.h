/*
 * Keeps the tables from one search to the next, and decides when better ones are worth building.
 *
 * It moves up a tier once the searches would have paid for it, as a skier buys skis after renting
 * them for their price. Nothing is built before it is asked for. Any thread may use a store.
 */
#pragma once

#include "tsr-tier.h"

typedef struct TsrTierStore TsrTierStore;

/* `n_planned` is how many positions are sure to come, if that is known, and else 0. */
TsrTierStore *tsr_tier_store_new(guint n_planned, guint n_threads);
TsrTierStore *tsr_tier_store_ref(TsrTierStore *store);
void tsr_tier_store_unref(TsrTierStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTierStore, tsr_tier_store_unref)

/*
 * The tier for a position's first round if `nodes` is 0, and otherwise for the one after a round of
 * that many nodes. Returns a new reference, or NULL if the meter stops.
 */
TsrTier *tsr_tier_store_choose(TsrTierStore *store, const TsrTaquin *board, guint64 nodes,
                               TsrMeter *meter);
