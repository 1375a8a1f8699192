#include "tsr-track-editor.h"

#include "line/tsr-bresenham.h"

gboolean tsr_track_editor_choose(TsrTrackEditor *editor, const char *name)
{
    static const char *const TOOLS[] = {
        [TSR_TOOL_ERASE] = "-",   [TSR_TOOL_TURN] = "turn", [TSR_TOOL_PIN] = "pin",
        [TSR_TOOL_HIDE] = "hide", [TSR_TOOL_MOVE] = "move", [TSR_TOOL_SELECT] = "select",
    };

    for (int tool = TSR_TOOL_ERASE; tool <= TSR_TOOL_SELECT; tool++) {
        if (g_str_equal(name, TOOLS[tool])) {
            editor->tool = (TsrTool)tool;
            return TRUE;
        }
    }
    if (!tsr_piece_kind_from_token(name, strlen(name), &editor->kind))
        return FALSE;
    editor->tool = TSR_TOOL_PLACE;
    return TRUE;
}

/* Pin and Hide set their flag, unless every piece of the area has it already. */
static void pick_up_brush(TsrTrackEditor *editor, const TsrBoard *board, TsrArea area, TsrTool tool)
{
    gboolean any_piece = FALSE;

    editor->brush = tool;
    editor->flag = FALSE;
    for (int i = 0; i < area.columns * area.rows; i++) {
        TsrPiece piece = tsr_board_get(board, tsr_area_cell_at(area, i));

        if (piece.kind != TSR_PIECE_NONE) {
            any_piece = TRUE;
            editor->flag |= !(tool == TSR_TOOL_PIN ? piece.pinned : piece.hidden);
        }
    }
    editor->flag |= !any_piece;
}

/* It starts from the piece as it was, so that a cell crossed twice is turned only once. */
static void paint(const TsrTrackEditor *editor, const TsrBoard *before, TsrBoard *after,
                  TsrCell cell)
{
    TsrPiece piece = tsr_board_get(before, cell);

    if (editor->brush == TSR_TOOL_TURN)
        piece.kind = tsr_piece_kind_turn(piece.kind);
    else if (editor->brush == TSR_TOOL_PIN)
        piece.pinned = editor->flag;
    else if (editor->brush == TSR_TOOL_HIDE)
        piece.hidden = editor->flag;
    else
        piece = (TsrPiece){editor->brush == TSR_TOOL_PLACE ? editor->kind : TSR_PIECE_NONE};
    tsr_board_place(after, cell, piece);
}

static void paint_area(TsrTrackEditor *editor, const TsrBoard *before, TsrBoard *after,
                       TsrArea area, TsrTool tool)
{
    pick_up_brush(editor, before, area, tool);
    for (int i = 0; i < area.columns * area.rows; i++)
        paint(editor, before, after, tsr_area_cell_at(area, i));
}

TsrBoard *tsr_track_editor_apply(TsrTrackEditor *editor, const TsrBoard *board, TsrCell cell,
                                 TsrTool tool)
{
    TsrBoard *after = tsr_board_copy(board);

    paint_area(editor, board, after,
               editor->has_selection ? editor->selection : tsr_area_between(cell, cell), tool);
    return after;
}

void tsr_track_editor_select(TsrTrackEditor *editor, TsrArea area)
{
    editor->has_selection = TRUE;
    editor->selection = area;
    g_clear_pointer(&editor->block, g_free);
    g_clear_pointer(&editor->under, g_free);
}

void tsr_track_editor_extend(TsrTrackEditor *editor, TsrCell cursor, TsrCell to)
{
    TsrArea area = editor->has_selection ? editor->selection : tsr_area_between(cursor, cursor);
    TsrCell anchor = area.corner;

    anchor.column += cursor.column == anchor.column ? area.columns - 1 : 0;
    anchor.row += cursor.row == anchor.row ? area.rows - 1 : 0;
    tsr_track_editor_select(editor, tsr_area_between(anchor, to));
}

/* Moves the floating block as near to `corner` as it fits, and returns the board with it. */
static TsrBoard *land_block(TsrTrackEditor *editor, TsrCell corner)
{
    TsrBoard *board = tsr_board_copy(editor->under);
    TsrArea *area = &editor->selection;

    area->corner = (TsrCell){CLAMP(corner.column, 0, board->columns - area->columns),
                             CLAMP(corner.row, 0, board->rows - area->rows)};
    tsr_board_paste(board, editor->block, area->corner);
    return board;
}

static void float_selection(TsrTrackEditor *editor, const TsrBoard *board)
{
    g_autoptr(TsrBoard) landed =
        editor->block != NULL ? land_block(editor, editor->selection.corner) : NULL;

    if (landed != NULL && tsr_board_equal(landed, board))
        return;
    tsr_track_editor_select(editor, editor->selection);
    editor->block = tsr_board_copy_area(board, editor->selection);
    editor->under = tsr_board_copy(board);
    paint_area(editor, board, editor->under, editor->selection, TSR_TOOL_ERASE);
}

TsrBoard *tsr_track_editor_paste(TsrTrackEditor *editor, const TsrBoard *board,
                                 const TsrBoard *block, TsrCell corner)
{
    TsrArea area = {{0, 0}, MIN(block->columns, board->columns), MIN(block->rows, board->rows)};

    tsr_track_editor_select(editor, area);
    editor->block = tsr_board_copy_area(block, area);
    editor->under = tsr_board_copy(board);
    return land_block(editor, corner);
}

static void redraft(TsrTrackEditor *editor, TsrBoard *draft)
{
    g_free(editor->draft);
    editor->draft = draft;
}

/* A piece goes anywhere, and trades places with whatever is there. */
static void carry_piece(TsrTrackEditor *editor)
{
    redraft(editor, tsr_board_copy(editor->before));
    tsr_board_set(editor->draft, editor->first, tsr_board_get(editor->before, editor->last));
    tsr_board_set(editor->draft, editor->last, tsr_board_get(editor->before, editor->first));
}

static TsrStroke choose_stroke(const TsrTrackEditor *editor, const TsrBoard *board, TsrCell cell,
                               TsrTool tool)
{
    if (tool != TSR_TOOL_MOVE && tool != TSR_TOOL_SELECT)
        return TSR_STROKE_PAINT;
    if (editor->has_selection && tsr_area_contains(editor->selection, cell))
        return TSR_STROKE_CARRY_BLOCK;
    if (tool == TSR_TOOL_SELECT)
        return tsr_board_contains(board, cell) ? TSR_STROKE_SELECT : TSR_STROKE_NONE;
    return tsr_board_get(board, cell).kind != TSR_PIECE_NONE ? TSR_STROKE_CARRY_PIECE
                                                             : TSR_STROKE_NONE;
}

void tsr_track_editor_press(TsrTrackEditor *editor, const TsrBoard *board, TsrCell cell,
                            TsrTool tool)
{
    TsrStroke stroke = choose_stroke(editor, board, cell, tool);

    g_return_if_fail(editor->stroke == TSR_STROKE_NONE);
    if (stroke != TSR_STROKE_CARRY_BLOCK)
        tsr_track_editor_clear(editor);
    if (stroke == TSR_STROKE_NONE)
        return;

    editor->stroke = stroke;
    editor->first = editor->last = cell;
    editor->before = tsr_board_copy(board);
    editor->draft = tsr_board_copy(board);
    if (stroke == TSR_STROKE_PAINT)
        paint_area(editor, board, editor->draft, tsr_area_between(cell, cell), tool);
    else if (stroke == TSR_STROKE_SELECT)
        tsr_track_editor_select(editor, tsr_area_between(cell, cell));
    else if (stroke == TSR_STROKE_CARRY_BLOCK)
        float_selection(editor, board);
}

/* A fast pointer skips cells, so the stroke is a line from the last one. */
static void paint_to(TsrTrackEditor *editor, TsrCell cell)
{
    TsrBresenham walk = tsr_bresenham_start((TsrPixel){editor->last.column, editor->last.row},
                                            (TsrPixel){cell.column, cell.row}, TSR_TIES_DIAGONAL);

    editor->last = cell;
    while (tsr_bresenham_step(&walk))
        paint(editor, editor->before, editor->draft, (TsrCell){walk.pixel.x, walk.pixel.y});
}

static void carry_block(TsrTrackEditor *editor, TsrCell cell)
{
    const TsrCell *corner = &editor->selection.corner;
    TsrCell grip = {editor->last.column - corner->column, editor->last.row - corner->row};

    redraft(editor, land_block(editor, (TsrCell){cell.column - grip.column, cell.row - grip.row}));
    editor->last = (TsrCell){corner->column + grip.column, corner->row + grip.row};
}

void tsr_track_editor_drag(TsrTrackEditor *editor, TsrCell cell)
{
    if (editor->stroke == TSR_STROKE_NONE || tsr_cell_equal(cell, editor->last))
        return;

    if (editor->stroke == TSR_STROKE_PAINT) {
        paint_to(editor, cell);
    } else if (editor->stroke == TSR_STROKE_CARRY_BLOCK) {
        carry_block(editor, cell);
    } else {
        editor->last = (TsrCell){CLAMP(cell.column, 0, editor->before->columns - 1),
                                 CLAMP(cell.row, 0, editor->before->rows - 1)};
        if (editor->stroke == TSR_STROKE_SELECT)
            editor->selection = tsr_area_between(editor->first, editor->last);
        else
            carry_piece(editor);
    }
}

TsrBoard *tsr_track_editor_release(TsrTrackEditor *editor)
{
    editor->stroke = TSR_STROKE_NONE;
    g_clear_pointer(&editor->before, g_free);
    return g_steal_pointer(&editor->draft);
}

void tsr_track_editor_clear(TsrTrackEditor *editor)
{
    g_free(tsr_track_editor_release(editor));
    g_clear_pointer(&editor->block, g_free);
    g_clear_pointer(&editor->under, g_free);
    editor->has_selection = FALSE;
}
