#pragma once

#include <adwaita.h>

/* Shows plain text for a few seconds, in the GtkOverlay named "toasts" at or above `widget`. */
void tsr_toast_show(GtkWidget *widget, const char *text);
