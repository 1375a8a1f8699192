#include "tsr-pattern-index.h"

#include "base/tsr-macros.h"

/* Orders */

/* `sequence` names the pattern's tiles, from 0, in reading order. */
static guint16 number_order(const guint8 *sequence, int n_tiles)
{
    guint number = 0;

    /* Each tile's digit says how many of the tiles below it come later. */
    for (int tile = n_tiles - 1; tile > 0; tile--) {
        guint later = 0;

        for (int place = n_tiles - 1; sequence[place] != tile; place--)
            later += sequence[place] < tile;
        number = number * (guint)(tile + 1) + later;
    }
    return (guint16)number;
}

TsrPlacing tsr_pattern_place(const TsrPatternIndex *index, const TsrTaquin *board, guint tiles)
{
    guint8 sequence[TSR_PATTERN_MAX_TILES] = {0};
    guint slots = 0;
    int place = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        guint tile = 1U << board->tiles[slot];

        if (tiles & tile) {
            slots |= 1U << slot;
            sequence[place++] = (guint8)__builtin_popcount(tiles & (tile - 1));
        }
    }
    return (TsrPlacing){(guint16)slots, number_order(sequence, index->n_tiles)};
}

/* Tabulates the swaps of neighbours, for every order that shares the first `fixed` tiles. */
static void tabulate_swaps(TsrPatternIndex *index, guint8 *sequence, guint fixed)
{
    guint n = (guint)index->n_tiles;

    for (guint pick = fixed; pick < n; pick++) {
        TSR_SWAP(guint8, sequence[fixed], sequence[pick]);
        tabulate_swaps(index, sequence, fixed + 1);
        TSR_SWAP(guint8, sequence[fixed], sequence[pick]);
    }
    if (fixed < n)
        return;

    guint16 order = number_order(sequence, index->n_tiles);
    for (guint place = 0; place + 1 < n; place++) {
        TSR_SWAP(guint8, sequence[place], sequence[place + 1]);
        tsr_pattern_reorders(index, place, place + 1)[order] =
            tsr_pattern_reorders(index, place + 1, place)[order] =
                number_order(sequence, index->n_tiles);
        TSR_SWAP(guint8, sequence[place], sequence[place + 1]);
    }
}

/* A longer move is a shorter one and then one place more. */
static void tabulate_move(TsrPatternIndex *index, guint from, guint via, guint to)
{
    const guint16 *shorter = tsr_pattern_reorders(index, from, via);
    const guint16 *last = tsr_pattern_reorders(index, via, to);
    guint16 *orders = tsr_pattern_reorders(index, from, to);

    for (guint order = 0; order < index->n_orders; order++)
        orders[order] = last[shorter[order]];
}

static void tabulate_orders(TsrPatternIndex *index, guint columns)
{
    guint8 sequence[TSR_PATTERN_MAX_TILES] = {0, 1, 2, 3, 4, 5, 6};
    guint n = (guint)index->n_tiles;

    index->n_orders = 1;
    for (guint factor = 2; factor <= n; factor++)
        index->n_orders *= factor;
    index->reorders = g_new0(guint16, (gsize)n * TSR_PATTERN_MAX_TILES * index->n_orders);

    for (guint place = 0; place < n; place++)
        for (guint order = 0; order < index->n_orders; order++)
            tsr_pattern_reorders(index, place, place)[order] = (guint16)order;
    tabulate_swaps(index, sequence, 0);
    for (guint span = 2; span < columns; span++) {
        for (guint low = 0; low + span < n; low++) {
            tabulate_move(index, low, low + span - 1, low + span);
            tabulate_move(index, low + span, low + 1, low);
        }
    }
}

/* Shapes. Sets of slots are bit masks. */

typedef struct {
    guint all;
    guint neighbours[TSR_PATTERN_MAX_SLOTS];
} Grid;

static Grid grid_of(const TsrTaquin *board)
{
    Grid grid = {(1U << tsr_taquin_count_slots(board)) - 1};

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        for (int side = 0; side < TSR_N_SIDES; side++) {
            int beside = tsr_taquin_slot_beside(board, slot, (TsrSide)side);
            if (beside != TSR_TAQUIN_NO_SLOT)
                grid.neighbours[slot] |= 1U << beside;
        }
    }
    return grid;
}

static guint lowest(guint set)
{
    return (guint)__builtin_ctz(set);
}

/* Fills in the layout of `slots`, and adds a shape for each region. */
static void lay_out(TsrPatternIndex *index, const Grid *grid, guint slots, GArray *shapes)
{
    guint64 layout = (guint64)shapes->len << TSR_PATTERN_SHAPE_SHIFT;
    guint empty = grid->all & ~slots;
    guint64 digit = 0;

    for (guint rest = slots; rest != 0; rest &= rest - 1)
        layout |= digit++ << lowest(rest) * TSR_PATTERN_DIGIT_BITS;
    for (digit = 0; empty != 0; digit++) {
        guint region = 0;

        for (guint edge = 1U << lowest(empty); edge != 0;) {
            guint slot = lowest(edge);

            layout |= digit << slot * TSR_PATTERN_DIGIT_BITS;
            region |= 1U << slot;
            edge = (edge | grid->neighbours[slot]) & empty & ~region;
        }
        empty &= ~region;
        g_array_append_vals(shapes, (guint[]){slots, region}, 1);
    }
    index->layouts[slots] = layout;
}

static void list_moves(TsrPatternIndex *index, const Grid *grid, guint slots, guint region)
{
    TsrShapeMove moves[TSR_PATTERN_MAX_TILES * TSR_N_SIDES];
    guint n_moves = 0;

    for (; region != 0; region &= region - 1) {
        guint to = lowest(region);

        for (guint tiles = grid->neighbours[to] & slots; tiles != 0; tiles &= tiles - 1) {
            guint from = lowest(tiles);
            guint after = slots ^ (1U << from | 1U << to);

            moves[n_moves++] = (TsrShapeMove){(guint16)tsr_pattern_shape(index, after, from),
                                              (guint8)tsr_pattern_digit(index, slots, from),
                                              (guint8)tsr_pattern_digit(index, after, to)};
        }
    }
    g_array_append_vals(index->moves, moves, n_moves);
}

/* The next larger number with as many bits set. */
static guint next_set(guint set)
{
    guint carried = set + (set & -set);
    return carried | (set ^ carried) >> (lowest(set) + 2);
}

static void tabulate_shapes(TsrPatternIndex *index, const TsrTaquin *board)
{
    Grid grid = grid_of(board);
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(guint[2])); /* slots, region */

    index->layouts = g_new(guint64, grid.all + 1);
    for (guint slots = (1U << index->n_tiles) - 1; slots <= grid.all; slots = next_set(slots))
        lay_out(index, &grid, slots, shapes);

    index->n_shapes = shapes->len;
    index->first_move = g_new0(guint, shapes->len + 1);
    index->moves = g_array_new(FALSE, FALSE, sizeof(TsrShapeMove));
    for (gsize shape = 0; shape < shapes->len; shape++) {
        const guint *pair = &g_array_index(shapes, guint, 2 * shape);

        list_moves(index, &grid, pair[0], pair[1]);
        index->first_move[shape + 1] = index->moves->len;
    }
}

TsrPatternIndex *tsr_pattern_index_new(const TsrTaquin *board, int n_tiles)
{
    TsrPatternIndex *index = g_atomic_rc_box_new0(TsrPatternIndex);

    index->n_tiles = n_tiles;
    tabulate_orders(index, (guint)board->columns);
    tabulate_shapes(index, board);
    return index;
}

TsrPatternIndex *tsr_pattern_index_ref(TsrPatternIndex *index)
{
    return g_atomic_rc_box_acquire(index);
}

static void index_clear(gpointer data)
{
    TsrPatternIndex *index = data;

    g_free(index->layouts);
    g_free(index->reorders);
    g_free(index->first_move);
    g_array_unref(index->moves);
}

void tsr_pattern_index_unref(TsrPatternIndex *index)
{
    g_atomic_rc_box_release_full(index, index_clear);
}
