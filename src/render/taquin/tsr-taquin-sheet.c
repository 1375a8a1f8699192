#include "tsr-taquin-sheet.h"

#include "base/tsr-bits.h"
#include "base/tsr-i18n.h"
#include "search/tsr-search-sheet.h"
#include "search/tsr-search.h"
#include "taquin/lab/tsr-taquin-problem.h"
#include "taquin/solver/tsr-answer-stepper.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-review-figure.h"
#include "tsr-score-figure.h"
#include "tsr-taquin-figure.h"
#include "tsr-taquin-runs.h"
#include "tsr-taquin-tables.h"

enum {
    PUZZLE_HEIGHT = 300,
    LARGE_HEIGHT = 190,
    CHART_HEIGHT = 340,
    DIAGRAM_HEIGHT = 90,
    SMALL_HEIGHT = 64,
    DIAGRAM_COLUMNS = 24,
    MAX_DIAGRAMS = 300,
};

static void add_position(TsrSheet *sheet, TsrTaquin board, const char *caption)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

/* Only these two are large enough for a picture to be made out. `photo` may be NULL. */
static void add_start_and_goal(TsrSheet *sheet, const TsrTaquin *start, const TsrPhoto *photo)
{
    TsrTaquinFigure figure = tsr_taquin_figure(start);

    figure.picture = tsr_sheet_keep(sheet, tsr_taquin_figure_dup_picture(start, photo), g_free);
    tsr_sheet_add_picture(sheet, &figure.base, C_("position", "Start"));
    figure.board = tsr_taquin_goal_of(start);
    tsr_sheet_add_picture(sheet, &figure.base, C_("position", "Goal"));
}

static void begin_diagrams(TsrSheet *sheet, const TsrTaquin *board)
{
    tsr_sheet_begin_gallery(sheet, DIAGRAM_COLUMNS / MAX(board->columns, 4), DIAGRAM_HEIGHT);
}

/* `review` may be NULL. */
static void add_moves(TsrSheet *sheet, const TsrTaquin *start, const char *moves,
                      const TsrTaquinReview *review)
{
    TsrTaquinGame game = {.board = *start};

    tsr_sheet_add_text(sheet, TSR_BLOCK_CODE, "%.*s%s", MAX_DIAGRAMS, moves,
                       strlen(moves) > MAX_DIAGRAMS ? "…" : "");
    begin_diagrams(sheet, start);
    for (const char *key = moves; *key != '\0' && game.moves < MAX_DIAGRAMS; key++) {
        TsrSide direction = TSR_SIDE_RIGHT;

        tsr_taquin_game_press(&game, (guint8)*key);
        tsr_taquin_slide_for_key((guint8)*key, &direction);
        TsrTaquinFigure figure = tsr_taquin_figure(&game.board);
        /* Translators: under a small diagram: the move's number, the tile, and an arrow. */
        g_autofree char *move =
            g_strdup_printf(_("%u. tile %d %s"), game.moves, game.board.tiles[game.moved_to],
                            tsr_side_get_arrow(direction));
        g_autofree char *caption =
            g_strjoin("\n", move,
                      review != NULL && tsr_taquin_review_led_away(review, game.moves)
                          ? tsr_taquin_review_get_mark(review)
                          : NULL,
                      NULL);

        figure.moved = game.moved_to;
        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

/* The method takes hundreds of moves, so it gets a diagram for each stage. */
static void add_stages(TsrSheet *sheet, const TsrTaquinAnswer *answer)
{
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    guint first = 0;

    for (guint end = 1; end <= answer->keys->len; end++) {
        if (end < answer->keys->len && !tsr_taquin_answer_begins_stage(answer, end))
            continue;

        g_autofree char *aim = tsr_stage_dup_aim(&g_array_index(answer->stages, TsrStage, first));
        g_array_append_val(ends, end);
        /* Translators: a stage's number, a sentence that says what it does, and its keys. */
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("%u. %s Keys: %.*s"), ends->len, aim,
                           (int)(end - first), answer->keys->str + first);
        first = end;
    }
    begin_diagrams(sheet, &answer->board);
    for (guint i = 0; i < ends->len; i++) {
        g_autofree char *caption = g_strdup_printf(_("After stage %u"), i + 1);
        add_position(
            sheet,
            tsr_taquin_after(&answer->board, answer->keys->str, g_array_index(ends, guint, i)),
            caption);
    }
}

static void add_wrong_pairs(TsrSheet *sheet, const TsrTaquin *board)
{
    tsr_sheet_begin_table(sheet, (const char *[]){_("Tile"), _("Later ones that belong before it"),
                                                  _("Pairs"), NULL});
    for (int slot = 0; slot < tsr_taquin_count_slots(board); slot++) {
        guint64 later = tsr_taquin_find_inversions(board, slot);
        g_autoptr(GString) tiles = g_string_new(NULL);
        g_autofree char *tile =
            slot == board->hole ? g_strdup(_("hole")) : g_strdup_printf("%d", board->tiles[slot]);
        g_autofree char *count = g_strdup_printf("%d", __builtin_popcountll(later));

        for (int other = slot + 1; other < tsr_taquin_count_slots(board); other++) {
            if ((later & tsr_bit(other)) && other == board->hole)
                g_string_append_printf(tiles, "%s ", _("hole"));
            else if (later & tsr_bit(other))
                g_string_append_printf(tiles, "%d ", board->tiles[other]);
        }
        if (later != 0)
            tsr_sheet_add_row(sheet, (const char *[]){tile, tiles->str, count, NULL});
    }
}

static void add_solution(TsrSheet *sheet, const TsrTaquinAnswer *answer)
{
    char *verdict = tsr_sheet_keep(sheet, tsr_taquin_answer_dup_verdict(answer), g_free);

    sheet->has_solution = tsr_taquin_answer_is_solution(answer);
    sheet->unfinished = answer->outcome == TSR_TAQUIN_UNFINISHED ? verdict : NULL;
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Solution"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                       answer->outcome == TSR_TAQUIN_IMPOSSIBLE ? _("There is none. %s") : "%s",
                       verdict);
    if (answer->keys->len > 0)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s",
                           _("Key 8 slides a tile up, 2 down, 4 right and 6 left."));
    if (answer->outcome == TSR_TAQUIN_IMPOSSIBLE)
        add_wrong_pairs(sheet, &answer->board);
    else if (answer->stages->len > 0)
        add_stages(sheet, answer);
    else if (answer->keys->len > 0)
        add_moves(sheet, &answer->board, answer->keys->str, NULL);

    if (sheet->has_solution)
        tsr_taquin_tables_add_moves(sheet, &answer->board, answer->keys->str, NULL);
    else if (answer->outcome != TSR_TAQUIN_IMPOSSIBLE)
        tsr_sheet_add_result_table(sheet, verdict);
}

static void add_game(TsrSheet *sheet, const TsrTaquinRecord *record, TsrTaquinReview *review)
{
    g_autofree char *summary = tsr_taquin_review_dup_summary(review);
    TsrReviewFigure chart =
        tsr_review_figure(tsr_sheet_keep(sheet, review, (GDestroyNotify)tsr_taquin_review_unref));
    guint n = record->end.moves;

    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("The Recorded Game"));
    if (record->end.state == TSR_GAME_WON)
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                           ngettext("It is won in %u move. %s", "It is won in %u moves. %s", n), n,
                           summary);
    else
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                           ngettext("It is unfinished after %u move. %s",
                                    "It is unfinished after %u moves. %s", n),
                           n, summary);
    tsr_sheet_begin_gallery(sheet, 1, LARGE_HEIGHT);
    tsr_sheet_add_picture(sheet, &chart.base, NULL);
    add_moves(sheet, &review->start, review->moves, review);
    tsr_taquin_tables_add_moves(sheet, &review->start, review->moves, review);

    if (n > MAX_DIAGRAMS) {
        tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("The diagrams stop at move %d of %u."),
                           MAX_DIAGRAMS, n);
        tsr_sheet_begin_gallery(sheet, 1, LARGE_HEIGHT);
        add_position(sheet, record->end.board, _("After the last move"));
    }
}

static void add_comparison(TsrSheet *sheet, TsrRun *run)
{
    TsrScoreFigure *chart = (TsrScoreFigure *)tsr_run_draw(run);

    chart->lit = -1;
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("The Searches Compared"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH,
                       _("A search is stopped when it has made %d nodes."), TSR_SEARCH_NODE_LIMIT);
    tsr_sheet_begin_gallery(sheet, 1, CHART_HEIGHT);
    tsr_sheet_add_picture(sheet, &chart->base, NULL);
    tsr_taquin_tables_add_scores(sheet, chart->scores);
}

/* The first page is the exercise, and the second its key. */
static gboolean fill_with_search(TsrSheet *sheet, const TsrSheetRequest *request,
                                 TsrDocument *document, TsrJob *job, GError **error)
{
    const TsrTaquin *start = tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document));
    TsrRun *run = tsr_sheet_keep_run(sheet, request->algorithm, document,
                                     (TsrRunOptions){.search = request->search}, job, error);
    TsrLabMethod method = *tsr_taquin_algorithm_get_search(request->algorithm);

    method.heuristic = tsr_lab_heuristic_adapt(method.heuristic, start);
    tsr_sheet_begin_gallery(sheet, 4, SMALL_HEIGHT);
    add_start_and_goal(sheet, start, NULL);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", tsr_lab_method_explain(method));
    tsr_search_sheet_add_exercise(sheet, run);
    if (request->solution) {
        sheet->has_solution = TRUE;
        tsr_sheet_break_page(sheet);
        tsr_search_sheet_add_solution(sheet, run);
    }
    return tsr_job_report(job, 1, error);
}

static void add_answers(TsrSheet *sheet, const TsrTaquinRecord *record, TsrTaquinAnswer *answer,
                        TsrJob *job)
{
    TsrTaquinRequest request = tsr_taquin_request(&answer->board, TSR_LIMITS_FULL);
    TsrTaquinSolver solver = tsr_taquin_request_begin(&request, job);
    g_autofree char *moves = tsr_taquin_record_dup_moves(record);

    /* A perfect game is a shortest solution itself, and is printed as that. */
    if (answer->outcome == TSR_TAQUIN_SHORTEST && record->end.state == TSR_GAME_WON &&
        record->end.moves == answer->keys->len)
        g_string_assign(answer->keys, moves);
    add_solution(sheet, answer);
    if (*moves != '\0' && !g_str_equal(moves, answer->keys->str))
        add_game(sheet, record, tsr_taquin_review_new(&solver, &answer->board, moves, NULL));
}

/* An attempt is a position from the middle of the game, which then stands in for the document. */
gboolean tsr_taquin_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                               GError **error)
{
    TsrDocument *document = request->attempt != NULL ? request->attempt : request->document;
    const TsrTaquinRecord *record = tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
    const TsrTaquin *start = tsr_taquin_record_get_start(record);

    if (tsr_taquin_algorithm_get_search(request->algorithm) != NULL &&
        tsr_taquin_is_solvable(start))
        return fill_with_search(sheet, request, document, job, error);
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Slide one tile at a time into the hole until the start has become the goal."));
    tsr_sheet_begin_gallery(sheet, 2, PUZZLE_HEIGHT);
    add_start_and_goal(sheet, start,
                       tsr_taquin_document_get_photo(TSR_TAQUIN_DOCUMENT(request->document)));
    if (!request->solution)
        return TRUE;
    tsr_sheet_break_page(sheet);

    /* The game and the parity argument have no solution of their own to print. */
    const TsrAlgorithm *algorithm = request->algorithm;
    if (g_str_equal(algorithm->mode, "play") || g_str_equal(algorithm->mode, "edit"))
        algorithm = tsr_algorithm_find(TSR_TAQUIN_ALGORITHMS, "short");

    TsrRun *run = tsr_sheet_keep_run(sheet, algorithm, document, (TsrRunOptions){0}, job, error);
    if (run == NULL)
        return FALSE;
    sheet->has_solution = TRUE;
    if (tsr_taquin_run_get_answer(run) != NULL)
        add_answers(sheet, record, tsr_taquin_run_get_answer(run), job);
    else if (tsr_taquin_run_get_scores(run) != NULL)
        add_comparison(sheet, run);
    else
        tsr_sheet_add_trace(sheet, tsr_run_get_stepper(run),
                            tsr_stepper_get_length(tsr_run_get_stepper(run)));
    return tsr_job_report(job, 1, error);
}

void tsr_taquin_sheet_add_rules(TsrSheet *sheet, TsrDocument *document)
{
    g_autofree char *goal =
        tsr_taquin_dup_goal_sentence(tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document)));

    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", goal);
}

char *tsr_taquin_sheet_dup_heading(TsrDocument *document)
{
    const TsrTaquin *start = tsr_taquin_document_get_start(TSR_TAQUIN_DOCUMENT(document));

    /* Translators: a heading, with the numbers of columns and of rows. */
    return g_strdup_printf(_("Taquin, %d by %d"), start->columns, start->rows);
}
