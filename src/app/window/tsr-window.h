/* The main window: the view of a workspace, with a tab for each activity. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <adwaita.h>

#define TSR_TYPE_WINDOW (tsr_window_get_type())
G_DECLARE_FINAL_TYPE(TsrWindow, tsr_window, TSR, WINDOW, AdwApplicationWindow)

TsrWindow *tsr_window_new(GtkApplication *application);
TsrWorkspace *tsr_window_get_workspace(TsrWindow *self);
