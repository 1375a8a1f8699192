/* What the two halves of the canvas widget share. */
#pragma once

#include "tsr-figure-view.h"
#include "tsr-narration.h"
#include "tsr-screen.h"

struct _TsrFigureView {
    GtkWidget parent_instance;
    GtkWidget *message;
    GtkWidget *follower;
    TsrFigure *figure;
    const TsrFigureInput *input;
    gpointer owner;
    TsrIndexedCanvas *buffer;
    TsrMagnifier magnifier;
    TsrQuiz *quiz;
    TsrNarration narration;
    gboolean smooth;
    gboolean answering; /* so the drag is not the owner's */
    TsrXY pressed_at;
    gboolean panning;
    TsrXY panned;
};

void tsr_figure_view_add_controllers(TsrFigureView *self);
