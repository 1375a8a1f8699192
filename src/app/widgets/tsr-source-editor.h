/*
 * The text of a program, with highlighting and marks in its margin.
 *
 * The document is the truth. Each edit becomes a move on it, and Undo comes back the same way.
 */
#pragma once

#include "program/tsr-debugger.h"

#include <adwaita.h>

#define TSR_TYPE_SOURCE_EDITOR (tsr_source_editor_get_type())
G_DECLARE_FINAL_TYPE(TsrSourceEditor, tsr_source_editor, TSR, SOURCE_EDITOR, AdwBin)

/* Puts an editor in `bin`. */
void tsr_source_editor_fill(GtkWidget *bin, TsrSession *session);
