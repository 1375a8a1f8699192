/* Where keys go: a clicker's and the timeline's work everywhere, and bare keys stay with the
 * canvas. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <gtk/gtk.h>

void tsr_keyboard_install(GtkWindow *window, TsrWorkspace *workspace);

/* Applies a number that has been typed but not yet entered. FALSE if none was being typed. */
gboolean tsr_keyboard_commit_number(GtkWindow *window);

/* A click on these controls leaves the focus alone, and a menu returns it to the canvas. */
void tsr_keyboard_keep_focus(GtkWidget *controls);
