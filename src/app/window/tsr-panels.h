/* The parts of the main window that begin hidden. Each is built when it is first shown. */
#pragma once

#include "workspace/tsr-narrator.h"

#include <gtk/gtk.h>

/* Makes a builder for a part of the main window, which can refer to the workspace and its parts. */
GtkBuilder *tsr_panels_new_builder(TsrWorkspace *workspace, TsrNarrator *narrator);

/* `builder` has built the window. The toolbox will show `page_tools`. */
void tsr_panels_install(GtkBuilder *builder, GtkStack *page_tools);
