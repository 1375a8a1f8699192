/* Choosing worksheets, with a preview of the first sheet and its key. */
#pragma once

#include <adwaita.h>

#define TSR_TYPE_WORKSHEET_WINDOW (tsr_worksheet_window_get_type())
G_DECLARE_FINAL_TYPE(TsrWorksheetWindow, tsr_worksheet_window, TSR, WORKSHEET_WINDOW, AdwWindow)

/* It opens on the first kind of exercise whose id begins with `tab`. */
void tsr_worksheet_window_present(GtkWindow *parent, const char *tab);
