#include "tsr-tier-store.h"

enum {
    GROWTH = 5,
    WAIT_MICROSECONDS = 500
}; /* a round has about five times the last one's nodes */

struct TsrTierStore {
    GMutex lock;
    TsrTier *tier;
    guint64 spent; /* in nodes, with this tier */
    guint level;
    guint n_planned;
    guint n_begun;
    guint n_threads;
};

TsrTierStore *tsr_tier_store_new(guint n_planned, guint n_threads)
{
    TsrTierStore *store = g_atomic_rc_box_new0(TsrTierStore);

    g_mutex_init(&store->lock);
    store->n_planned = n_planned;
    store->n_threads = n_threads;
    return store;
}

TsrTierStore *tsr_tier_store_ref(TsrTierStore *store)
{
    return g_atomic_rc_box_acquire(store);
}

static void store_clear(gpointer data)
{
    TsrTierStore *store = data;

    g_mutex_clear(&store->lock);
    g_clear_pointer(&store->tier, tsr_tier_unref);
}

void tsr_tier_store_unref(TsrTierStore *store)
{
    g_atomic_rc_box_release_full(store, store_clear);
}

/* What has been spent, or what the positions still to come would cost at that rate. */
static guint64 count_worth(const TsrTierStore *store)
{
    guint n_left = MAX(store->n_planned, store->n_begun) - store->n_begun;
    return MAX(store->spent, store->spent / store->n_begun * n_left);
}

static void build(TsrTierStore *store, const TsrTaquin *board, guint level, TsrMeter *meter)
{
    TsrTier *tier = tsr_tier_new(board, level, store->n_threads, meter);

    if (tier == NULL)
        return;
    g_clear_pointer(&store->tier, tsr_tier_unref);
    store->tier = tier;
    store->level = level;
    store->spent = 0;
}

TsrTier *tsr_tier_store_choose(TsrTierStore *store, const TsrTaquin *board, guint64 nodes,
                               TsrMeter *meter)
{
    /* Another thread may be building, and waiting for it must not delay Cancel. */
    while (!g_mutex_trylock(&store->lock)) {
        if (!tsr_meter_look(meter))
            return NULL;
        g_usleep(WAIT_MICROSECONDS);
    }

    store->n_begun += nodes == 0;
    store->spent += nodes * GROWTH;
    if (store->tier == NULL || !tsr_tier_serves(store->tier, board))
        build(store, board, 0, meter);
    else if (count_worth(store) >= tsr_tier_get_price(board, store->level + 1))
        build(store, board, store->level + 1, meter);

    TsrTier *tier = meter->stop == TSR_STOP_NONE ? tsr_tier_ref(store->tier) : NULL;
    g_mutex_unlock(&store->lock);
    return tier;
}
