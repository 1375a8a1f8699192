/* Filling the gaps in what GTK does for screen readers and for right-to-left languages. */
#pragma once

#include "workspace/tsr-narrator.h"

#include <adwaita.h>

/* Acts on everything that is below `widget` now. */
void tsr_accessibility_mend(GtkWidget *widget);

/* For a page that is added to a stack later. */
void tsr_accessibility_hide_while_unmapped(GtkWidget *page);

/* Boards, coordinates and programs are never mirrored. Status bars are, being prose. */
void tsr_accessibility_keep_left_to_right(GtkWidget *page);

/*
 * GTK 4.8 cannot announce, but a screen reader speaks when the description of the focused widget
 * changes. So each step becomes that, wherever the focus is. The picture tells its own.
 */
void tsr_accessibility_tell_steps(GtkWindow *window, TsrNarrator *narrator);
