/* A headline and a note above a canvas. Children that a template adds go to their right. */
#pragma once

#include <gtk/gtk.h>

/* Parts the figures in a headline. */
#define TSR_BETWEEN "   ·   "

#define TSR_TYPE_STATUS_BAR (tsr_status_bar_get_type())
G_DECLARE_FINAL_TYPE(TsrStatusBar, tsr_status_bar, TSR, STATUS_BAR, GtkBox)

void tsr_status_bar_show(TsrStatusBar *self, const char *headline, const char *note);

/* For showing their words elsewhere. */
GtkLabel *tsr_status_bar_get_headline(TsrStatusBar *self);
const char *tsr_status_bar_get_note(TsrStatusBar *self);
