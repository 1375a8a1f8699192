/* The dialog that exports a run, a lesson or an assignment as a web page, slides or an animation.
 */
#pragma once

#include "workspace/tsr-workspace.h"

#include <gtk/gtk.h>

/* `subject` is as for tsr_export_form_new(). */
void tsr_export_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrDocument *subject);
