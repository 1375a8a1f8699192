/* The canvas widget: shows a figure, and hands keys and drags to whoever owns it. */
#pragma once

#include "tsr-figure.h"

#include <adwaita.h>

/* Points are in the figure's world. Any of these may be NULL. */
typedef struct {
    /* A key with no modifier but Shift. Returns whether it was used. */
    gboolean (*key)(gpointer owner, guint keyval, gboolean shift);

    gboolean (*can_grab)(gpointer owner, TsrXY at);
    void (*press)(gpointer owner, TsrXY at, gboolean secondary);
    void (*drag)(gpointer owner, TsrXY at);
    void (*release)(gpointer owner);
} TsrFigureInput;

#define TSR_TYPE_FIGURE_VIEW (tsr_figure_view_get_type())
G_DECLARE_FINAL_TYPE(TsrFigureView, tsr_figure_view, TSR, FIGURE_VIEW, GtkWidget)

/*
 * The owner keeps the figure, and calls tsr_figure_view_redraw() after changing it or this. `input`
 * may be NULL.
 */
void tsr_figure_view_attach(TsrFigureView *self, TsrFigure *figure, const TsrFigureInput *input,
                            gpointer owner);

void tsr_figure_view_redraw(TsrFigureView *self);

/* What a screen reader is told of the last step, besides what the figure says of itself. */
void tsr_figure_view_narrate(TsrFigureView *self, const char *speech, const TsrStep *step);

/* Makes this view, which must come after `leader` in the same page, redraw whenever that does. */
void tsr_figure_view_follow(TsrFigureView *self, TsrFigureView *leader);

/* Finds where a point of another widget is in the figure's world. FALSE if it is off the view. */
gboolean tsr_figure_view_locate(TsrFigureView *self, GtkWidget *widget, double x, double y,
                                TsrXY *at);

/* Words to show over the picture, or NULL. */
void tsr_figure_view_set_message(TsrFigureView *self, const char *message, GtkAlign valign);

/* Zooms in or out by that many steps; 0 goes back to the figure's own size. */
void tsr_figure_view_zoom(TsrFigureView *self, int steps);
int tsr_figure_view_get_zoom(TsrFigureView *self);

/* While its question waits, a click on a choice answers it, and so does its letter. May be NULL. */
void tsr_figure_view_set_quiz(TsrFigureView *self, TsrQuiz *quiz);

/* The picture as it is showing, but large enough for a slide. NULL if it is not showing. */
GdkTexture *tsr_figure_view_dup_picture(TsrFigureView *self);
