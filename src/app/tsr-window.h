/* The main window: a tab for each activity, round one timeline and one inspector. */
#pragma once

#include "document/tsr-document.h"

#include <adwaita.h>

#define TSR_TYPE_WINDOW (tsr_window_get_type())
G_DECLARE_FINAL_TYPE(TsrWindow, tsr_window, TSR, WINDOW, AdwApplicationWindow)

TsrWindow *tsr_window_new(GtkApplication *application);

void tsr_window_show_toast(TsrWindow *self, const char *text);

/* Adds to a draft all that is unsaved in the window, marked with its `number`. */
void tsr_window_write_draft(TsrWindow *self, GKeyFile *draft, int number);

/* Whether the tab for a recovered document has nothing of its own, or only the same file. */
gboolean tsr_window_has_room_for(TsrWindow *self, TsrDocument *document);

/* Shows the document, and whatever else its group of the draft holds. */
void tsr_window_recover(TsrWindow *self, TsrDocument *document, GKeyFile *draft, const char *group);

/* Opens each file in its tab. A second file for the same tab gets a window of its own. */
void tsr_window_open_files(TsrWindow *self, GFile *const *files, guint n_files);
