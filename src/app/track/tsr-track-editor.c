#include "tsr-track-editor.h"

#include "line/tsr-bresenham.h"

gboolean tsr_track_editor_choose(TsrTrackEditor *editor, const char *name)
{
    static const char *const TOOLS[] = {
        [TSR_TOOL_MOVE] = "move", [TSR_TOOL_PIN] = "pin", [TSR_TOOL_HIDE] = "hide"};

    for (int tool = TSR_TOOL_MOVE; tool <= TSR_TOOL_HIDE; tool++) {
        if (g_str_equal(name, TOOLS[tool])) {
            editor->tool = (TsrTool)tool;
            return TRUE;
        }
    }
    for (int kind = 0; kind < TSR_N_PIECE_KINDS; kind++) {
        if (g_str_equal(name, tsr_piece_kind_get_token((TsrPieceKind)kind))) {
            editor->tool = TSR_TOOL_PLACE;
            editor->kind = (TsrPieceKind)kind;
            return TRUE;
        }
    }
    return FALSE;
}

static void paint(const TsrTrackEditor *editor, TsrCell cell)
{
    TsrPiece piece = tsr_board_get(tsr_track_document_get_board(editor->document), cell);

    if (editor->erasing || editor->tool == TSR_TOOL_PLACE)
        piece = (TsrPiece){editor->erasing ? TSR_PIECE_NONE : editor->kind};
    else if (editor->tool == TSR_TOOL_PIN)
        piece.pinned = editor->flag;
    else
        piece.hidden = editor->flag;
    tsr_document_apply(TSR_DOCUMENT(editor->document),
                       tsr_track_document_move_place(editor->document, cell, piece));
}

/* A piece goes anywhere, and trades places with whatever is there. */
static void preview_move(TsrTrackEditor *editor)
{
    const TsrBoard *board = tsr_track_document_get_board(editor->document);
    TsrPiece carried = tsr_board_get(board, editor->first);

    carried.held = true;
    g_free(editor->preview);
    editor->preview = tsr_board_copy(board);
    tsr_board_set(editor->preview, editor->first, tsr_board_get(board, editor->last));
    tsr_board_set(editor->preview, editor->last, carried);
}

void tsr_track_editor_press(TsrTrackEditor *editor, TsrTrackDocument *document, TsrCell cell,
                            gboolean erasing)
{
    TsrPiece piece = tsr_board_get(tsr_track_document_get_board(document), cell);
    gboolean moving = editor->tool == TSR_TOOL_MOVE && !erasing;

    if (moving && piece.kind == TSR_PIECE_NONE)
        return;
    editor->document = g_object_ref(document);
    editor->erasing = erasing;
    editor->flag = !(editor->tool == TSR_TOOL_PIN ? piece.pinned : piece.hidden);
    editor->first = editor->last = cell;
    tsr_history_begin_group(tsr_document_get_history(TSR_DOCUMENT(document)));
    if (moving)
        preview_move(editor);
    else
        paint(editor, cell);
}

void tsr_track_editor_drag(TsrTrackEditor *editor, TsrCell cell)
{
    if (editor->document == NULL || tsr_cell_equal(cell, editor->last))
        return;

    if (editor->preview != NULL) {
        if (tsr_board_contains(editor->preview, cell))
            editor->last = cell;
        preview_move(editor);
        return;
    }

    /* A fast pointer skips cells, so the stroke is a line from the last one. */
    TsrBresenham walk = tsr_bresenham_start((TsrPixel){editor->last.column, editor->last.row},
                                            (TsrPixel){cell.column, cell.row}, TSR_TIES_DIAGONAL);
    editor->last = cell;
    while (tsr_bresenham_step(&walk))
        paint(editor, (TsrCell){walk.pixel.x, walk.pixel.y});
}

void tsr_track_editor_release(TsrTrackEditor *editor)
{
    if (editor->preview != NULL) {
        g_clear_pointer(&editor->preview, g_free);
        tsr_document_apply(
            TSR_DOCUMENT(editor->document),
            tsr_track_document_move_swap(editor->document, editor->first, editor->last));
    }
    tsr_track_editor_cancel(editor);
}

void tsr_track_editor_cancel(TsrTrackEditor *editor)
{
    g_autoptr(TsrTrackDocument) document = g_steal_pointer(&editor->document);

    g_clear_pointer(&editor->preview, g_free);
    if (document != NULL)
        tsr_history_end_group(tsr_document_get_history(TSR_DOCUMENT(document)));
}
