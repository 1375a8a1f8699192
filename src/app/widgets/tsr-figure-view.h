/* The canvas: shows one of a session's two figures, and hands it keys, drags and frames. */
#pragma once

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

/* The picture as it is showing, but large enough for a slide. NULL if it is not showing. */
GdkTexture *tsr_figure_view_dup_picture(TsrFigureView *self);
