/* The marks in the margin of a program. They belong to its lines, and move with them. */
#pragma once

#include <gtksourceview/gtksource.h>

/* Each is also the name of its icon, and the last that of a tag for the statement itself. */
#define TSR_MARK_BREAKPOINT "tessera-breakpoint"
#define TSR_MARK_PROBLEM "tessera-problem"
#define TSR_MARK_NEXT "tessera-next"

void tsr_source_marks_set_up(GtkSourceView *view);

/* Lines count from 1. */
void tsr_source_marks_add(GtkTextBuffer *buffer, const char *kind, guint line);

/* NULL is every kind. */
void tsr_source_marks_clear(GtkTextBuffer *buffer, const char *kind);

void tsr_source_marks_toggle_breakpoint(GtkTextBuffer *buffer, GtkTextIter *at);
GHashTable *tsr_source_marks_dup_breakpoints(GtkTextBuffer *buffer);
