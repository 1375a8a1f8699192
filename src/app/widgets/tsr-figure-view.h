/* The canvas: shows one of a session's two figures, and hands it keys, drags and frames. */
#pragma once

#include "tsr-screen.h"
#include "workspace/tsr-narrator.h"

#include <gtk/gtk.h>

#define TSR_TYPE_FIGURE_VIEW (tsr_figure_view_get_type())
G_DECLARE_FINAL_TYPE(TsrFigureView, tsr_figure_view, TSR, FIGURE_VIEW, GtkWidget)

/* Call it once. The narrator says what a screen reader is told besides the figure's own words. */
void tsr_figure_view_attach(TsrFigureView *self, TsrSession *session, gboolean is_side,
                            TsrNarrator *narrator);

/* Finds where a point of another widget is in the figure's world. FALSE if it is off the view. */
gboolean tsr_figure_view_locate(TsrFigureView *self, GtkWidget *widget, double x, double y,
                                TsrXY *at);

/*
 * A copy of the figure with its ink, to be drawn at once, and the screen that it is on, but with
 * pixels enough for a slide. NULL if it is not showing.
 */
TsrFigure *tsr_figure_view_dup_figure(TsrFigureView *self, TsrScreen *screen);
