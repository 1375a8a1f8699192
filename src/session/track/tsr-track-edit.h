/* Edit: the tools that change the design, its size and its rules, with the solver's verdict. */
#pragma once

#include "core/tsr-mode.h"
#include "track/tsr-board.h"

#define TSR_TYPE_TRACK_EDIT (tsr_track_edit_get_type())
G_DECLARE_FINAL_TYPE(TsrTrackEdit, tsr_track_edit, TSR, TRACK_EDIT, TsrMode)

/* A tool's name, such as "move", or a piece's token. */
const char *tsr_track_edit_get_tool(TsrTrackEdit *self);
void tsr_track_edit_set_tool(TsrTrackEdit *self, const char *name);

void tsr_track_edit_put(TsrTrackEdit *self, TsrCell cell, TsrPieceKind kind);
void tsr_track_edit_set_stock(TsrTrackEdit *self, TsrPieceKind kind, int count);

/* Reset goes back to the design as it is now. */
void tsr_track_edit_mark_saved(TsrTrackEdit *self);

/* NULL if nothing is selected. */
TsrBoard *tsr_track_edit_copy_block(TsrTrackEdit *self);
void tsr_track_edit_paste_block(TsrTrackEdit *self, const TsrBoard *block);
