/* A board on a worksheet. Its par is the length of a shortest solution. */
#include "track/tsr-track-generator.h"
#include "tsr-track-sheet.h"

#include "base/tsr-i18n.h"
#include "track/solver/tsr-track-solver.h"
#include "track/tsr-track-document.h"

enum { HEIGHT = 200, DIAGRAM_HEIGHT = 110, CELLS_IN_ROW = 20 };

static void print(TsrSheet *sheet, TsrDocument *document, guint place)
{
    TsrTrackFigure figure =
        tsr_track_sheet_draw_start(tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document)));
    guint n = (guint)tsr_track_document_get_par(TSR_TRACK_DOCUMENT(document));

    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH,
            ngettext(
                "Lay a route from the Start (S) to the Goal (G) in %u slide. A slide takes a tile into an empty cell beside it; S, G and bricks stay put. The ball may set out either way. Write where the tile is, and which way it goes.",
                "Lay a route from the Start (S) to the Goal (G) in %u slides. A slide takes a tile into an empty cell beside it; S, G and bricks stay put. The ball may set out either way. For each slide, write where the tile is and which way it goes.",
                n),
            n);
    tsr_sheet_begin_column(sheet);
    tsr_worksheet_add_heading(sheet, place);
    tsr_sheet_begin_gallery(sheet, 1, HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, NULL);
    tsr_sheet_begin_form(sheet, C_("noun", "Slide"), 1, n);
    tsr_sheet_add_blank_row(sheet, _("Column"));
    tsr_sheet_add_blank_row(sheet, _("Row"));
    tsr_sheet_add_blank_row(sheet, _("Arrow"));
}

static void print_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_solve(
        tsr_track_document_get_board(TSR_TRACK_DOCUMENT(document)), (TsrLimits){0}, FALSE, NULL);
    TsrTrackFigure end = tsr_track_sheet_draw_diagram(
        sheet, tsr_track_diagram_of_solution(answer, answer->moves->len));

    if (place == 0)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s %s",
            _("No solution is shorter than these. Any other of the same length is right too."),
            _("Each tile is given as (column, row)."));
    tsr_worksheet_add_heading(sheet, place);
    tsr_sheet_begin_gallery(sheet, CELLS_IN_ROW / end.board->columns, DIAGRAM_HEIGHT);
    tsr_track_sheet_add_moves(sheet, answer);
    tsr_sheet_add_picture(sheet, &end.base, _("The whole route"));
}

static TsrDocument *make_track(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    g_autoptr(TsrBoard) board = tsr_track_generate((int)order->difficulty, order->seed, job, error);
    return board != NULL ? tsr_track_document_new(board, (int)order->difficulty) : NULL;
}

const TsrExercise TSR_TRACK_EXERCISES[] = {
    {"track", "B", N_("Ball Track"), N_("Slides"), 1, 4, 12, make_track, print, print_answer},
    {NULL},
};
