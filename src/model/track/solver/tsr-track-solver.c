/*
 * Rounds of deepening, each with one more move than the last, so that the first solution found is a
 * shortest one. Two things keep them from going on for ever: plans that are out of reach are given
 * up, and a plain breadth-first search of all positions runs beside them.
 */
#include "tsr-track-solver.h"

#include "tsr-deepening.h"
#include "tsr-track-bfs.h"

static void report_bound(const TsrTrackAnswer *answer)
{
    if (answer->budget.job != NULL && answer->bound > 0)
        tsr_job_take_status(answer->budget.job, tsr_track_answer_dup_bound(answer));
}

static TsrTrackOutcome explain_failure(const TsrBoardGraph *graph, const TsrPlanner *planner,
                                       guint n_plans)
{
    if (n_plans > 0)
        return TSR_ANSWER_OUT_OF_REACH;
    if (graph->n_free == graph->holes && !graph->has_stock)
        return TSR_ANSWER_NO_MOVE;
    return tsr_planner_has_way(planner) ? TSR_ANSWER_NO_TILES : TSR_ANSWER_NO_WAY;
}

/*
 * Returns how many positions the breadth-first search may visit after a round: none while rounds
 * grow by half or more, and more as they come to repeat each other.
 */
static gint64 share_for_bfs(gint64 earlier_tries, gint64 latest_tries)
{
    return MIN(earlier_tries - 2 * latest_tries, 2 * latest_tries);
}

static TsrTrackOutcome continue_bfs(TsrBfs *bfs, gint64 n_positions, TsrTrackAnswer *answer)
{
    for (gint64 i = 0; i < n_positions; i++) {
        if (!tsr_bfs_next(bfs))
            return answer->budget.stop == TSR_STOP_NONE ? TSR_ANSWER_ALL_TRIED
                                                        : TSR_ANSWER_UNFINISHED;
        answer->positions++;
        if (tsr_position_is_solved(&bfs->position)) {
            tsr_bfs_retrace(bfs, answer->moves);
            answer->bound = (int)answer->moves->len;
            return TSR_ANSWER_SOLVED;
        }
    }
    return TSR_ANSWER_UNFINISHED;
}

static TsrTrackOutcome search(const TsrBoardGraph *graph, TsrTrackAnswer *answer)
{
    g_autoptr(TsrPlanner) planner = tsr_planner_new(graph);
    g_autoptr(TsrDeepening) deepening = tsr_deepening_new(graph, planner, answer);
    g_auto(TsrBfs) bfs = tsr_bfs(graph);
    TsrTrackOutcome outcome = TSR_ANSWER_UNFINISHED;

    while (outcome == TSR_ANSWER_UNFINISHED) {
        gint64 earlier = (gint64)answer->tries;

        report_bound(answer);
        if (tsr_deepening_run_round(deepening, answer->bound))
            return TSR_ANSWER_SOLVED;
        if (answer->budget.stop != TSR_STOP_NONE)
            return TSR_ANSWER_UNFINISHED;
        answer->bound++;
        if (tsr_deepening_sift_plans(deepening) == 0 && tsr_planner_is_done(planner))
            return explain_failure(graph, planner, answer->n_plans);

        outcome =
            continue_bfs(&bfs, share_for_bfs(earlier, (gint64)answer->tries - earlier), answer);
    }
    answer->by_bfs = TRUE;
    return outcome;
}

TsrTrackAnswer *tsr_track_solve(const TsrBoard *board, TsrLimits limits, gboolean logged,
                                TsrJob *job)
{
    TsrTrackAnswer *answer = tsr_track_answer_new(board);

    answer->budget = tsr_budget_start(limits, job);
    answer->log = logged ? tsr_track_log_new() : NULL;
    if (!tsr_board_has(board, TSR_PIECE_START)) {
        answer->outcome = TSR_ANSWER_NO_START;
    } else if (!tsr_board_has(board, TSR_PIECE_GOAL)) {
        answer->outcome = TSR_ANSWER_NO_GOAL;
    } else {
        g_autoptr(TsrBoardGraph) graph = tsr_board_graph_new(answer->board, &answer->budget);
        answer->outcome = search(graph, answer);
    }
    answer->budget.job = NULL;
    return answer;
}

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

static void request_free(gpointer data)
{
    g_free(((Request *)data)->board);
    g_free(data);
}

static gpointer run_solver(gpointer input, TsrJob *job, GError **error)
{
    const Request *request = input;
    return tsr_track_solve(request->board, request->limits, request->logged, job);
}

const TsrWork TSR_TRACK_SOLVING = {run_solver, request_free, (GDestroyNotify)tsr_track_answer_unref,
                                   .partial = TRUE};
