/* The window's actions that open a dialog or read the clipboard. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <gtk/gtk.h>

void tsr_dialog_actions_install(GtkApplicationWindow *window, TsrWorkspace *workspace);
