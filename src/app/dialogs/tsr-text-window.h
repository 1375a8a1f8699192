/* Edit as Text: any document in the form of its file, checked as it is typed. */
#pragma once

#include "workspace/tsr-workspace.h"

#include <adwaita.h>

#define TSR_TYPE_TEXT_WINDOW (tsr_text_window_get_type())
G_DECLARE_FINAL_TYPE(TsrTextWindow, tsr_text_window, TSR, TEXT_WINDOW, AdwWindow)

/* It goes on with any text that the workspace has for `document`. Applying it is one edit. */
void tsr_text_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrDocument *document);
