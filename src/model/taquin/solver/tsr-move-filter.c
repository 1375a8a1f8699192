/*
 * A breadth-first search from each slot grows a tree of the sequences that are allowed. Each knows
 * its tail: the same sequence without its first move, in a neighbouring tree. A move is not tried
 * if the tail bars it, so any twin that turns up is a new one. The states of the automaton are the
 * sequences that begin such a twin; any other behaves just as its tail does.
 */
#include "tsr-move-filter.h"

#include "search/tsr-state-set.h"
#include "tsr-packed.h"

#define NONE G_MAXUINT32

/* A sequence has the same number as its position has in `positions`. */
typedef struct {
    guint32 next[TSR_N_SIDES];
    guint32 parent;
    guint32 tail;
    guint16 state;
    guint8 hole;
    guint8 length;
    gboolean begins_twin;
} Sequence;

typedef struct {
    const TsrTaquin *board;
    GArray *sequences;
    TsrStateSet positions; /* the tiles, and the slot that the hole set out from */
} Forest;

static Sequence *sequence_at(const Forest *forest, guint32 number)
{
    return &g_array_index(forest->sequences, Sequence, number);
}

/* Returns FALSE if another sequence has led to that position, or the budget has stopped. */
static gboolean add(Forest *forest, const guint64 *key, Sequence sequence)
{
    if (tsr_state_set_add(&forest->positions, key) == NULL ||
        forest->positions.length == forest->sequences->len)
        return FALSE;
    memset(sequence.next, 0xFF, sizeof sequence.next);
    g_array_append_val(forest->sequences, sequence);
    return TRUE;
}

static void extend(Forest *forest, guint32 number, TsrSide side)
{
    Sequence from = *sequence_at(forest, number);
    int slot = tsr_taquin_slot_beside(forest->board, from.hole, side);
    guint32 tail = from.length > 0 ? sequence_at(forest, from.tail)->next[side] : (guint32)slot;

    if (slot == TSR_TAQUIN_NO_SLOT || tail == NONE)
        return;

    const guint64 *before = tsr_state_set_get_key(&forest->positions, number);
    guint64 key[] = {tsr_packed_slide(before[0], (guint)slot, from.hole), before[1]};

    if (add(forest, key,
            (Sequence){.parent = number,
                       .tail = tail,
                       .hole = (guint8)slot,
                       .length = (guint8)(from.length + 1)})) {
        sequence_at(forest, number)->next[side] = forest->sequences->len - 1;
        return;
    }
    for (; !sequence_at(forest, number)->begins_twin; number = sequence_at(forest, number)->parent)
        sequence_at(forest, number)->begins_twin = TRUE;
}

static TsrFilterState *make_automaton(const Forest *forest)
{
    guint n_states = 0;

    for (guint32 i = 0; i < forest->sequences->len; i++) {
        Sequence *sequence = sequence_at(forest, i);

        sequence->state = sequence->begins_twin ? (guint16)n_states++
                                                : sequence_at(forest, sequence->tail)->state;
    }
    g_assert(n_states < TSR_MOVE_BARRED);

    TsrFilterState *states = g_new(TsrFilterState, n_states);
    for (guint32 i = 0; i < forest->sequences->len; i++) {
        const Sequence *sequence = sequence_at(forest, i);

        for (int side = 0; sequence->begins_twin && side < TSR_N_SIDES; side++)
            states[sequence->state][side] = sequence->next[side] == NONE
                                                ? TSR_MOVE_BARRED
                                                : sequence_at(forest, sequence->next[side])->state;
    }
    return states;
}

TsrFilterState *tsr_move_filter_new(const TsrTaquin *board, int longest, TsrBudget *budget)
{
    g_autoptr(GArray) sequences = g_array_new(FALSE, FALSE, sizeof(Sequence));
    Forest forest = {board, sequences, tsr_state_set(2, 0, budget)};

    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        TsrTaquin start = tsr_taquin_goal_of(board);

        tsr_taquin_swap(&start, start.hole, slot);
        add(&forest, (guint64[]){tsr_packed_from(&start), (guint64)slot},
            (Sequence){.hole = (guint8)slot, .begins_twin = TRUE});
    }
    for (guint32 i = 0; i < sequences->len && sequence_at(&forest, i)->length < longest &&
                        tsr_budget_spend(budget, TSR_N_SIDES);
         i++)
        for (int side = 0; side < TSR_N_SIDES; side++)
            extend(&forest, i, (TsrSide)side);
    tsr_state_set_clear(&forest.positions);
    return budget->stop == TSR_STOP_NONE ? make_automaton(&forest) : NULL;
}
