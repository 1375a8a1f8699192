#include "tsr-pattern-db-store.h"

/* A round has about GROWTH times as many nodes as the one before. */
enum { GROWTH = 5, WAIT_MICROSECONDS = 500 };

struct TsrPatternDbStore {
    GMutex lock;
    TsrPatternDb *database;
    guint64 spent; /* in nodes, with this pattern database */
    guint level;
    guint n_planned;
    guint n_begun;
    guint n_threads;
};

TsrPatternDbStore *tsr_pattern_db_store_new(guint n_planned, guint n_threads)
{
    TsrPatternDbStore *store = g_atomic_rc_box_new0(TsrPatternDbStore);

    g_mutex_init(&store->lock);
    store->n_planned = n_planned;
    store->n_threads = n_threads;
    return store;
}

TsrPatternDbStore *tsr_pattern_db_store_ref(TsrPatternDbStore *store)
{
    return g_atomic_rc_box_acquire(store);
}

static void store_clear(gpointer data)
{
    TsrPatternDbStore *store = data;

    g_mutex_clear(&store->lock);
    g_clear_pointer(&store->database, tsr_pattern_db_unref);
}

void tsr_pattern_db_store_unref(TsrPatternDbStore *store)
{
    g_atomic_rc_box_release_full(store, store_clear);
}

/* Returns the nodes spent, or what the remaining positions would cost at that rate if more. */
static guint64 count_worth(const TsrPatternDbStore *store)
{
    guint n_left = MAX(store->n_planned, store->n_begun) - store->n_begun;
    return MAX(store->spent, store->spent / store->n_begun * n_left);
}

static void build(TsrPatternDbStore *store, const TsrTaquin *board, guint level, TsrBudget *budget)
{
    TsrPatternDb *database = tsr_pattern_db_new(board, level, store->n_threads, budget);

    if (database == NULL)
        return;
    g_clear_pointer(&store->database, tsr_pattern_db_unref);
    store->database = database;
    store->level = level;
    store->spent = 0;
}

TsrPatternDb *tsr_pattern_db_store_choose(TsrPatternDbStore *store, const TsrTaquin *board,
                                          guint64 nodes, TsrBudget *budget)
{
    /* Another thread may be building, and waiting for it must not delay Cancel. */
    while (!g_mutex_trylock(&store->lock)) {
        if (!tsr_budget_look(budget))
            return NULL;
        g_usleep(WAIT_MICROSECONDS);
    }

    store->n_begun += nodes == 0 ? 1 : 0;
    store->spent += nodes * GROWTH;
    if (store->database == NULL || !tsr_pattern_db_serves(store->database, board))
        build(store, board, 0, budget);
    else if (count_worth(store) >= tsr_pattern_db_get_price(board, store->level + 1))
        build(store, board, store->level + 1, budget);

    TsrPatternDb *database =
        budget->stop == TSR_STOP_NONE ? tsr_pattern_db_ref(store->database) : NULL;
    g_mutex_unlock(&store->lock);
    return database;
}

TsrPatternDbStore *tsr_pattern_db_store_get_shared(const TsrTaquin *board)
{
    static TsrPatternDbStore *stores[TSR_TAQUIN_MAX_SLOTS + 1];
    TsrPatternDbStore **store = &stores[tsr_taquin_count_slots(board)];

    if (g_once_init_enter(store))
        g_once_init_leave(store, tsr_pattern_db_store_new(0, g_get_num_processors()));
    return *store;
}
