/*
 * Builds the view of a session from ui/ID-page.ui, which is bound to "session" and to each mode by
 * its id. That file gives these objects:
 *
 *   "controls"  the row under the header bar
 *   "body"      the rest, which holds the TsrFigureView "canvas", and perhaps another, "side"
 *   "buttons"   what goes beside the headline
 *
 * A drop-down whose id is MODE.PROPERTY sets that number. If it has no model, it offers the lines
 * of the mode's PROPERTY-names.
 */
#pragma once

#include "widgets/tsr-figure-view.h"

typedef struct {
    GtkWidget *body;
    GtkWidget *controls;
    TsrFigureView *canvas;
} TsrPage;

/* The two stacks are given the body and the controls, under the activity's id. */
TsrPage tsr_page_build(TsrSession *session, TsrNarrator *narrator, GtkStack *bodies,
                       GtkStack *controls);
