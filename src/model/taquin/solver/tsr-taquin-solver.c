#include "tsr-taquin-solver.h"

#include "taquin/tsr-taquin-game.h"
#include "tsr-corner.h"
#include "tsr-large-solver.h"
#include "tsr-round.h"

/* After a smaller round than this, the next is over before another thread could start. */
enum { NODES_WORTH_SHARING = 5000 };

static void take_solution(TsrTaquinAnswer *answer, const TsrRound *round)
{
    for (guint i = 0; i < answer->bound; i++) {
        TsrSide side = tsr_corner_mirror_side(&answer->board, round->path[i]);

        g_string_append_c(answer->keys, (char)tsr_taquin_key_for_hole(side));
    }
    answer->outcome = TSR_TAQUIN_SHORTEST;
}

static void deepen(TsrTaquinSolver *solver, TsrTaquinAnswer *answer)
{
    TsrTaquin normal = tsr_corner_normalise(&answer->board);
    TsrRound round = {0};

    while (!round.solved) {
        g_autoptr(TsrPatternDb) database =
            tsr_pattern_db_store_choose(solver->store, &normal, round.nodes, &solver->budget);

        if (database == NULL)
            return;
        guint estimate = (guint)tsr_pattern_db_estimate(database, &normal);
        answer->bound = MAX(answer->bound, estimate);
        if (solver->reports_bound && solver->budget.job != NULL)
            tsr_job_take_status(solver->budget.job, tsr_taquin_answer_dup_bound(answer));

        round = tsr_round_run(database, &normal, (int)answer->bound,
                              round.nodes >= NODES_WORTH_SHARING ? solver->n_threads : 1,
                              &solver->budget);
        answer->nodes += round.nodes;
        if (solver->budget.stop != TSR_STOP_NONE)
            return;
        answer->bound += round.solved ? 0 : 2;
    }
    take_solution(answer, &round);
}

TsrTaquinAnswer *tsr_taquin_solve(TsrTaquinSolver *solver, const TsrTaquin *board)
{
    if (!tsr_taquin_has_tables(board))
        return tsr_large_solve(board, solver->n_threads, &solver->budget);

    TsrTaquinAnswer *answer = tsr_taquin_answer_new(board);
    if (answer->bound == 0)
        answer->outcome = TSR_TAQUIN_SHORTEST;
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        deepen(solver, answer);
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        answer->reason = tsr_budget_dup_reason(&solver->budget);
    return answer;
}

gpointer tsr_taquin_request_copy(const TsrTaquinRequest *request)
{
    tsr_pattern_db_store_ref(request->store);
    return g_memdup2(request, sizeof *request);
}

void tsr_taquin_request_free(gpointer request)
{
    tsr_pattern_db_store_unref(((TsrTaquinRequest *)request)->store);
    g_free(request);
}

TsrTaquinSolver tsr_taquin_request_begin(const TsrTaquinRequest *request, TsrJob *job)
{
    return (TsrTaquinSolver){request->store, tsr_budget_start(request->limits, job),
                             request->n_threads};
}

static gpointer run_solver(gpointer input, TsrJob *job, GError **error)
{
    const TsrTaquinRequest *request = input;
    TsrTaquinSolver solver = tsr_taquin_request_begin(request, job);

    solver.reports_bound = TRUE;
    return tsr_taquin_solve(&solver, &request->board);
}

const TsrWork TSR_TAQUIN_SOLVING = {run_solver, tsr_taquin_request_free,
                                    (GDestroyNotify)tsr_taquin_answer_unref, .partial = TRUE};
