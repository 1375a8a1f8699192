/*
 * The table is filled by a breadth-first search from the goal that handles 24 states in each word.
 *
 * Each shape has a row of bits: its orders that have been reached. To go one move deeper, the rows
 * of its neighbours are ORed into it, rearranged if the move changes the order. No queue is needed.
 * A move takes one tile to a square of the other colour, as on a chessboard, so half of the shapes
 * are only read at any one depth and the others only written.
 */
#include "tsr-pattern-table.h"

#include <sys/mman.h>

enum {
    BYTES_IN_USE = 3,
    BITS_IN_USE = BYTES_IN_USE * CHAR_BIT,
    BYTE_VALUES = 256,
    MOST_WORDS = 212, /* in a row */
    CACHE_LINE = 64,
    LOOK_AHEAD = 4,
};

typedef guint32 Words __attribute__((vector_size(TSR_PATTERN_WORDS_AT_ONCE * sizeof(guint32))));

/* One rearrangement of the bits of a word, as the bits that each value of each byte turns into. */
typedef guint32 Shuffle[BYTES_IN_USE][BYTE_VALUES];

typedef struct {
    guint8 from;
    guint8 to;
    guint16 shuffle; /* where it starts among the shuffles, in words */
} WordMove;

/* What a move does to a row. The words that keep their bits in place, which most do, come first. */
typedef struct {
    WordMove words[MOST_WORDS];
    guint n_plain;
} RowMove;

/* A row that has just grown, and the move to it from a shape that it may add to. */
typedef struct {
    TsrShapeMove move;
    guint shape;
} Task;

typedef struct {
    Words full_row[MOST_WORDS / TSR_PATTERN_WORDS_AT_ONCE];
    Words arrivals[MOST_WORDS / TSR_PATTERN_WORDS_AT_ONCE];
    TsrPatternTable *table;
    guint n_words;
    guint n_used; /* the rest are padding */
    guint32 *reached;
    guint8 *grew_at; /* for each shape, 1 more than the last depth that added to it */
    guint8 *complete;
    Task *tasks;
    RowMove row_moves[TSR_PATTERN_MAX_TILES][TSR_PATTERN_MAX_TILES];
    Shuffle shuffles[BITS_IN_USE]; /* each named for what it makes of bit 0 */
} Builder;

static gsize size_of_rows(const TsrPatternIndex *index)
{
    return (gsize)index->n_shapes * index->n_bits / CHAR_BIT;
}

/* Straight from the system, which has zeroed them, and in huge pages if it has those. */
static guint32 *new_rows(const TsrPatternIndex *index)
{
    void *rows =
        mmap(NULL, size_of_rows(index), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (rows == MAP_FAILED)
        g_error("no memory for a pattern table");
#ifdef MADV_HUGEPAGE
    madvise(rows, size_of_rows(index), MADV_HUGEPAGE);
#endif
    return rows;
}

static void learn_shuffle(Shuffle shuffle, const guint16 *orders)
{
    for (guint byte = 0; byte < BYTES_IN_USE; byte++)
        for (guint value = 1; value < BYTE_VALUES; value++)
            shuffle[byte][value] =
                shuffle[byte][value & (value - 1)] |
                1U << orders[byte * CHAR_BIT + (guint)__builtin_ctz(value)] % TSR_PATTERN_WORD_BITS;
}

/* What becomes of a word's first order settles what becomes of the rest. */
static void learn_move(Builder *builder, guint from, guint to)
{
    const guint16 *orders = tsr_pattern_reorders(builder->table->index, from, to);
    RowMove *row = &builder->row_moves[from][to];
    guint last = builder->n_used;

    for (guint word = 0; word < builder->n_used; word++, orders += TSR_PATTERN_WORD_BITS) {
        guint bit = orders[0] % TSR_PATTERN_WORD_BITS;

        row->words[bit == 0 ? row->n_plain++ : --last] =
            (WordMove){(guint8)word, (guint8)(orders[0] / TSR_PATTERN_WORD_BITS),
                       (guint16)(bit * BYTES_IN_USE * BYTE_VALUES)};
        if (builder->shuffles[bit][0][1] == 0)
            learn_shuffle(builder->shuffles[bit], orders);
    }
}

static Builder *builder_new(TsrPatternTable *table, int columns)
{
    const TsrPatternIndex *index = table->index;
    Builder *builder = g_new0(Builder, 1);
    guint n_orders = 1;

    for (int n = 2; n <= index->n_tiles; n++)
        n_orders *= (guint)n;
    builder->table = table;
    builder->n_words = index->n_bits / TSR_PATTERN_WORD_BITS;
    builder->n_used = MAX(n_orders / BITS_IN_USE, 1);
    builder->reached = new_rows(index);
    builder->grew_at = g_new0(guint8, index->n_shapes);
    builder->complete = g_new0(guint8, index->n_shapes);
    builder->tasks = g_new0(Task, index->moves->len + LOOK_AHEAD);
    for (guint word = 0; word < builder->n_used; word++)
        ((guint32 *)builder->full_row)[word] = (1U << MIN(n_orders, BITS_IN_USE)) - 1;
    for (int from = 0; from < index->n_tiles; from++)
        for (int to = 0; to < index->n_tiles; to++)
            if (from != to && ABS(from - to) < columns)
                learn_move(builder, (guint)from, (guint)to);
    return builder;
}

static void builder_free(Builder *builder)
{
    munmap(builder->reached, size_of_rows(builder->table->index));
    g_free(builder->grew_at);
    g_free(builder->complete);
    g_free(builder->tasks);
    g_free(builder);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Builder, builder_free)

static guint32 *row_of(const Builder *builder, guint32 *rows, guint shape)
{
    return rows + (gsize)shape * builder->n_words;
}

static void prefetch_row(const Builder *builder, guint32 *rows, guint shape)
{
    const guint32 *row = row_of(builder, rows, shape);

    for (guint word = 0; word < builder->n_words; word += CACHE_LINE / sizeof *row)
        __builtin_prefetch(row + word);
    __builtin_prefetch(row + builder->n_words - 1);
}

/* Adds to the arrivals the orders that come by making `move` backwards. */
static void gather(Builder *builder, TsrShapeMove move)
{
    const guint32 *restrict source = row_of(builder, builder->reached, move.shape);
    guint32 *restrict arrivals = (guint32 *)builder->arrivals;
    const RowMove *row = &builder->row_moves[move.to][move.from];
    const WordMove *word = row->words;

    if (move.from == move.to) {
#pragma GCC unroll 4
        for (gsize i = 0, n = builder->n_words / TSR_PATTERN_WORDS_AT_ONCE; i < n; i++)
            ((Words *)arrivals)[i] |= ((const Words *)source)[i];
        return;
    }
#pragma GCC unroll 4
    for (const WordMove *end = row->words + row->n_plain; word < end; word++)
        arrivals[word->to] |= source[word->from];
#pragma GCC unroll 2
    for (const WordMove *end = row->words + builder->n_used; word < end; word++) {
        const Shuffle *shuffle =
            (const Shuffle *)((const guint32 *)builder->shuffles + word->shuffle);
        gsize bits = source[word->from];

        arrivals[word->to] |= (*shuffle)[0][(guint8)bits] |
                              (*shuffle)[1][(guint8)(bits >> CHAR_BIT)] |
                              (*shuffle)[2][bits >> 2 * CHAR_BIT];
    }
}

static gboolean has_any(Words words)
{
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

/* Enters the arrivals that are new as being at `depth`, and clears them all. */
static void settle(Builder *builder, guint shape, guint depth)
{
    Words *restrict reached = (Words *)row_of(builder, builder->reached, shape);
    Words *restrict bits = (Words *)row_of(builder, builder->table->bits, shape);
    Words any_new = {0};
    Words any_missing = {0};

    for (gsize i = 0, n = builder->n_words / TSR_PATTERN_WORDS_AT_ONCE; i < n; i++) {
        Words fresh = builder->arrivals[i] & ~reached[i];

        reached[i] |= fresh;
        if (depth & 2)
            bits[i] |= fresh;
        any_new |= fresh;
        any_missing |= reached[i] ^ builder->full_row[i];
        builder->arrivals[i] = (Words){0};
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
static gboolean deepen(Builder *builder, guint depth, TsrMeter *meter)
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
        if (!tsr_meter_spend(meter, builder->n_words))
            return FALSE;
    }
    return n_tasks > 0;
}

TsrPatternTable *tsr_pattern_table_new(TsrPatternIndex *index, const TsrTaquin *goal, guint tiles,
                                       TsrMeter *meter)
{
    g_autoptr(TsrPatternTable) table = g_new(TsrPatternTable, 1);
    *table = (TsrPatternTable){tsr_pattern_index_ref(index), new_rows(index), tiles};

    g_autoptr(Builder) builder = builder_new(table, goal->columns);
    TsrPlacing home = tsr_pattern_place(index, goal, tiles);
    guint shape = tsr_pattern_shape(index, home.slots, (guint)goal->hole);

    row_of(builder, builder->reached, shape)[home.order / TSR_PATTERN_WORD_BITS] =
        1U << home.order % TSR_PATTERN_WORD_BITS;
    builder->grew_at[shape] = 1;

    guint depth = 1;
    while (deepen(builder, depth, meter))
        depth++;
    return meter->stop == TSR_STOP_NONE ? g_steal_pointer(&table) : NULL;
}

void tsr_pattern_table_free(TsrPatternTable *table)
{
    munmap(table->bits, size_of_rows(table->index));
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
    guint32 word = *tsr_pattern_table_find(table, shape, order);
    guint low_bits = (word >> order % TSR_PATTERN_WORD_BITS & 1) << 1;
    guint steps = 0;

    /* The lowest bit is that of the Manhattan distance. */
    for (guint slots = placing.slots; slots != 0; slots &= slots - 1)
        low_bits ^= (guint)tsr_taquin_distance_from_home(board, __builtin_ctz(slots)) & 1;
    while (step_down(table, &shape, &order, low_bits - steps))
        steps++;
    return steps;
}
