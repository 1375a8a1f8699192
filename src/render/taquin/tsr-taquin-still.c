/* The taquin in a lesson's handout. */
#include "tsr-sheets.h"

#include "taquin/lab/tsr-lab.h"
#include "taquin/lab/tsr-score-stepper.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-row-method.h"
#include "taquin/tsr-parity-stepper.h"
#include "taquin/tsr-taquin-algorithms.h"
#include "taquin/tsr-taquin-stepper.h"
#include "tsr-score-figure.h"
#include "tsr-taquin-figure.h"
#include "tsr-tree-figure.h"

static void show_diagram(TsrStill *still, TsrTaquinDiagram diagram)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&diagram.board);
    const TsrPhoto *photo =
        tsr_taquin_document_get_photo(TSR_TAQUIN_DOCUMENT(still->scene->document));

    figure.picture =
        tsr_sheet_keep(still->sheet, tsr_taquin_figure_dup_picture(&diagram.board, photo), g_free);
    figure.marks = diagram.marks;
    if (still->hide_answers)
        figure.marks.next_key = 0;
    tsr_still_copy_figure(still, &figure.base);
}

static void show_solution(TsrStill *still, const TsrTaquin *start)
{
    g_autoptr(TsrPatternDbStore) store = tsr_pattern_db_store_new(0, g_get_num_processors());
    TsrTaquinSolver solver = {store, tsr_budget_start(TSR_LIMITS_FULL, still->job),
                              g_get_num_processors()};
    g_autoptr(TsrTaquinAnswer) answer = still->scene->algorithm == TSR_TAQUIN_ALGORITHM_ROWS
                                            ? tsr_taquin_solve_by_rows(start)
                                            : tsr_taquin_solve(&solver, start);

    show_diagram(still, tsr_taquin_answer_is_solution(answer)
                            ? tsr_answer_stepper_get_diagram(
                                  tsr_still_take_stepper(still, tsr_answer_stepper_new(answer)))
                            : (TsrTaquinDiagram){*start});
}

static void show_scores(TsrStill *still, const TsrTaquin *start)
{
    GArray *scores = TSR_LAB_COMPARING.run(&(TsrLabOrder){*start, .node_limit = TSR_LAB_NODE_LIMIT},
                                           still->job, NULL);

    if (scores == NULL)
        return;

    TsrScoreFigure figure =
        tsr_score_figure(tsr_sheet_keep(still->sheet, scores, TSR_LAB_COMPARING.free_result));
    figure.lit =
        (int)tsr_stepper_get_position(tsr_still_take_stepper(still, tsr_score_stepper_new(scores)));
    if (still->hide_answers)
        figure.n_shown = (guint)figure.lit + 1;
    tsr_still_copy_figure(still, &figure.base);
}

static void show_tree(TsrStill *still, const TsrTaquin *start)
{
    TsrLabOrder order = {*start, tsr_taquin_algorithm_get_search(still->scene->algorithm, start),
                         TSR_LAB_NODE_LIMIT};
    g_autoptr(TsrLabRun) run = TSR_LAB_RUNNING.run(&order, still->job, NULL);
    TsrTreeFigure figure = tsr_tree_figure(
        tsr_lab_stepper_get_moment(tsr_still_take_stepper(still, tsr_lab_stepper_new(run))));

    tsr_still_copy_figure(still, &figure.base);
}

void tsr_taquin_take_still(TsrStill *still)
{
    TsrTaquinDocument *document = TSR_TAQUIN_DOCUMENT(still->scene->document);
    const TsrTaquin *start = tsr_taquin_document_get_start(document);
    guint algorithm = still->scene->algorithm;

    still->rules = tsr_sheet_keep(still->sheet, tsr_taquin_dup_goal_sentence(start), g_free);
    if (algorithm == TSR_TAQUIN_ALGORITHM_GAME)
        show_diagram(still, (TsrTaquinDiagram){
                                tsr_taquin_stepper_get_game(
                                    tsr_still_take_stepper(still, tsr_taquin_stepper_new(document)))
                                    .board});
    else if (algorithm == TSR_TAQUIN_ALGORITHM_PARITY || !tsr_taquin_is_solvable(start))
        show_diagram(still, tsr_parity_stepper_get_diagram(
                                tsr_still_take_stepper(still, tsr_parity_stepper_new(start))));
    else if (algorithm < TSR_TAQUIN_ALGORITHM_COMPARE)
        show_solution(still, start);
    else if (algorithm == TSR_TAQUIN_ALGORITHM_COMPARE)
        show_scores(still, start);
    else
        show_tree(still, start);
}
