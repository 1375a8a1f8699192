#include "tsr-group-table.h"

#include "base/tsr-bits.h"

typedef struct {
    guint64 region; /* where the hole can go without moving one of the tiles */
    int index;
    guint8 slots[3];
    guint8 excess;
} Placing;

/* A breadth-first search from the goal. */
typedef struct {
    const TsrGroup *group;
    int columns;
    guint64 all;
    guint64 not_leftmost;
    guint64 not_rightmost;
    guint64 neighbours[TSR_TAQUIN_MAX_SLOTS];
    int strides[3];
    int distances[3][TSR_TAQUIN_MAX_SLOTS];

    guint8 *table;
    guint64 *reached; /* for each entry, the slots in which the hole has been seen */
    Placing *queue;
    int n_queued;
} Builder;

/* Three tiles can cut the other slots into no more regions than this. */
enum { MAX_REGIONS = 3 };

static guint64 spread(const Builder *self, guint64 slots)
{
    return (slots | (slots & self->not_leftmost) >> 1 | (slots & self->not_rightmost) << 1 |
            slots >> self->columns | slots << self->columns) &
           self->all;
}

static void reach(Builder *self, Placing placing, int hole)
{
    guint64 vacant = self->all;

    for (int i = 0; i < self->group->n_tiles; i++)
        vacant &= ~tsr_bit(placing.slots[i]);
    placing.region = tsr_bit(hole);
    for (guint64 before = 0; placing.region != before && placing.region != vacant;) {
        before = placing.region;
        placing.region = spread(self, before) & vacant;
    }
    if (self->reached[placing.index] == 0)
        self->table[placing.index] = placing.excess;
    self->reached[placing.index] |= placing.region;
    self->queue[self->n_queued++] = placing;
}

static void move_tile(Builder *self, const Placing *placing, int tile)
{
    int from = placing->slots[tile];

    for (guint64 ways = self->neighbours[from] & placing->region; ways != 0; ways &= ways - 1) {
        int to = __builtin_ctzll(ways);
        int index = placing->index + (to - from) * self->strides[tile];

        if ((self->reached[index] & tsr_bit(from)) != 0)
            continue;

        Placing next = *placing;

        next.index = index;
        next.slots[tile] = (guint8)to;
        next.excess += self->distances[tile][to] < self->distances[tile][from] ? 2 : 0;
        reach(self, next, from);
    }
}

static void map_board(Builder *self, const TsrTaquin *board)
{
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrCell cell = tsr_taquin_cell_of(board, slot);

        self->all |= tsr_bit(slot);
        self->not_leftmost |= cell.column > 0 ? tsr_bit(slot) : 0;
        self->not_rightmost |= cell.column < board->columns - 1 ? tsr_bit(slot) : 0;
        for (int i = 0; i < self->group->n_tiles; i++) {
            TsrCell home = tsr_taquin_cell_of(board, self->group->homes[i]);

            self->distances[i][slot] = tsr_cell_distance(cell, home);
        }
    }
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        self->neighbours[slot] = spread(self, tsr_bit(slot));
}

guint8 *tsr_group_table_new(const TsrTaquin *board, const TsrGroup *group)
{
    Builder self = {group, board->columns};
    Placing goal = {0};
    int size = 1;

    map_board(&self, board);
    for (int i = 0; i < group->n_tiles; i++) {
        goal.slots[i] = (guint8)group->homes[i];
        goal.index += group->homes[i] * size;
        self.strides[i] = size;
        size *= tsr_taquin_count_slots(board);
    }
    self.table = g_new0(guint8, (gsize)size);
    self.reached = g_new0(guint64, (gsize)size);
    self.queue = g_new(Placing, (gsize)size * MAX_REGIONS);

    reach(&self, goal, tsr_taquin_home_of(board, 0));
    for (int i = 0; i < self.n_queued; i++)
        for (int tile = 0; tile < group->n_tiles; tile++)
            move_tile(&self, &self.queue[i], tile);
    g_free(self.reached);
    g_free(self.queue);
    return self.table;
}
