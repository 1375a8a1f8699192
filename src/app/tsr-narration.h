/* What a canvas tells a screen reader: the last step, and the state of its picture. */
#pragma once

#include "tsr-figure.h"

#include <gtk/gtk.h>

typedef struct {
    char *speech;
    char *figures; /* the step's values, which stand for the state of a tree or a chart */
    char *told_speech;
    char *told_state;
} TsrNarration;

void tsr_narration_set(TsrNarration *self, const char *speech, const TsrStep *step);

/* Describes `canvas` afresh, if anything has changed. What has changed is said first. */
void tsr_narration_describe(TsrNarration *self, const TsrFigure *figure, GtkWidget *canvas);
void tsr_narration_clear(TsrNarration *self);
