/* The solver as work for a job. */
#include "tsr-track-solver.h"

typedef struct {
    TsrBoard *board;
    TsrLimits limits;
    gboolean logged;
} Request;

gpointer tsr_track_request_new(const TsrBoard *board, TsrLimits limits, gboolean logged)
{
    Request request = {tsr_board_copy(board), limits, logged};
    return g_memdup2(&request, sizeof request);
}

static void question_free(gpointer data)
{
    g_free(((Request *)data)->board);
    g_free(data);
}

static gpointer answer_question(gpointer input, TsrJob *job, GError **error)
{
    const Request *request = input;
    return tsr_track_solve(request->board, request->limits, request->logged, job);
}

const TsrWork TSR_TRACK_SOLVING = {answer_question, question_free,
                                   (GDestroyNotify)tsr_track_answer_unref, .partial = TRUE};
