/* The ball track's exercises on paper. */
#include "tsr-track-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "track/solver/tsr-track-marker.h"
#include "track/tsr-ball-drill.h"
#include "track/tsr-track-document.h"
#include "tsr-track-sheet.h"

enum {
    HEIGHT = 200,
    DIAGRAM_HEIGHT = 110,
    CELLS_IN_ROW = 20,
    MAX_BOXES_IN_ROW = 12,
    MAX_BOXES = 48
};

/* Begins the exercise's column. */
static void add_board(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading)
{
    TsrTrackFigure figure = tsr_track_sheet_draw_start(
        tsr_track_document_get_board(TSR_TRACK_DOCUMENT(exercise->document)));

    tsr_sheet_begin_column(sheet);
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_begin_gallery(sheet, 1, HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, NULL);
}

/* Solving */

static void print_puzzle(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                         const TsrExercise *above)
{
    const TsrRules *rules =
        &tsr_track_document_get_board(TSR_TRACK_DOCUMENT(exercise->document))->rules;
    gboolean only_slides = !rules->lift && !tsr_rules_have_stock(rules);
    guint par = (guint)MAX(exercise->par, 0);
    guint n_boxes = exercise->is_generated
                        ? par
                        : MIN((par / MAX_BOXES_IN_ROW + 1) * MAX_BOXES_IN_ROW, MAX_BOXES);

    if (above == NULL)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Lay a route from the Start (S) to the Goal (G) in as few slides as you can. A slide takes a tile into an empty cell beside it; S, G and bricks stay put. The ball may set out either way. For each slide, write where the tile is and which way it goes."));
    add_board(sheet, exercise, heading);
    tsr_track_sheet_add_rules(sheet, exercise->document);
    if (!only_slides)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("For each move here, write the column and row that the tile goes to as well."));
    for (guint first = 0; first < n_boxes; first += MAX_BOXES_IN_ROW) {
        tsr_sheet_begin_form(sheet, C_("noun", "Slide"), first + 1,
                             MIN(first + MAX_BOXES_IN_ROW, n_boxes));
        tsr_sheet_add_blank_row(sheet, _("Column"));
        tsr_sheet_add_blank_row(sheet, _("Row"));
        tsr_sheet_add_blank_row(sheet, only_slides ? _("Arrow") : _("To column"));
        if (!only_slides)
            tsr_sheet_add_blank_row(sheet, _("To row"));
    }
}

static void print_solution(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                           const TsrExercise *above)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_marker_dup_moves(exercise, exercise->model);
    TsrTrackFigure end = tsr_track_sheet_draw_diagram(
        sheet, tsr_track_diagram_of_solution(answer, answer->moves->len));

    tsr_papers_add_heading(sheet, heading);
    if (above == NULL)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s %s",
                           _("No solution is shorter. Any other of the same length is right too."),
                           _("Each tile is given as (column, row)."));
    tsr_sheet_begin_gallery(sheet, MAX(CELLS_IN_ROW / end.board->columns, 1), DIAGRAM_HEIGHT);
    tsr_track_sheet_add_moves(sheet, answer);
    tsr_sheet_add_picture(sheet, &end.base, _("The whole route"));
}

static char *dup_moves(const TsrExercise *exercise)
{
    g_autoptr(TsrTrackAnswer) answer = tsr_track_marker_dup_moves(exercise, exercise->model);
    GString *moves = g_string_new(NULL);

    for (guint i = 0; i < answer->moves->len; i++) {
        TsrTileMove move = tsr_track_answer_get_move(answer, i);

        if (move.type == TSR_TILE_FROM_STOCK)
            g_string_append(moves, tsr_piece_kind_get_name(move.kind));
        else
            g_string_append_printf(moves, "(%d,%d)", move.from.column + 1, move.from.row + 1);
        if (move.type == TSR_TILE_SLID)
            g_string_append_printf(moves, "%s ", tsr_side_get_arrow(tsr_tile_move_get_side(move)));
        else
            g_string_append_printf(moves, "⇒(%d,%d) ", move.to.column + 1, move.to.row + 1);
    }
    return g_strchomp(g_string_free(moves, FALSE));
}

const TsrPrinter TSR_TRACK_PRINTER = {print_puzzle, print_solution, dup_moves};

/* The ball */

static void print_maze(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                       const TsrExercise *above)
{
    if (above == NULL)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Draw the route of the ball. Write an arrow for its heading after each elbow and crossover, and a cross if it is stuck."));
    add_board(sheet, exercise, heading);
    tsr_sheet_add_text(sheet, TSR_BLOCK_BLANKS, "%s", _("Arrows:"));
}

static char *dup_headings(const TsrExercise *exercise)
{
    g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(exercise, exercise->model);
    GString *arrows = g_string_new(NULL);

    for (guint i = 0; tsr_drill_get_entry(drill, i) != NULL; i++) {
        int value = tsr_drill_get_entry(drill, i)->value;

        g_string_append_printf(arrows, "%s%s", i > 0 ? " " : "",
                               value == TSR_BALL_IS_STUCK ? "×"
                                                          : tsr_side_get_arrow((TsrSide)value));
    }
    return g_string_free(arrows, FALSE);
}

const TsrPrinter TSR_BALL_PRINTER = {print_maze, .dup_key = dup_headings};
