/* What the files that make up the base class of the pages share. */
#pragma once

#include "tsr-page.h"

typedef struct {
    TsrFigureView *view;
    GtkWidget *controls;
    GSimpleActionGroup *actions;
    TsrDocument *document;
    char *stock_name;
    GSignalGroup *document_signals;
    TsrStepper *stepper;
    GSignalGroup *stepper_signals;
    gboolean hide_answers;
    gboolean revealed;
    gboolean secret_outcome;
    guint ticker;
    gboolean settling; /* the subclass is between documents, so must not be refreshed yet */

    TsrStatusBar *status; /* may be NULL */
    TsrQuiz *quiz;        /* while the class is predicting on this page, and else NULL */
    gboolean presenting;
    gboolean from_lesson;  /* the document is a copy of a figure's */
    gboolean step_awaited; /* `wanted_step` is to be shown as soon as there is a run */
    guint wanted_step;
    guint n_inquiries; /* that are under way */
} TsrPagePrivate;

TsrPagePrivate *tsr_page_get_private(TsrPage *self);

/* `scene` may be NULL. */
void tsr_page_load(TsrPage *self, TsrDocument *document, const TsrScene *scene);
