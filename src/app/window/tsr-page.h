/*
 * Builds the view of a session from ui/ID-page.ui, which is bound to "session" and to each mode by
 * its id. That file gives these objects, of which the last is optional:
 *
 *   "controls"  the row under the header bar
 *   "body"      the rest, which holds the TsrFigureView "canvas", and any for the side figure
 *   "tools"     what goes beside the picture while presenting
 *
 * A drop-down whose id is MODE.PROPERTY sets that number. If it has no model, it offers the lines
 * of the mode's PROPERTY-names.
 */
#pragma once

#include "widgets/tsr-figure-view.h"

/* The places of a window that each page has a part for. */
typedef struct {
    GtkStack *controls;
    GtkStack *tools;
    GMenu *examples;
} TsrPageSlots;

/* Returns the body, which it has added to `tab`. */
GtkWidget *tsr_page_build(TsrSession *session, TsrNarrator *narrator, GtkStack *tab,
                          const TsrPageSlots *slots);

/* Puts all its parts in sight. */
void tsr_page_show(GtkWidget *body, const TsrPageSlots *slots);

TsrFigureView *tsr_page_get_canvas(GtkWidget *body);
