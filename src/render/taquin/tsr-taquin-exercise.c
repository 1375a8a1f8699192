/* The taquin on a worksheet. The document's game is a shortest solution. */
#include "taquin/solver/tsr-taquin-shuffle.h"
#include "tsr-taquin-sheet.h"

#include "base/tsr-i18n.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-taquin-figure.h"

#define SHARE 0.22

enum { HEIGHT = 100, DIAGRAM_HEIGHT = 64, DIAGRAM_COLUMNS = 28, BOXES_IN_ROW = 10 };

static const TsrTaquinRecord *record_of(TsrDocument *document)
{
    return tsr_taquin_document_get_record(TSR_TAQUIN_DOCUMENT(document));
}

static void add_board(TsrSheet *sheet, TsrTaquin board)
{
    TsrTaquinFigure figure = tsr_taquin_figure(&board);
    tsr_sheet_begin_figure(sheet, &figure.base, SHARE, HEIGHT);
}

static void print(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrTaquin *start = tsr_taquin_record_get_start(record_of(document));
    guint n = record_of(document)->end.moves;

    if (place == 0) {
        add_board(sheet, tsr_taquin_goal_of(start));
        tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", C_("position", "Goal"));
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH,
            ngettext(
                "Each position below is exactly %u move from this goal. A move slides one tile into the hole. Write down the tile that slides.",
                "Each position below is exactly %u moves from this goal. A move slides one tile into the hole. Write down the tiles in the order in which they slide.",
                n),
            n);
    }
    add_board(sheet, *start);
    tsr_worksheet_add_heading(sheet, place);
    for (guint first = 0; first < n; first += BOXES_IN_ROW) {
        tsr_sheet_begin_form(sheet, C_("noun", "Move"), first + 1, MIN(first + BOXES_IN_ROW, n));
        tsr_sheet_add_blank_row(sheet, _("Tile"));
    }
}

static void print_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    const TsrTaquinRecord *record = record_of(document);
    TsrTaquinFigure figure = tsr_taquin_figure(tsr_taquin_record_get_start(record));
    g_autoptr(GString) tiles = g_string_new(NULL);

    for (guint n = 1; n <= record->keys->len; n++) {
        TsrTaquinGame game = tsr_taquin_record_replay(record, n);
        g_string_append_printf(tiles, "%s%d", n > 1 ? ", " : "", game.board.tiles[game.moved_to]);
    }
    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("No solution is shorter than these. Any other of the same length is right too."));
    tsr_worksheet_add_heading(sheet, place);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, _("Slide the tiles %s."), tiles->str);
    tsr_sheet_begin_gallery(sheet, DIAGRAM_COLUMNS / figure.board.columns, DIAGRAM_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, C_("position", "Start"));
    for (guint n = 1; n <= record->keys->len; n++) {
        TsrTaquinGame game = tsr_taquin_record_replay(record, n);
        TsrSide direction = TSR_SIDE_RIGHT;

        tsr_taquin_slide_for_key(record->keys->data[n - 1], &direction);
        g_autofree char *caption = g_strdup_printf("%d %s", game.board.tiles[game.moved_to],
                                                   tsr_side_get_arrow(direction));
        figure.board = game.board;
        figure.moved = game.moved_to;
        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

/* Its game is a shortest solution. One thread and no time limit make that the same everywhere. */
static TsrDocument *make_taquin(int side, const TsrExerciseOrder *order, TsrJob *job,
                                GError **error)
{
    if (g_datalist_get_data(order->tools, "tables") == NULL)
        g_datalist_set_data_full(order->tools, "tables", tsr_pattern_db_store_new(0, 1),
                                 (GDestroyNotify)tsr_pattern_db_store_unref);

    TsrPatternDbStore *store = g_datalist_get_data(order->tools, "tables");
    TsrTaquinSolver solver = {store, tsr_budget_start((TsrLimits){0}, job), 1};
    TsrTaquin board = tsr_taquin_solved(side, side, TSR_GOAL_HOLE_LAST);

    tsr_taquin_shuffle_to_depth(&solver, &board, order->difficulty, order->seed);
    g_autoptr(TsrTaquinAnswer) answer = tsr_taquin_solve(&solver, &board);
    if (!tsr_job_report(job, 1, error))
        return NULL;

    TsrDocument *document = tsr_taquin_document_new(&board);
    tsr_document_apply(document, tsr_taquin_document_move_play(TSR_TAQUIN_DOCUMENT(document), 0,
                                                               answer->keys->str));
    return document;
}

static TsrDocument *make_eight(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_taquin(3, order, job, error);
}

static TsrDocument *make_fifteen(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    return make_taquin(4, order, job, error);
}

const TsrExercise TSR_TAQUIN_EXERCISES[] = {
    {"taquin", "T", N_("Taquin, 3 by 3"), N_("Moves"), 3, 8, 20, make_eight, print, print_answer},
    {"taquin-4x4", "F", N_("Taquin, 4 by 4"), N_("Moves"), 3, 8, 20, make_fifteen, print,
     print_answer},
    {NULL},
};
