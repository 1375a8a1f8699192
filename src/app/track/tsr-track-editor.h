/* The tools of Edit mode: what a stroke over some cells does to the design. */
#pragma once

#include "track/tsr-track-document.h"

typedef enum { TSR_TOOL_PLACE, TSR_TOOL_MOVE, TSR_TOOL_PIN, TSR_TOOL_HIDE } TsrTool;

typedef struct {
    TsrTool tool;
    TsrPieceKind kind; /* to place; placing nothing erases */

    /* The stroke under way. A whole stroke undoes as one. */
    TsrTrackDocument *document; /* NULL if there is none */
    gboolean erasing;
    gboolean flag; /* what Pin or Hide is setting */
    TsrCell first;
    TsrCell last;
    TsrBoard *preview; /* while a piece is being moved, the board as it would be */
} TsrTrackEditor;

/* `name` is "move", "pin", "hide", or the token of a piece. Returns FALSE if it is none of them. */
gboolean tsr_track_editor_choose(TsrTrackEditor *editor, const char *name);

/* With `erasing`, the stroke erases whatever the tool is. */
void tsr_track_editor_press(TsrTrackEditor *editor, TsrTrackDocument *document, TsrCell cell,
                            gboolean erasing);
void tsr_track_editor_drag(TsrTrackEditor *editor, TsrCell cell);
void tsr_track_editor_release(TsrTrackEditor *editor);

/* Ends the stroke without putting down a piece that is being moved. */
void tsr_track_editor_cancel(TsrTrackEditor *editor);
