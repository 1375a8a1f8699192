#include "tsr-tangle.h"

#include "tsr-group-table.h"

/* In sixteenths of a move. These were fitted to give short solutions of random 5 by 5 boards. */
enum {
    PER_STEP = 16,
    PER_STEP_AT_BORDER = 2, /* for each border that the tile's home touches */
    PER_SQUARED_STEP = 3,
    PER_STRAIGHT_STEP = 4, /* a tile that can zigzag needs less help from the hole */
    FOR_BEING_ASTRAY = -8,
    PER_MOVE_OF_PAIR = 18,
    PER_MOVE_OF_THREE = 6,
};

/* A tile is in at most 10 pairs, 12 bent threes and 6 straight ones. */
enum { MAX_GROUPS_OF_TILE = 28 };

/* A group's table, as one of its tiles reads it. In a pair, the second partner has a stride of 0.
 */
typedef struct {
    const guint8 *excess;
    int stride;
    int partners[2];
    int partner_strides[2];
    int weight;
} Membership;

struct TsrTangle {
    TsrTaquin board;
    int alone[TSR_TAQUIN_MAX_SLOTS][TSR_TAQUIN_MAX_SLOTS]; /* by tile and slot */
    Membership groups[TSR_TAQUIN_MAX_SLOTS][MAX_GROUPS_OF_TILE];
    int n_groups[TSR_TAQUIN_MAX_SLOTS];
    GPtrArray *tables;
};

static int score_alone(const TsrTaquin *board, int tile, int slot)
{
    TsrCell home = tsr_taquin_cell_of(board, tile);
    TsrCell cell = tsr_taquin_cell_of(board, slot);
    int across = ABS(cell.column - home.column);
    int down = ABS(cell.row - home.row);
    int steps = across + down;
    int borders = 0;

    if (tile == slot || tile == tsr_taquin_home_of(board, 0))
        return 0;
    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++)
        borders += tsr_taquin_slot_beside(board, tile, side) == TSR_TAQUIN_NO_SLOT ? 1 : 0;
    return steps * (PER_STEP + borders * PER_STEP_AT_BORDER + steps * PER_SQUARED_STEP) +
           ABS(across - down) * PER_STRAIGHT_STEP + FOR_BEING_ASTRAY;
}

/* Does nothing if one of the cells is off the board, or is the hole's home. */
static void add_group(TsrTangle *self, const TsrCell *cells, int n_tiles)
{
    int n_slots = tsr_taquin_count_slots(&self->board);
    int strides[] = {1, n_slots, n_tiles == 3 ? n_slots * n_slots : 0};
    TsrGroup group = {n_tiles};

    for (int i = 0; i < n_tiles; i++) {
        group.homes[i] = tsr_taquin_slot_at(&self->board, cells[i]);
        if (group.homes[i] == TSR_TAQUIN_NO_SLOT ||
            group.homes[i] == tsr_taquin_home_of(&self->board, 0))
            return;
    }

    guint8 *excess = tsr_group_table_new(&self->board, &group);

    g_ptr_array_add(self->tables, excess);
    for (int i = 0; i < n_tiles; i++) {
        int tile = group.homes[i];
        int one = (i + 1) % 3;
        int other = (i + 2) % 3;

        self->groups[tile][self->n_groups[tile]++] =
            (Membership){excess,
                         strides[i],
                         {group.homes[one], group.homes[other]},
                         {strides[one], strides[other]},
                         n_tiles == 2 ? PER_MOVE_OF_PAIR : PER_MOVE_OF_THREE};
    }
}

static void add_groups_around(TsrTangle *self, TsrCell home)
{
    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++) {
        TsrCell next = tsr_cell_beside(home, side);
        TsrCell around = tsr_cell_beside(home, (side + 1) % TSR_N_SIDES);

        add_group(self, (TsrCell[]){home, next, around}, 3);
        if (side != TSR_SIDE_RIGHT && side != TSR_SIDE_DOWN)
            continue;
        add_group(self, (TsrCell[]){home, next, tsr_cell_beside(next, side)}, 3);

        /* The threes have neighbours in them already. */
        for (int steps = 2; steps < TSR_TAQUIN_MAX_SIDE; steps++) {
            next = tsr_cell_beside(next, side);
            add_group(self, (TsrCell[]){home, next}, 2);
        }
    }
}

TsrTangle *tsr_tangle_new(const TsrTaquin *board, TsrBudget *budget)
{
    g_autoptr(TsrTangle) self = g_new0(TsrTangle, 1);
    int n_slots = tsr_taquin_count_slots(board);

    self->board = *board;
    self->tables = g_ptr_array_new_with_free_func(g_free);
    for (int tile = 0; tile < n_slots; tile++) {
        if (!tsr_budget_look(budget))
            return NULL;
        for (int slot = 0; slot < n_slots; slot++)
            self->alone[tile][slot] = score_alone(board, tile, slot);
        add_groups_around(self, tsr_taquin_cell_of(board, tile));
    }
    return g_steal_pointer(&self);
}

void tsr_tangle_free(TsrTangle *self)
{
    g_ptr_array_unref(self->tables);
    g_free(self);
}

/* The entries for the partners' slots, of which the tile's own slot picks one. */
static const guint8 *find_entries(const Membership *group, const guint8 *slots)
{
    int index = slots[group->partners[0]] * group->partner_strides[0] +
                slots[group->partners[1]] * group->partner_strides[1];
    return group->excess + index;
}

int tsr_tangle_score(const TsrTangle *self, const guint8 *slots)
{
    int score = 0;

    for (int tile = 0; tile < tsr_taquin_count_slots(&self->board); tile++) {
        score += self->alone[tile][slots[tile]];
        for (int i = 0; i < self->n_groups[tile]; i++) {
            const Membership *group = &self->groups[tile][i];

            if (group->stride == 1) /* so that each group counts once */
                score += group->weight * find_entries(group, slots)[slots[tile]];
        }
    }
    return score;
}

int tsr_tangle_score_move(const TsrTangle *self, const guint8 *slots, int tile, int to)
{
    gsize from = slots[tile];
    int gain = self->alone[tile][to] - self->alone[tile][from];

    for (int i = 0; i < self->n_groups[tile]; i++) {
        const Membership *group = &self->groups[tile][i];
        const guint8 *entries = find_entries(group, slots);
        gsize stride = (gsize)group->stride;

        gain += group->weight * (entries[(gsize)to * stride] - entries[from * stride]);
    }
    return gain;
}
