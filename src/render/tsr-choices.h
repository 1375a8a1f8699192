/*
 * The choices of a question, over any figure: a lettered badge on each part of the picture, and a
 * button for each that is only a word. A tick and a cross tell how they turned out.
 */
#pragma once

#include "tsr-figure.h"

void tsr_choices_annotate(const TsrFigure *figure, TsrCanvas *canvas);

/* The choice at a point of the canvas, while one is awaited; or TSR_NO_CHOICE. */
int tsr_choices_find(const TsrFigure *figure, TsrXY point);
