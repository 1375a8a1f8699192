/* The taquin's exercises on paper. */
#include "tsr-taquin-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "search/tsr-search-run.h"
#include "search/tsr-search-sheet.h"
#include "taquin/solver/tsr-taquin-marker.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-taquin-figure.h"
#include "tsr-taquin-runs.h"

#define SHARE 0.22

enum { HEIGHT = 100, SMALL_HEIGHT = 56, DIAGRAM_HEIGHT = 64, DIAGRAM_COLUMNS = 28 };
enum { BOXES_IN_ROW = 10, MIN_BOXES = 20, MAX_BOXES = 100, MAX_NODES_IN_KEY = 16 };

static const TsrTaquin *start_of(const TsrExercise *exercise)
{
    return tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(exercise->document));
}

static void add_board(TsrSheet *sheet, TsrTaquin board)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    tsr_sheet_begin_figure(sheet, &figure.base, SHARE, HEIGHT);
}

/* The goal and the rules are given once for all the exercises that share them. */
static void add_goal(TsrSheet *sheet, const TsrExercise *exercise, const TsrExercise *above,
                     const char *rules)
{
    TsrTaquin goal = tsr_taquin_goal_of(start_of(exercise));
    TsrTaquin earlier = above != NULL ? tsr_taquin_goal_of(start_of(above)) : (TsrTaquin){0};

    if (above != NULL && tsr_taquin_equal(&goal, &earlier))
        return;
    add_board(sheet, goal);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", C_("position", "Goal"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", rules);
}

/* Solving */

/* The boxes for a teacher's own puzzle do not tell how many moves it needs, or if it can be done.
 */
static void print_puzzle(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                         const TsrExercise *above)
{
    guint par = (guint)MAX(exercise->par, 0);
    guint n_boxes = exercise->is_generated
                        ? par
                        : CLAMP((par / BOXES_IN_ROW + 1) * BOXES_IN_ROW, MIN_BOXES, MAX_BOXES);

    add_goal(
        sheet, exercise, above,
        _("Bring each position below to this goal in as few moves as you can. A move slides one tile into the hole. Write down the tiles in the order in which they slide."));
    add_board(sheet, *start_of(exercise));
    tsr_papers_add_heading(sheet, heading);
    if (exercise->is_generated)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK,
                           ngettext("It takes %u move.", "It takes %u moves.", par), par);
    for (guint first = 0; first < n_boxes; first += BOXES_IN_ROW) {
        tsr_sheet_begin_form(sheet, C_("noun", "Move"), first + 1,
                             MIN(first + BOXES_IN_ROW, n_boxes));
        tsr_sheet_add_blank_row(sheet, _("Tile"));
    }
}

static char *dup_tiles(const TsrExercise *exercise)
{
    g_autofree char *keys = tsr_taquin_marker_dup_keys(exercise, exercise->model);
    GString *tiles = g_string_new(NULL);
    TsrTaquin board = *start_of(exercise);

    for (const char *key = keys; *key != '\0'; key++) {
        int slot = tsr_taquin_slot_for_key(&board, (guint8)*key);

        g_string_append_printf(tiles, "%s%d", key > keys ? ", " : "", board.tiles[slot]);
        tsr_taquin_slide(&board, slot);
    }
    return g_string_free(tiles, FALSE);
}

static void print_solution(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                           const TsrExercise *above)
{
    TsrTaquinFigure figure = tsr_taquin_figure(start_of(exercise));
    g_autofree char *keys = tsr_taquin_marker_dup_keys(exercise, exercise->model);
    g_autofree char *tiles = dup_tiles(exercise);

    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("Slide the tiles %s."), tiles);
    if (exercise->par == TSR_UNKNOWN_PAR)
        return;
    if (above == NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s",
                           _("No solution is shorter. Any other of the same length is right too."));
    tsr_sheet_begin_gallery(sheet, DIAGRAM_COLUMNS / figure.board.columns, DIAGRAM_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, C_("position", "Start"));
    for (const char *key = keys; *key != '\0'; key++) {
        TsrSide direction = TSR_SIDE_RIGHT;

        figure.moved = figure.board.hole;
        figure.board = tsr_taquin_after(&figure.board, key, 1);
        tsr_taquin_slide_for_key((guint8)*key, &direction);

        g_autofree char *caption = g_strdup_printf("%d %s", figure.board.tiles[figure.moved],
                                                   tsr_side_get_arrow(direction));
        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

const TsrPrinter TSR_TAQUIN_PRINTER = {print_puzzle, print_solution, dup_tiles};

/* Parity */

static void print_parity(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                         const TsrExercise *above)
{
    add_goal(
        sheet, exercise, above,
        _("Go through the places in reading order. For each, count the later ones that the goal has before it; the hole counts like a tile. Add up those pairs and the hole’s distance from home. Only an even sum can be solved."));
    add_board(sheet, *start_of(exercise));
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_begin_form(sheet, _("Place"), 1,
                         (guint)tsr_taquin_count_slots(start_of(exercise)) - 1);
    tsr_sheet_add_blank_row(sheet, _("Pairs"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "%s\t%s\t%s", _("Hole:"), _("Sum:"),
                       _("Solvable?"));
}

static char *dup_sum(const TsrExercise *exercise)
{
    const TsrTaquin *board = start_of(exercise);
    GString *sum = g_string_new(NULL);

    for (int slot = 0; slot + 1 < tsr_taquin_count_slots(board); slot++)
        g_string_append_printf(sum, "%d+",
                               __builtin_popcountll(tsr_taquin_find_inversions(board, slot)));
    g_string_append_printf(sum, "%d = %d: %s", tsr_taquin_distance_from_home(board, board->hole),
                           tsr_taquin_get_parity_sum(board),
                           tsr_taquin_is_solvable(board) ? _("Yes") : _("No"));
    return g_string_free(sum, FALSE);
}

const TsrPrinter TSR_PARITY_PRINTER = {print_parity, .dup_key = dup_sum};

/* Searches, each of which has its algorithm's id */

static TsrRun *run_search(const TsrExercise *exercise)
{
    const TsrAlgorithm *algorithm = tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, exercise->skill->id);
    return algorithm->run(algorithm, exercise->document, (TsrRunOptions){0}, NULL, NULL);
}

static void print_search(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                         const TsrExercise *above)
{
    TsrTaquin goal = tsr_taquin_goal_of(start_of(exercise));
    TsrTaquinFigure figure = tsr_taquin_figure(&goal);
    TsrRun *run = tsr_sheet_keep(sheet, run_search(exercise), g_object_unref);
    const TsrSearch *search = tsr_search_run_get_search(run);

    tsr_sheet_begin_figure(sheet, &figure.base, SHARE / 2, SMALL_HEIGHT);
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s %s", _("The goal is on the left."),
        tsr_strategy_is_blind(search->method.strategy) ? "" : search->problem->estimate_rule);
    tsr_sheet_clear_floats(sheet);
    tsr_search_sheet_add_exercise(sheet, run);
}

static void print_trace(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    tsr_papers_add_heading(sheet, heading);
    tsr_search_sheet_add_key(sheet, tsr_sheet_keep(sheet, run_search(exercise), g_object_unref));
}

/* Each node in the order in which it is taken, with its g and h. */
static char *dup_order(const TsrExercise *exercise)
{
    g_autoptr(TsrRun) run = run_search(exercise);
    const TsrSearch *search = tsr_search_run_get_search(run);
    GString *order = g_string_new(NULL);

    for (guint step = 0; step < search->steps->len &&
                         tsr_search_get_step(search, step)->n_taken <= MAX_NODES_IN_KEY;
         step++) {
        guint number = tsr_tree_get_present(search->tree, step);
        const TsrNode *node = tsr_tree_get_node(search->tree, number);

        if (tsr_search_get_step(search, step)->kind != TSR_STEP_EXPAND)
            continue;
        g_string_append_printf(order, "%s%u", order->len > 0 ? ", " : "", number + 1);
        if (search->tree->valuation == TSR_VALUED_BY_F)
            g_string_append_printf(order, "\u00a0(%u+%u)", node->g, node->h);
        else if (search->tree->valuation == TSR_VALUED_BY_H)
            g_string_append_printf(order, "\u00a0(%u)", node->h);
    }
    return g_string_free(order, FALSE);
}

const TsrPrinter TSR_TAQUIN_SEARCH_PRINTER = {print_search, print_trace, dup_order};
