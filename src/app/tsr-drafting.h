/* Keeps a draft of all that is unsaved in any window, a second behind the user. */
#pragma once

#include <gtk/gtk.h>

void tsr_drafting_start(GtkApplication *application);
void tsr_drafting_stop(void);

/* Says that unsaved work may have changed. It costs next to nothing. */
void tsr_drafting_touch(void);

/* Brings the draft up to date at once. FALSE if it could not be written. */
gboolean tsr_drafting_flush(void);

/* The folder of all draft stores. */
char *tsr_drafting_dup_root(void);
