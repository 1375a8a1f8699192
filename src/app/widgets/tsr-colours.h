/* From the desktop's style and the user's choice to a palette. */
#pragma once

#include "tsr-palette.h"

#include <adwaita.h>

TsrPalette tsr_colours_get_palette(void);

/* Redraws the widget whenever that changes. */
void tsr_colours_follow(GtkWidget *widget);
