/* The numbers of a grid's columns and rows, along its top and its left. */
#pragma once

#include "tsr-canvas.h"
#include "tsr-viewport.h"

/* The room that the numbers take at the left (x) and at the top (y). */
TsrXY tsr_rulers_measure(int rows, double em);

/* Returns how many cells apart to put labels that need `room` each: 1, 2, 5, 10 and so on. */
int tsr_rulers_find_stride(double cell, double room);

/* Numbers from 1 the cells whose middles are in `shown`, just outside that. Cells are unit squares.
 */
void tsr_rulers_draw(TsrCanvas *canvas, const TsrViewport *viewport, TsrRect shown, int columns,
                     int rows, double em);
