/*
 * The tools of Edit mode, and its selection.
 *
 * The editor never changes a design. A stroke works on a draft, and what it or a command comes to
 * is handed back as a new board, so that each is one step to undo.
 */
#pragma once

#include "tsr-board-edit.h"

typedef enum {
    TSR_TOOL_PLACE,
    TSR_TOOL_ERASE,
    TSR_TOOL_TURN,
    TSR_TOOL_PIN,
    TSR_TOOL_HIDE,
    TSR_TOOL_MOVE,
    TSR_TOOL_SELECT,
} TsrTool;

typedef enum {
    TSR_STROKE_NONE,
    TSR_STROKE_PAINT,
    TSR_STROKE_SELECT,
    TSR_STROKE_CARRY_PIECE,
    TSR_STROKE_CARRY_BLOCK,
} TsrStroke;

typedef struct {
    TsrTool tool;
    TsrPieceKind kind; /* to place */

    gboolean has_selection;
    TsrArea selection;
    /* A block that was moved or pasted floats: moving it on uncovers what it was lying on. */
    TsrBoard *block;
    TsrBoard *under;

    TsrStroke stroke;
    TsrTool brush; /* the tool that the stroke paints with */
    gboolean flag; /* what Pin or Hide is setting */
    TsrCell first;
    TsrCell last;
    TsrBoard *before;
    TsrBoard *draft; /* NULL between strokes */
} TsrTrackEditor;

/* `name` is "move", "select", "turn", "pin", "hide", or a piece's token. FALSE if it is none. */
gboolean tsr_track_editor_choose(TsrTrackEditor *editor, const char *name);

/* Begins a stroke on `cell`. Until the stroke is released, its result is in `draft`. */
void tsr_track_editor_press(TsrTrackEditor *editor, const TsrBoard *board, TsrCell cell,
                            TsrTool tool);
void tsr_track_editor_drag(TsrTrackEditor *editor, TsrCell cell);

/* Ends the stroke, and returns the board as it leaves it. NULL if there was none. */
TsrBoard *tsr_track_editor_release(TsrTrackEditor *editor);

/* Ends the stroke with no effect, and selects nothing. This frees all that the editor holds. */
void tsr_track_editor_clear(TsrTrackEditor *editor);

void tsr_track_editor_select(TsrTrackEditor *editor, TsrArea area);

/* Selects as far as `to`, from `cursor` or else from the corner of the selection across from it. */
void tsr_track_editor_extend(TsrTrackEditor *editor, TsrCell cursor, TsrCell to);

/* Uses a tool from Place to Hide on all of the selection, or else on `cell`. */
TsrBoard *tsr_track_editor_apply(TsrTrackEditor *editor, const TsrBoard *board, TsrCell cell,
                                 TsrTool tool);

/* Lays a block as near to `corner` as it fits, and selects it. */
TsrBoard *tsr_track_editor_paste(TsrTrackEditor *editor, const TsrBoard *board,
                                 const TsrBoard *block, TsrCell corner);
