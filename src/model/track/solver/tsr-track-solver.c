/*
 * Rounds of deepening, each with one more move than the last, so that the first solution found is a
 * shortest one. Two things keep them from going on for ever: plans that are out of reach are given
 * up, and a plain breadth-first search of all positions runs beside them.
 *
 * If that takes more than a moment, it is broken off for a tournament to find some solution. If the
 * limits allow, the rounds then begin again, to find a shorter or prove that there is none.
 */
#include "tsr-track-solver.h"

#include "tsr-deepening.h"
#include "tsr-one-hole-bfs.h"
#include "tsr-tournament.h"
#include "tsr-track-bfs.h"

/* The work that the rounds do alone, which settles most boards that have one hole. */
enum { HEAD_START = 100000 };

/* Each needs memory of its own, which the limits leave out so that no answer depends on them. */
enum { MAX_THREADS = 2 };

static void report_bound(const TsrTrackAnswer *answer)
{
    if (answer->budget.job != NULL && answer->bound > 0)
        tsr_job_take_status(answer->budget.job, answer->outcome == TSR_ANSWER_SOLVED
                                                    ? tsr_track_answer_dup_verdict(answer)
                                                    : tsr_track_answer_dup_bound(answer));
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
            tsr_bfs_retrace(bfs, g_array_set_size(answer->moves, 0));
            answer->bound = (int)answer->moves->len;
            return TSR_ANSWER_SOLVED;
        }
    }
    return TSR_ANSWER_UNFINISHED;
}

/* It gets twice the work that the rounds have had, and makes way for them when memory runs short.
 */
static TsrTrackOutcome continue_one_hole_bfs(TsrOneHoleBfs **bfs, guint64 work_of_rounds,
                                             TsrTrackAnswer *answer)
{
    TsrLayerOutcome layer = TSR_LAYER_OPEN;

    while (layer == TSR_LAYER_OPEN && answer->budget.stop == TSR_STOP_NONE &&
           work_of_rounds > HEAD_START && answer->budget.work < 3 * work_of_rounds) {
        layer = tsr_one_hole_bfs_deepen(*bfs, answer->moves);
        answer->positions = tsr_one_hole_bfs_count_positions(*bfs);
        answer->bound = MAX(answer->bound, (int)tsr_one_hole_bfs_get_depth(*bfs));
    }
    if (layer == TSR_LAYER_TOO_LARGE)
        g_clear_pointer(bfs, tsr_one_hole_bfs_free);
    return layer == TSR_LAYER_SOLVED  ? TSR_ANSWER_SOLVED
           : layer == TSR_LAYER_EMPTY ? TSR_ANSWER_ALL_TRIED
                                      : TSR_ANSWER_UNFINISHED;
}

/* Any solution that the answer has already stays, unless a shorter is found. */
static TsrTrackOutcome search(const TsrBoardGraph *graph, TsrTrackAnswer *answer)
{
    g_autoptr(TsrPlanner) planner = tsr_planner_new(graph);
    g_autoptr(TsrDeepening) deepening = tsr_deepening_new(graph, planner, answer);
    g_auto(TsrBfs) bfs = tsr_bfs(graph);
    g_autoptr(TsrOneHoleBfs) one_hole =
        tsr_one_hole_bfs_new(graph, MIN(g_get_num_processors(), MAX_THREADS));
    gboolean has_one_hole = one_hole != NULL;
    guint64 work_of_rounds = 0;

    for (int moves = 0; !tsr_track_answer_is_shortest(answer); moves++) {
        gint64 earlier = (gint64)answer->tries;
        guint64 work_before = answer->budget.work;
        TsrTrackOutcome outcome = TSR_ANSWER_UNFINISHED;

        report_bound(answer);
        if (tsr_deepening_run_round(deepening, moves)) {
            answer->finder = TSR_FOUND_BY_ROUNDS;
            return TSR_ANSWER_SOLVED;
        }
        if (answer->budget.stop != TSR_STOP_NONE)
            break;
        answer->bound = MAX(answer->bound, moves + 1);
        if (tsr_deepening_sift_plans(deepening) == 0 && tsr_planner_is_done(planner))
            return explain_failure(graph, planner, answer->n_plans);

        work_of_rounds += answer->budget.work - work_before;
        if (one_hole != NULL)
            outcome = continue_one_hole_bfs(&one_hole, work_of_rounds, answer);
        else if (!has_one_hole)
            outcome =
                continue_bfs(&bfs, share_for_bfs(earlier, (gint64)answer->tries - earlier), answer);
        if (outcome != TSR_ANSWER_UNFINISHED) {
            answer->finder = TSR_FOUND_BY_BFS;
            return outcome;
        }
    }
    return answer->outcome;
}

/* Each stage has the memory and the work afresh, but the clock runs on. */
static TsrBoardGraph *begin_stage(TsrTrackAnswer *answer, guint megawork)
{
    TsrBudget *budget = &answer->budget;

    budget->limits.megawork = megawork;
    *budget = (TsrBudget){budget->limits, budget->job, budget->started};
    return tsr_board_graph_new(answer->board, budget);
}

static void look_for_shortest(TsrTrackAnswer *answer, guint megawork, gboolean logged)
{
    g_autoptr(TsrBoardGraph) graph = begin_stage(answer, megawork);

    g_clear_pointer(&answer->log, tsr_track_log_free);
    answer->log = logged ? tsr_track_log_new() : NULL;
    answer->tries = answer->positions = 0;
    answer->outcome = search(graph, answer);
}

static gboolean may_go_on(const TsrTrackAnswer *answer)
{
    return tsr_track_answer_is_open(answer) && answer->budget.stop != TSR_STOP_CANCELLED &&
           answer->budget.stop != TSR_STOP_TIME;
}

static void solve(TsrTrackAnswer *answer, TsrLimits limits, gboolean logged)
{
    guint quick = TSR_TRACK_LIMITS_QUICK.megawork;
    gboolean is_quick = limits.megawork > 0 && limits.megawork <= quick;
    guint moment = is_quick ? limits.megawork : quick;

    look_for_shortest(answer, moment, logged);
    if (!may_go_on(answer))
        return;

    TsrStop first_stop = answer->budget.stop;
    g_autoptr(TsrBoardGraph) graph = begin_stage(answer, moment);

    tsr_tournament_run(graph, answer);
    if (!may_go_on(answer))
        return;
    if (!is_quick && first_stop == TSR_STOP_WORK)
        look_for_shortest(answer, limits.megawork, logged);
    else
        answer->budget.stop = first_stop; /* which is why there is no proof */
}

TsrTrackAnswer *tsr_track_solve(const TsrBoard *board, TsrLimits limits, gboolean logged,
                                TsrJob *job)
{
    TsrTrackAnswer *answer = tsr_track_answer_new(board);

    answer->budget = tsr_budget_start(limits, job);
    answer->log = logged ? tsr_track_log_new() : NULL;
    if (!tsr_board_has(board, TSR_PIECE_START))
        answer->outcome = TSR_ANSWER_NO_START;
    else if (!tsr_board_has(board, TSR_PIECE_GOAL))
        answer->outcome = TSR_ANSWER_NO_GOAL;
    else
        solve(answer, limits, logged);
    answer->budget.job = NULL;
    return answer;
}

typedef struct {
    TsrBoard *board;
    TsrLimits limits;
    gboolean logged;
    TsrTrackAnswer *earlier;
} Request;

gpointer tsr_track_request_new(const TsrBoard *board, TsrLimits limits, gboolean logged,
                               TsrTrackAnswer *earlier)
{
    Request request = {tsr_board_copy(board), limits, logged,
                       earlier != NULL ? tsr_track_answer_ref(earlier) : NULL};
    return g_memdup2(&request, sizeof request);
}

static void request_free(gpointer data)
{
    g_free(((Request *)data)->board);
    g_clear_pointer(&((Request *)data)->earlier, tsr_track_answer_unref);
    g_free(data);
}

static gpointer run_solver(gpointer input, TsrJob *job, GError **error)
{
    const Request *request = input;
    TsrTrackAnswer *rest =
        request->earlier != NULL ? tsr_track_answer_follow(request->earlier, request->board) : NULL;

    return rest != NULL ? rest
                        : tsr_track_solve(request->board, request->limits, request->logged, job);
}

const TsrWork TSR_TRACK_SOLVING = {run_solver, request_free, (GDestroyNotify)tsr_track_answer_unref,
                                   .partial = TRUE};
