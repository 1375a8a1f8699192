/*
 * Builds the view of a session from ui/ID-page.ui, which is bound to "session" and to each mode by
 * its id. That file gives these objects, of which the last two are optional:
 *
 *   "controls"  the row under the header bar
 *   "body"      the rest, which holds the TsrFigureView "canvas", and any for the side figure
 *   "tools"     what goes beside the picture while presenting
 *   "task_controls"  what a pupil's desk has in place of "controls"
 */
#pragma once

#include "widgets/tsr-figure-view.h"

/* The places of a window that each page has a part for. A desk has only the first. */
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
