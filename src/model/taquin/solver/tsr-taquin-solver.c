#include "tsr-taquin-solver.h"

#include "taquin/tsr-taquin-game.h"
#include "tsr-corner.h"
#include "tsr-round.h"
#include "tsr-row-method.h"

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
        g_autoptr(TsrTier) tier =
            tsr_tier_store_choose(solver->store, &normal, round.nodes, &solver->meter);

        if (tier == NULL)
            return;
        guint estimate = (guint)tsr_tier_estimate(tier, &normal);
        answer->bound = MAX(answer->bound, estimate);
        if (solver->reports_bound && solver->meter.job != NULL)
            tsr_job_take_status(solver->meter.job, tsr_taquin_answer_dup_bound(answer));

        round = tsr_round_run(tier, &normal, (int)answer->bound,
                              round.nodes >= NODES_WORTH_SHARING ? solver->n_threads : 1,
                              &solver->meter);
        answer->nodes += round.nodes;
        if (solver->meter.stop != TSR_STOP_NONE)
            return;
        answer->bound += round.solved ? 0 : 2;
    }
    take_solution(answer, &round);
}

TsrTaquinAnswer *tsr_taquin_solve(TsrTaquinSolver *solver, const TsrTaquin *board)
{
    if (!tsr_taquin_has_tables(board))
        return tsr_taquin_solve_by_rows(board);

    TsrTaquinAnswer *answer = tsr_taquin_answer_new(board);
    if (answer->bound == 0)
        answer->outcome = TSR_TAQUIN_SHORTEST;
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        deepen(solver, answer);
    if (answer->outcome == TSR_TAQUIN_UNFINISHED)
        answer->reason = tsr_meter_dup_reason(&solver->meter);
    return answer;
}

/* Jobs */

gpointer tsr_taquin_question_copy(const TsrTaquinQuestion *question)
{
    tsr_tier_store_ref(question->store);
    return g_memdup2(question, sizeof *question);
}

void tsr_taquin_question_free(gpointer question)
{
    tsr_tier_store_unref(((TsrTaquinQuestion *)question)->store);
    g_free(question);
}

TsrTaquinSolver tsr_taquin_question_begin(const TsrTaquinQuestion *question, TsrJob *job)
{
    return (TsrTaquinSolver){question->store, tsr_meter_start(question->limits, job),
                             question->n_threads};
}

static gpointer answer_question(gpointer input, TsrJob *job, GError **error)
{
    const TsrTaquinQuestion *question = input;
    TsrTaquinSolver solver = tsr_taquin_question_begin(question, job);

    solver.reports_bound = TRUE;
    return tsr_taquin_solve(&solver, &question->board);
}

const TsrWork TSR_TAQUIN_SOLVING = {answer_question, tsr_taquin_question_free,
                                    (GDestroyNotify)tsr_taquin_answer_unref, .partial = TRUE};
