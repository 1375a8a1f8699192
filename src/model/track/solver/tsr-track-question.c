/* The solver as work for a job. */
#include "tsr-track-solver.h"

typedef struct {
    TsrBoard *board;
    TsrLimits limits;
    gboolean logged;
} Question;

gpointer tsr_track_question_new(const TsrBoard *board, TsrLimits limits, gboolean logged)
{
    Question question = {tsr_board_copy(board), limits, logged};
    return g_memdup2(&question, sizeof question);
}

static void question_free(gpointer data)
{
    g_free(((Question *)data)->board);
    g_free(data);
}

static gpointer answer_question(gpointer input, TsrJob *job, GError **error)
{
    const Question *question = input;
    return tsr_track_solve(question->board, question->limits, question->logged, job);
}

const TsrWork TSR_TRACK_SOLVING = {answer_question, question_free,
                                   (GDestroyNotify)tsr_track_answer_unref, .partial = TRUE};
