#include "tsr-track-problem.h"

struct _TsrTrackProblem {
    TsrProblem parent_instance;
    TsrBoard *board;
    TsrBudget unlimited;
    TsrBoardGraph *graph;
    guint64 *start;

    /* Scratch space. */
    TsrPosition position;
    TsrBoard *shown;
};

G_DEFINE_FINAL_TYPE(TsrTrackProblem, tsr_track_problem, TSR_TYPE_PROBLEM)

static TsrPosition *unpack(TsrProblem *problem, const guint64 *state)
{
    tsr_position_unpack(&TSR_TRACK_PROBLEM(problem)->position, state);
    return &TSR_TRACK_PROBLEM(problem)->position;
}

static void list_neighbours(TsrProblem *problem, const guint64 *state, GArray *states)
{
    TsrPosition *position = unpack(problem, state);
    TsrMoveCursor cursor = {0};
    TsrSlotMove move;

    while (tsr_position_next_move(position, &cursor, &move)) {
        tsr_position_flip_key(position, move);
        g_array_append_vals(states, position->key, problem->n_words);
        tsr_position_flip_key(position, move);
    }
}

static gboolean is_goal(TsrProblem *problem, const guint64 *state)
{
    return tsr_position_is_solved(unpack(problem, state));
}

const guint64 *tsr_track_problem_move(TsrProblem *problem, const guint64 *state, TsrSlotMove move)
{
    TsrPosition *position = unpack(problem, state);

    tsr_position_make(position, move);
    return position->key;
}

const TsrBoard *tsr_track_problem_get_start(TsrProblem *problem)
{
    return TSR_TRACK_PROBLEM(problem)->board;
}

const TsrBoard *tsr_track_problem_get_board(TsrProblem *problem, const guint64 *state)
{
    TsrTrackProblem *self = TSR_TRACK_PROBLEM(problem);
    const TsrPosition *position = unpack(problem, state);

    for (int slot = 0; slot < self->graph->n_free; slot++)
        tsr_board_set(self->shown, self->graph->cells[slot], (TsrPiece){position->kinds[slot]});
    return self->shown;
}

/* A state does not know which of its tiles are covered, so if any is, none is named. */
static char *dup_text(TsrProblem *problem, const guint64 *state)
{
    const TsrBoard *board = tsr_track_problem_get_board(problem, state);
    gboolean has_covers = tsr_board_count_hidden(TSR_TRACK_PROBLEM(problem)->board) > 0;
    GString *text = g_string_new(NULL);

    for (int i = 0; i < board->columns * board->rows; i++) {
        if (i > 0)
            g_string_append(text, i % board->columns == 0 ? " / " : " ");
        g_string_append(text, has_covers && board->pieces[i].kind >= TSR_PIECE_HORIZONTAL &&
                                      board->pieces[i].kind <= TSR_PIECE_RANDOM
                                  ? "?"
                                  : tsr_piece_kind_get_token(board->pieces[i].kind));
    }
    return g_string_free(text, FALSE);
}

TsrTrackDiagram *tsr_track_problem_dup_diagram(TsrProblem *problem, const TsrTree *tree, guint node)
{
    const TsrTrackProblem *self = TSR_TRACK_PROBLEM(problem);
    g_autoptr(TsrTrackAnswer) way = tsr_track_answer_new(self->board);

    way->outcome = is_goal(problem, tsr_tree_get_state(tree, node)) ? TSR_ANSWER_SOLVED
                                                                    : TSR_ANSWER_UNFINISHED;
    for (; tsr_tree_get_node(tree, node)->g > 0; node = tsr_tree_get_node(tree, node)->parent) {
        TsrPosition *before =
            unpack(problem, tsr_tree_get_state(tree, tsr_tree_get_node(tree, node)->parent));
        TsrTileMove move = tsr_slot_move_to_tiles(
            tsr_position_find_move(before, tsr_tree_get_state(tree, node)), self->graph);

        g_array_prepend_val(way->moves, move);
    }
    return tsr_track_diagram_of_solution(way, way->moves->len);
}

static void tsr_track_problem_finalize(GObject *object)
{
    TsrTrackProblem *self = TSR_TRACK_PROBLEM(object);

    tsr_position_clear(&self->position);
    tsr_board_graph_free(self->graph);
    g_free(self->start);
    g_free(self->shown);
    g_free(self->board);
    G_OBJECT_CLASS(tsr_track_problem_parent_class)->finalize(object);
}

static void tsr_track_problem_class_init(TsrTrackProblemClass *klass)
{
    TsrProblemClass *problem_class = TSR_PROBLEM_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_track_problem_finalize;
    problem_class->list_neighbours = list_neighbours;
    problem_class->is_goal = is_goal;
    problem_class->dup_text = dup_text;
}

static void tsr_track_problem_init(TsrTrackProblem *self)
{
    self->unlimited = tsr_budget_start((TsrLimits){0}, NULL);
}

TsrProblem *tsr_track_problem_new(const TsrBoard *board)
{
    if (!tsr_board_has(board, TSR_PIECE_START) ||
        board->columns * board->rows > TSR_TRACK_PROBLEM_MAX_CELLS)
        return NULL;

    g_autoptr(TsrTrackProblem) self = g_object_new(TSR_TYPE_TRACK_PROBLEM, NULL);
    TsrProblem *problem = TSR_PROBLEM(self);

    self->board = tsr_board_copy(board);
    self->shown = tsr_board_copy(board);
    for (int i = 0; i < board->columns * board->rows; i++)
        self->shown->pieces[i] = (TsrPiece){board->pieces[i].kind};
    self->graph = tsr_board_graph_new(self->board, &self->unlimited);
    self->position = tsr_position(self->graph);
    problem->n_words = self->position.key_words;
    problem->start = self->start =
        g_memdup2(self->position.key, problem->n_words * sizeof(guint64));
    return self->graph->n_free > 0 ? g_object_ref(problem) : NULL;
}
