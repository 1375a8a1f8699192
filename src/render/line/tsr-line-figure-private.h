/* What the line's figure shares with the part that draws other pixels than Bresenham's. */
#pragma once

#include "tsr-line-figure.h"

TsrRange tsr_line_figure_get_range(const TsrFigure *base);
TsrRect tsr_line_figure_get_cell(const TsrFigure *base, TsrPixel pixel);

void tsr_line_figure_paint_dots(const TsrLineFigure *figure, TsrCanvas *canvas);
void tsr_line_figure_annotate_dots(const TsrLineFigure *figure, TsrCanvas *canvas);
