/*
 * The table is filled by a breadth-first search from the goal that handles many states at once.
 *
 * Each shape has a row of bits: its orders that have been reached. To go one move deeper, the rows
 * of its neighbours are ORed into it, rearranged if the move changes the order. No queue is needed.
 * A move takes one tile to a square of the other colour, as on a chessboard, so half of the shapes
 * are only read at any one depth and the others only written.
 */
#include "tsr-pattern-table.h"

#include "tsr-row-move.h"

#include "base/tsr-huge-pages.h"

enum { CACHE_LINE = 64, LOOK_AHEAD = 4, ROW_CHUNKS = TSR_MAX_ROW_BYTES / TSR_CHUNK };

/* As many bytes as any processor can OR in one instruction. */
typedef guint64 Chunk __attribute__((vector_size(TSR_CHUNK)));

/* A row that has just grown, and the move to it from a shape that it may add to. */
typedef struct {
    TsrShapeMove move;
    guint shape;
} Task;

typedef struct {
    Chunk full_row[ROW_CHUNKS];
    Chunk arrivals[ROW_CHUNKS];
    Chunk rearranged[ROW_CHUNKS + 1];
    TsrPatternTable *table;
    TsrRowMoves *row_moves;
    guint8 *reached;
    guint8 *grew_at; /* for each shape, 1 more than the last depth that added to it */
    guint8 *complete;
    Task *tasks;
} Builder;

static gsize size_of_rows(const TsrPatternTable *table)
{
    return (gsize)table->index->n_shapes * table->row_size + TSR_CHUNK;
}

static void set_bit(gpointer row, guint order)
{
    ((guint8 *)row)[order / CHAR_BIT] |= (guint8)(1U << order % CHAR_BIT);
}

static Builder *builder_new(TsrPatternTable *table, int columns)
{
    const TsrPatternIndex *index = table->index;
    Builder *builder = g_aligned_alloc0(1, sizeof(Builder), TSR_CHUNK);

    builder->table = table;
    builder->row_moves = tsr_row_moves_new(index, columns);
    builder->reached = tsr_huge_pages_new(size_of_rows(table));
    builder->grew_at = g_new0(guint8, index->n_shapes);
    builder->complete = g_new0(guint8, index->n_shapes);
    builder->tasks = g_new0(Task, index->moves->len + LOOK_AHEAD);
    for (guint order = 0; order < index->n_orders; order++)
        set_bit(builder->full_row, order);
    return builder;
}

static void builder_free(Builder *builder)
{
    tsr_huge_pages_free(builder->reached, size_of_rows(builder->table));
    g_free(builder->row_moves);
    g_free(builder->grew_at);
    g_free(builder->complete);
    g_free(builder->tasks);
    g_aligned_free(builder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Builder, builder_free)

static gpointer row_of(const Builder *builder, guint8 *rows, guint shape)
{
    return rows + (gsize)shape * builder->table->row_size;
}

static void prefetch_row(const Builder *builder, guint8 *rows, guint shape)
{
    const guint8 *row = row_of(builder, rows, shape);

    for (guint byte = 0; byte < builder->table->row_size; byte += CACHE_LINE)
        __builtin_prefetch(row + byte);
}

/* Adds to the arrivals the orders that come by making `move` backwards. */
static void gather(Builder *builder, TsrShapeMove move)
{
    const Chunk *source = row_of(builder, builder->reached, move.shape);

    if (move.from != move.to) {
        tsr_row_moves_apply(builder->row_moves, move.to, move.from, (const guint8 *)source,
                            (guint8 *)builder->rearranged);
        source = builder->rearranged;
    }
#pragma GCC unroll 4
    for (gsize i = 0, n = builder->table->row_size / TSR_CHUNK; i < n; i++)
        builder->arrivals[i] |= source[i];
}

static gboolean has_any(Chunk chunk)
{
    return (chunk[0] | chunk[1]) != 0;
}

/* Enters the arrivals that are new as being at `depth`, and clears them all. */
static void settle(Builder *builder, guint shape, guint depth)
{
    Chunk *restrict reached = row_of(builder, builder->reached, shape);
    Chunk *restrict bits = row_of(builder, builder->table->bits, shape);
    Chunk any_new = {0};
    Chunk any_missing = {0};

    for (gsize i = 0, n = builder->table->row_size / TSR_CHUNK; i < n; i++) {
        Chunk missing = builder->full_row[i] & ~reached[i];
        Chunk fresh = builder->arrivals[i] & missing;

        reached[i] |= fresh;
        if (depth & 2)
            bits[i] |= fresh;
        any_new |= fresh;
        any_missing |= missing ^ fresh;
        builder->arrivals[i] = (Chunk){0};
    }
    if (has_any(any_new))
        builder->grew_at[shape] = (guint8)(depth + 1);
    builder->complete[shape] = !has_any(any_missing);
}

static guint list_tasks(Builder *builder, guint depth)
{
    const TsrPatternIndex *index = builder->table->index;
    guint n_tasks = 0;

    for (guint shape = 0; shape < index->n_shapes; shape++) {
        if (builder->complete[shape] || builder->grew_at[shape] == depth)
            continue;
        for (guint i = index->first_move[shape]; i < index->first_move[shape + 1]; i++) {
            TsrShapeMove move = g_array_index(index->moves, TsrShapeMove, i);

            builder->tasks[n_tasks] = (Task){move, shape};
            n_tasks += builder->grew_at[move.shape] == depth;
        }
    }
    return n_tasks;
}

/* Finds the states at `depth`. The rows outgrow the cache, so each is asked for a little early. */
static gboolean deepen(Builder *builder, guint depth, TsrBudget *budget)
{
    guint n_tasks = list_tasks(builder, depth);

    for (guint i = 0; i < n_tasks; i++) {
        const Task *task = &builder->tasks[i];
        const Task *soon = task + LOOK_AHEAD;

        prefetch_row(builder, builder->reached, soon->move.shape);
        if (soon->shape != soon[-1].shape)
            prefetch_row(builder, builder->reached, soon->shape);
        if (soon->shape != soon[-1].shape && depth & 2)
            prefetch_row(builder, builder->table->bits, soon->shape);

        gather(builder, task->move);
        if (i + 1 == n_tasks || task[1].shape != task->shape)
            settle(builder, task->shape, depth);
        if (!tsr_budget_spend(budget, builder->table->row_size / TSR_CHUNK))
            return FALSE;
    }
    return n_tasks > 0;
}

TsrPatternTable *tsr_pattern_table_new(TsrPatternIndex *index, const TsrTaquin *goal, guint tiles,
                                       TsrBudget *budget)
{
    g_autoptr(TsrPatternTable) table = g_new(TsrPatternTable, 1);
    guint n_chunks = (index->n_orders - 1) / (TSR_CHUNK * CHAR_BIT) + 1;

    *table = (TsrPatternTable){tsr_pattern_index_ref(index), NULL, n_chunks * TSR_CHUNK, tiles};
    table->bits = tsr_huge_pages_new(size_of_rows(table));

    g_autoptr(Builder) builder = builder_new(table, goal->columns);
    TsrPlacing home = tsr_pattern_place(index, goal, tiles);
    guint shape = tsr_pattern_shape(index, home.slots, (guint)goal->hole);

    set_bit(row_of(builder, builder->reached, shape), home.order);
    builder->grew_at[shape] = 1;

    guint depth = 1;
    while (deepen(builder, depth, budget))
        depth++;
    return budget->stop == TSR_STOP_NONE ? g_steal_pointer(&table) : NULL;
}

void tsr_pattern_table_free(TsrPatternTable *table)
{
    tsr_huge_pages_free(table->bits, size_of_rows(table));
    tsr_pattern_index_unref(table->index);
    g_free(table);
}

/* Moves to a neighbour that is nearer the goal. Only the two lowest bits of `distance` matter. */
static gboolean step_down(const TsrPatternTable *table, guint *shape, guint *order, guint distance)
{
    const TsrPatternIndex *index = table->index;

    for (guint i = index->first_move[*shape]; i < index->first_move[*shape + 1]; i++) {
        TsrShapeMove move = g_array_index(index->moves, TsrShapeMove, i);
        guint next = tsr_pattern_reorders(index, move.from, move.to)[*order];

        if (!tsr_pattern_is_farther(*tsr_pattern_table_find(table, move.shape, next), next,
                                    distance)) {
            *shape = move.shape;
            *order = next;
            return TRUE;
        }
    }
    return FALSE;
}

guint tsr_pattern_table_measure(const TsrPatternTable *table, const TsrTaquin *board)
{
    TsrPlacing placing = tsr_pattern_place(table->index, board, table->tiles);
    guint shape = tsr_pattern_shape(table->index, placing.slots, (guint)board->hole);
    guint order = placing.order;
    guint low_bits = (*tsr_pattern_table_find(table, shape, order) >> order % CHAR_BIT & 1U) << 1;
    guint steps = 0;

    /* The lowest bit is that of the Manhattan distance. */
    for (guint slots = placing.slots; slots != 0; slots &= slots - 1)
        low_bits ^= (guint)tsr_taquin_distance_from_home(board, __builtin_ctz(slots)) & 1;
    while (step_down(table, &shape, &order, low_bits - steps))
        steps++;
    return steps;
}
