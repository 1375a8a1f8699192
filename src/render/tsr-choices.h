/*
 * The choices of a question, over any figure: a lettered badge on each part of the picture, and a
 * button for each that is only a word. A tick and a cross tell how they turned out.
 */
#pragma once

#include "tsr-figure.h"

void tsr_choices_annotate(const TsrFigure *figure, TsrCanvas *canvas);

/* Returns the choice at a point of the canvas, or TSR_NO_CHOICE if none is there or awaited. */
int tsr_choices_find(const TsrFigure *figure, TsrXY point);

TsrTarget tsr_choices_locate(const TsrFigure *figure, guint choice);
