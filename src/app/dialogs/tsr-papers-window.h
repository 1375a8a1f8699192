/* Printing an assignment: how many versions, and with or without the key, beside a preview. */
#pragma once

#include "assignment/tsr-assignment.h"

#include <adwaita.h>

#define TSR_TYPE_PAPERS_WINDOW (tsr_papers_window_get_type())
G_DECLARE_FINAL_TYPE(TsrPapersWindow, tsr_papers_window, TSR, PAPERS_WINDOW, AdwWindow)

void tsr_papers_window_present(GtkWindow *parent, TsrAssignment *assignment);
