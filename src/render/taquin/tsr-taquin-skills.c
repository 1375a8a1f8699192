#include "tsr-taquin-skills.h"

#include "base/tsr-i18n.h"
#include "run/tsr-script-stepper.h"
#include "search/tsr-search-drill.h"
#include "search/tsr-tree-figure.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/solver/tsr-taquin-marker.h"
#include "taquin/tsr-parity-drill.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-estimate-figure.h"
#include "tsr-run.h"
#include "tsr-taquin-figure.h"

static const TsrTaquin *start_of(TsrDocument *document)
{
    return tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document));
}

static TsrDocument *dup_bare(TsrDocument *document)
{
    TsrDocument *bare = tsr_taquin_document_new(start_of(document));

    tsr_document_apply(bare, tsr_taquin_document_move_set_photo(
                                 TSR_TAQUIN_DOCUMENT(bare),
                                 tsr_taquin_document_get_photo(TSR_TAQUIN_DOCUMENT(document))));
    return bare;
}

static const char *find_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    if (tsr_taquin_document_get_goalless_line(TSR_TAQUIN_DOCUMENT(document)) > 0)
        return _("this taquin needs a line such as “goal: hole-last”");
    return tsr_taquin_count_misplaced(start_of(document)) == 0 ? _("this puzzle is solved already")
                                                               : NULL;
}

/* The board, with the goal beside it. */
static TsrRun *new_board_run(gpointer stepper, const TsrExercise *exercise, TsrDrawFunc *draw)
{
    TsrTaquinFigure figure = tsr_taquin_figure(start_of(exercise->document));
    TsrRun *run = tsr_run_new(stepper, &figure.base, _("Taquin Board"), draw);

    tsr_run_keep(run, "start", g_memdup2(&figure.board, sizeof figure.board), g_free);
    figure.board = tsr_taquin_goal_of(&figure.board);
    tsr_run_set_second(run, &figure.base, C_("position", "Goal"));
    return run;
}

/* Solving */

static void draw_move(TsrRun *run, gpointer stepper, TsrFigure *base, gboolean hide_answers)
{
    TsrTaquinFigure *figure = (TsrTaquinFigure *)base;
    const char *keys = tsr_run_get_kept(run, "keys");
    guint position = tsr_stepper_get_position(stepper);

    figure->board = tsr_taquin_after(tsr_run_get_kept(run, "start"), keys, position);
    figure->marks.next_key = (guint8)keys[position];
}

static TsrRun *replay_moves(const TsrExercise *exercise, const char *answer)
{
    char *keys = tsr_taquin_marker_dup_keys(exercise, answer);
    GStrv moves = g_new0(char *, strlen(keys) + 1);
    TsrTaquin board = *start_of(exercise->document);

    for (gsize i = 0; keys[i] != '\0'; i++) {
        moves[i] = tsr_taquin_dup_instruction(&board, (guint8)keys[i]);
        board = tsr_taquin_after(&board, keys + i, 1);
    }

    TsrRun *run =
        new_board_run(tsr_script_stepper_new(moves, tsr_taquin_count_misplaced(&board) == 0
                                                        ? _("The tiles are at the goal.")
                                                        : _("There are no more moves.")),
                      exercise, draw_move);
    tsr_run_keep(run, "keys", keys, g_free);
    return run;
}

/* Parity */

static TsrDrill *new_parity_drill(TsrDocument *document)
{
    return tsr_parity_drill_new(start_of(document));
}

static void draw_parity(TsrRun *run, gpointer drill, TsrFigure *base, gboolean hide_answers)
{
    ((TsrTaquinFigure *)base)->marks = tsr_parity_drill_get_diagram(drill).marks;
}

static TsrRun *replay_parity(const TsrExercise *exercise, const char *answer)
{
    return new_board_run(tsr_exercise_dup_drill(exercise, answer), exercise, draw_parity);
}

/* Searches */

static const char *find_search_obstacle(const TsrSkill *skill, TsrDocument *document)
{
    if (find_obstacle(skill, document) != NULL)
        return find_obstacle(skill, document);
    return tsr_taquin_is_solvable(start_of(document)) ? NULL : _("this position cannot be solved");
}

static TsrDrill *new_search_drill(TsrDocument *document, TsrStrategy strategy)
{
    g_autoptr(TsrProblem) problem = tsr_taquin_problem_new(start_of(document), TSR_LAB_MANHATTAN);
    return tsr_search_drill_new(problem, strategy);
}

static TsrDrill *new_breadth_first_drill(TsrDocument *document)
{
    return new_search_drill(document, TSR_BREADTH_FIRST);
}

static TsrDrill *new_greedy_drill(TsrDocument *document)
{
    return new_search_drill(document, TSR_GREEDY);
}

static TsrDrill *new_a_star_drill(TsrDocument *document)
{
    return new_search_drill(document, TSR_A_STAR);
}

/* Nobody knows how the pupil's tree will grow, so it is laid out afresh each time that it does. */
static const TsrTreePane *follow_search(TsrRun *run, TsrSearch *search)
{
    if (search != tsr_run_get_kept(run, "search")) {
        tsr_run_keep(run, "pane",
                     tsr_tree_pane_new(search->tree, search->tree->nodes->len,
                                       tsr_taquin_state_art(search->problem), _("Search Tree")),
                     (GDestroyNotify)tsr_tree_pane_free);
        tsr_run_keep(run, "search", tsr_search_ref(search), (GDestroyNotify)tsr_search_unref);
    }
    return tsr_run_get_kept(run, "pane");
}

static void draw_search(TsrRun *run, gpointer drill, TsrFigure *base, gboolean hide_answers)
{
    TsrTreeFigure *figure = (TsrTreeFigure *)base;
    TsrEstimateFigure *side = (TsrEstimateFigure *)tsr_run_get_second(run);
    TsrSearch *search = tsr_search_drill_get_search(drill);

    figure->panes[0] = follow_search(run, search);
    tsr_tree_figure_set_moment(figure, 0, tsr_search_drill_get_moment(drill));
    if (side == NULL)
        return;

    guint node = tsr_tree_figure_get_focus(figure).node;
    side->board =
        tsr_taquin_problem_get_board(search->problem, tsr_tree_get_state(search->tree, node));
    side->number = node + 1;
}

static TsrRun *replay_search(const TsrExercise *exercise, const char *answer)
{
    TsrDrill *drill = tsr_exercise_dup_drill(exercise, answer);
    TsrSearch *search = tsr_search_drill_get_search(TSR_SEARCH_DRILL(drill));
    TsrTreePane *first = tsr_tree_pane_new(search->tree, 1, (TsrStateArt){NULL}, "");
    TsrTreeFigure figure = tsr_tree_figure(NULL, first);
    TsrEstimateFigure side = tsr_estimate_figure();

    figure.is_tight = TRUE;

    TsrRun *run = tsr_run_new(drill, &figure.base, _("Search Tree"), draw_search);
    tsr_run_keep(run, "pane", first, (GDestroyNotify)tsr_tree_pane_free);
    if (!tsr_strategy_is_blind(search->method.strategy))
        tsr_run_set_second(run, &side.base, _("The Node and the Goal"));
    return run;
}

const TsrSkill TSR_TAQUIN_SKILLS[] = {
    {"solve", N_("Solve the Taquin"), N_("Slide the tiles to the goal in as few moves as you can."),
     dup_bare, find_obstacle, .marker = &TSR_TAQUIN_MARKER, replay_moves, &TSR_TAQUIN_PRINTER,
     "edit"},
    {"parity", N_("Work Out the Parity"),
     N_("Count the pairs that are in the wrong order, to learn whether this can be solved."),
     dup_bare, find_obstacle, new_parity_drill, NULL, replay_parity, &TSR_PARITY_PRINTER},
    {"breadth-first", N_("Be Breadth-First Search"), N_("Choose each node that the search takes."),
     dup_bare, find_search_obstacle, new_breadth_first_drill, NULL, replay_search,
     &TSR_TAQUIN_SEARCH_PRINTER},
    {"greedy-manhattan", N_("Be Greedy Search"),
     N_("Work out h for each new node, and choose each node that the search takes."), dup_bare,
     find_search_obstacle, new_greedy_drill, NULL, replay_search, &TSR_TAQUIN_SEARCH_PRINTER},
    {"a-star-manhattan", N_("Be A*"),
     N_("Work out h and f for each new node, and choose each node that the search takes."),
     dup_bare, find_search_obstacle, new_a_star_drill, NULL, replay_search,
     &TSR_TAQUIN_SEARCH_PRINTER},
    {NULL},
};
