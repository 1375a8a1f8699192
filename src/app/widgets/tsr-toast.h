#pragma once

#include <adwaita.h>

/* Shows plain text for a few seconds. */
void tsr_toast_show(GtkOverlay *area, const char *text);
