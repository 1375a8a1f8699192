/* The main window: a tab for each activity, round one timeline and one inspector. */
#pragma once

#include <adwaita.h>

#define TSR_TYPE_WINDOW (tsr_window_get_type())
G_DECLARE_FINAL_TYPE(TsrWindow, tsr_window, TSR, WINDOW, AdwApplicationWindow)

TsrWindow *tsr_window_new(GtkApplication *application);

/* Opens each file in its tab. A second file for the same tab gets a window of its own. */
void tsr_window_open_files(TsrWindow *self, GFile *const *files, guint n_files);
