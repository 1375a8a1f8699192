#pragma once

#include <adwaita.h>

/* Shows plain text for a few seconds, in the toast overlay that is `widget` or is above it. */
void tsr_toast_show(GtkWidget *widget, const char *text);
