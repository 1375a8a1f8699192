/* Filling the gaps in what GTK tells a screen reader. */
#pragma once

#include <adwaita.h>

/* Acts on everything that is below `widget` now. */
void tsr_accessibility_mend(GtkWidget *widget);
