#include "tsr-taquin.h"

#include "base/tsr-bits.h"
#include "base/tsr-macros.h"

TsrTaquin tsr_taquin_classic(void)
{
    static const guint8 TILES[] = {0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3};
    TsrTaquin board = tsr_taquin_solved(4, 4, TSR_GOAL_HOLE_FIRST);

    tsr_taquin_set_tiles(&board, TILES);
    return board;
}

/* Walks straight on, and turns right at the border or at a slot that has its tile already. */
static void lay_spiral(TsrTaquin *board)
{
    TsrSide heading = TSR_SIDE_RIGHT;
    int slot = 0;

    for (int tile = 1; tile < tsr_taquin_count_slots(board); tile++) {
        int ahead = tsr_taquin_slot_beside(board, slot, heading);

        board->tiles[slot] = (guint8)tile;
        if (ahead == TSR_TAQUIN_NO_SLOT || board->tiles[ahead] != 0)
            heading = (TsrSide)((heading + 1) % TSR_N_SIDES);
        slot = tsr_taquin_slot_beside(board, slot, heading);
    }
}

TsrTaquin tsr_taquin_solved(int columns, int rows, TsrGoalKind kind)
{
    TsrTaquin board = {columns, rows};

    if (kind == TSR_GOAL_SPIRAL)
        lay_spiral(&board);
    else
        for (int tile = 1; tile < tsr_taquin_count_slots(&board); tile++)
            board.tiles[kind == TSR_GOAL_HOLE_FIRST ? tile : tile - 1] = (guint8)tile;
    board.hole = tsr_taquin_find(&board, 0);
    tsr_taquin_set_goal(&board, board.tiles);
    return board;
}

TsrTaquin tsr_taquin_goal_of(const TsrTaquin *board)
{
    TsrTaquin goal = *board;

    for (int tile = 0; tile < tsr_taquin_count_slots(board); tile++)
        goal.tiles[board->homes[tile]] = (guint8)tile;
    goal.hole = board->homes[0];
    return goal;
}

TsrGoalKind tsr_taquin_get_goal_kind(const TsrTaquin *board)
{
    TsrTaquin goal = tsr_taquin_goal_of(board);

    for (int kind = 0; kind < TSR_GOAL_OTHER; kind++) {
        TsrTaquin named = tsr_taquin_solved(board->columns, board->rows, (TsrGoalKind)kind);

        if (tsr_taquin_equal(&goal, &named))
            return (TsrGoalKind)kind;
    }
    return TSR_GOAL_OTHER;
}

void tsr_taquin_set_goal(TsrTaquin *board, const guint8 *tiles)
{
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        board->homes[tiles[slot]] = (guint8)slot;
}

int tsr_taquin_find(const TsrTaquin *board, int tile)
{
    const guint8 *found = memchr(board->tiles, tile, (gsize)tsr_taquin_count_slots(board));
    return found != NULL ? (int)(found - board->tiles) : TSR_TAQUIN_NO_SLOT;
}

gboolean tsr_taquin_equal(const TsrTaquin *a, const TsrTaquin *b)
{
    gsize n_slots = (gsize)tsr_taquin_count_slots(a);

    return a->columns == b->columns && a->rows == b->rows &&
           memcmp(a->tiles, b->tiles, n_slots) == 0 && memcmp(a->homes, b->homes, n_slots) == 0;
}

TsrCell tsr_taquin_cell_of(const TsrTaquin *board, int slot)
{
    return (TsrCell){slot % board->columns, slot / board->columns};
}

int tsr_taquin_slot_at(const TsrTaquin *board, TsrCell cell)
{
    if (cell.column < 0 || cell.column >= board->columns || cell.row < 0 || cell.row >= board->rows)
        return TSR_TAQUIN_NO_SLOT;
    return cell.row * board->columns + cell.column;
}

int tsr_taquin_slot_beside(const TsrTaquin *board, int slot, TsrSide side)
{
    return tsr_taquin_slot_at(board, tsr_cell_beside(tsr_taquin_cell_of(board, slot), side));
}

int tsr_taquin_slot_beside_hole(const TsrTaquin *board, TsrSide side)
{
    return tsr_taquin_slot_beside(board, board->hole, side);
}

void tsr_taquin_slide(TsrTaquin *board, int slot)
{
    board->tiles[board->hole] = board->tiles[slot];
    board->tiles[slot] = 0;
    board->hole = slot;
}

void tsr_taquin_swap(TsrTaquin *board, int slot, int other)
{
    TSR_SWAP(guint8, board->tiles[slot], board->tiles[other]);
    board->hole = tsr_taquin_find(board, 0);
}

int tsr_taquin_distance_from_home(const TsrTaquin *board, int slot)
{
    TsrCell cell = tsr_taquin_cell_of(board, slot);
    TsrCell home = tsr_taquin_cell_of(board, tsr_taquin_home_of(board, board->tiles[slot]));

    return tsr_cell_distance(cell, home);
}

int tsr_taquin_count_misplaced(const TsrTaquin *board)
{
    int misplaced = 0;

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++)
        if (slot != board->hole && tsr_taquin_home_of(board, board->tiles[slot]) != slot)
            misplaced++;
    return misplaced;
}

guint64 tsr_taquin_find_inversions(const TsrTaquin *board, int slot)
{
    guint64 slots = 0;

    for (int later = slot + 1; later < tsr_taquin_count_slots(board); later++)
        if (tsr_taquin_home_of(board, board->tiles[later]) <
            tsr_taquin_home_of(board, board->tiles[slot]))
            slots |= tsr_bit(later);
    return slots;
}

int tsr_taquin_count_inversions(const TsrTaquin *board, int n_slots)
{
    int pairs = 0;

    for (int slot = 0; slot < n_slots; slot++)
        pairs += __builtin_popcountll(tsr_taquin_find_inversions(board, slot));
    return pairs;
}

/*
 * A move swaps the hole with a tile, which changes the number of pairs in the wrong order by an
 * odd amount, and it changes the hole's distance from home by one. So the sum of the two is even
 * for ever or odd for ever. At the goal it is 0, and every even position can get there.
 */
int tsr_taquin_get_parity_sum(const TsrTaquin *board)
{
    return tsr_taquin_count_inversions(board, tsr_taquin_count_slots(board)) +
           tsr_taquin_distance_from_home(board, board->hole);
}

gboolean tsr_taquin_is_solvable(const TsrTaquin *board)
{
    return tsr_taquin_get_parity_sum(board) % 2 == 0;
}

TsrTaquinKey tsr_taquin_get_key(const TsrTaquin *board)
{
    TsrTaquinKey key = {{0}};

    memcpy(key.words, board->tiles, (gsize)tsr_taquin_count_slots(board));
    return key;
}

guint tsr_taquin_count_key_words(const TsrTaquin *board)
{
    return (guint)tsr_bits_count_words(tsr_taquin_count_slots(board) * CHAR_BIT);
}

void tsr_taquin_set_tiles(TsrTaquin *board, gconstpointer tiles)
{
    memcpy(board->tiles, tiles, (gsize)tsr_taquin_count_slots(board));
    board->hole = tsr_taquin_find(board, 0);
}

char *tsr_taquin_dup_rows(const TsrTaquin *board, const char *between)
{
    GString *text = g_string_new(NULL);

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        if (slot > 0)
            g_string_append(text, slot % board->columns == 0 ? between : " ");
        g_string_append_printf(text, "%d", board->tiles[slot]);
    }
    return g_string_free(text, FALSE);
}

gboolean tsr_taquin_is_one_slide(TsrTaquin from, const TsrTaquin *to)
{
    for (int side = 0; side < TSR_N_SIDES; side++) {
        if (tsr_taquin_slot_beside_hole(&from, (TsrSide)side) == to->hole) {
            tsr_taquin_slide(&from, to->hole);
            return tsr_taquin_equal(&from, to);
        }
    }
    return FALSE;
}
