/* Shows the Mallard pages of help/ with no help viewer, installed or not. */
#pragma once

#include <adwaita.h>

/* Shows the page named `id`, followed by the pages on what all tabs share. */
void tsr_help_window_present(GtkWindow *parent, const char *id);
