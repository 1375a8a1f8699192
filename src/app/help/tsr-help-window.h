/* Shows the help. It is built in, so it needs neither Yelp nor installing. */
#pragma once

#include <adwaita.h>

#define TSR_TYPE_HELP_WINDOW (tsr_help_window_get_type())
G_DECLARE_FINAL_TYPE(TsrHelpWindow, tsr_help_window, TSR, HELP_WINDOW, AdwWindow)

/* `id` is that of a page in help/C. A parent has one help window at most. */
void tsr_help_window_present(GtkWindow *parent, const char *id);
