#include "tsr-plain-ida.h"

#include "taquin/tsr-estimates.h"
#include "taquin/tsr-taquin-game.h"

typedef struct {
    TsrTaquin board;
    TsrCell cells[TSR_TAQUIN_MAX_SLOTS];
    int beside[TSR_TAQUIN_MAX_SLOTS][TSR_N_SIDES];
    GString *keys; /* of the solution, once it is found */
    guint64 nodes_left;
    TsrBudget *budget;
} Ida;

/*
 * Slides the tile in `slot`, and returns what the estimate gains. Only the line that the tile
 * enters or leaves can gain or lose a conflict, and only if that line is its own.
 */
static int slide(Ida *self, int slot)
{
    TsrTaquin *board = &self->board;
    TsrCell from = self->cells[slot];
    TsrCell to = self->cells[board->hole];
    TsrCell home = self->cells[tsr_taquin_home_of(board, board->tiles[slot])];
    gboolean changes_row = from.row != to.row;
    int was_off = ABS(changes_row ? from.row - home.row : from.column - home.column);
    int is_off = ABS(changes_row ? to.row - home.row : to.column - home.column);
    int gain = is_off - was_off;

    if (was_off == 0)
        gain -= tsr_estimate_cost_in_line(board, slot, changes_row);
    int hole = board->hole;
    tsr_taquin_slide(board, slot);
    if (is_off == 0)
        gain += tsr_estimate_cost_in_line(board, hole, changes_row);
    return gain;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the bound */
static gboolean descend(Ida *self, int estimate, int moves_left, int hole_was)
{
    int hole = self->board.hole;

    if (estimate == 0)
        return TRUE;
    for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES && self->nodes_left > 0; side++) {
        int slot = self->beside[hole][side];

        if (slot == TSR_TAQUIN_NO_SLOT || slot == hole_was)
            continue;
        self->nodes_left = tsr_budget_spend(self->budget, 1) ? self->nodes_left - 1 : 0;

        int after = estimate + slide(self, slot);

        if (after < moves_left && descend(self, after, moves_left - 1, hole)) {
            g_string_prepend_c(self->keys, (char)tsr_taquin_key_for_hole(side));
            return TRUE;
        }
        tsr_taquin_slide(&self->board, hole);
    }
    return FALSE;
}

void tsr_plain_ida_prove(TsrTaquinAnswer *answer, guint64 n_nodes, TsrBudget *budget)
{
    g_autoptr(GString) keys = g_string_new(NULL);
    Ida self = {answer->board, .keys = keys, .nodes_left = n_nodes, .budget = budget};
    int estimate = tsr_estimate_with_conflicts(&answer->board);

    for (int slot = 0; slot < tsr_taquin_count_slots(&self.board); slot++) {
        self.cells[slot] = tsr_taquin_cell_of(&self.board, slot);
        for (TsrSide side = 0; side < (TsrSide)TSR_N_SIDES; side++)
            self.beside[slot][side] = tsr_taquin_slot_beside(&self.board, slot, side);
    }
    while (answer->bound < answer->keys->len && self.nodes_left > 0) {
        if (descend(&self, estimate, (int)answer->bound, TSR_TAQUIN_NO_SLOT))
            g_string_assign(answer->keys, keys->str);
        else if (self.nodes_left > 0)
            answer->bound += 2;
    }
    answer->nodes += n_nodes - self.nodes_left;
    if (answer->bound == answer->keys->len)
        answer->outcome = TSR_TAQUIN_SHORTEST;
}
