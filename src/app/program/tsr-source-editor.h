/*
 * The text of a program, with highlighting and marks in its margin.
 *
 * The document is the truth. Each edit becomes a move on it, and Undo comes back the same way.
 */
#pragma once

#include "program/tsr-program-document.h"

#include <adwaita.h>

#define TSR_TYPE_SOURCE_EDITOR (tsr_source_editor_get_type())
G_DECLARE_FINAL_TYPE(TsrSourceEditor, tsr_source_editor, TSR, SOURCE_EDITOR, AdwBin)

/* Emits "refused" when an edit would make the program too long. */
TsrSourceEditor *tsr_source_editor_new(void);

void tsr_source_editor_set_document(TsrSourceEditor *self, TsrProgramDocument *document);

/* Marks are taken off by giving NULL, or an empty array. */
void tsr_source_editor_show_problems(TsrSourceEditor *self, const GArray *problems);
void tsr_source_editor_show_next(TsrSourceEditor *self, const TsrPlace *place);
void tsr_source_editor_reveal(TsrSourceEditor *self, guint line);

/* On the line of the cursor. A click in the margin does the same for its line. */
void tsr_source_editor_toggle_breakpoint(TsrSourceEditor *self);

/* The set of their lines, counted from 1. */
GHashTable *tsr_source_editor_dup_breakpoints(TsrSourceEditor *self);
