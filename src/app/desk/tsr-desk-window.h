/* The window of a pupil's desk. It has none of the main window's menus, and few of its actions. */
#pragma once

#include "desk/tsr-desk-order.h"

#include <adwaita.h>

#define TSR_TYPE_DESK_WINDOW (tsr_desk_window_get_type())
G_DECLARE_FINAL_TYPE(TsrDeskWindow, tsr_desk_window, TSR, DESK_WINDOW, AdwApplicationWindow)

void tsr_desk_window_present(GtkApplication *application, const TsrDeskOrder *order);

/* Puts the pupil's work in their autosave at once. */
void tsr_desk_window_flush(TsrDeskWindow *self);
