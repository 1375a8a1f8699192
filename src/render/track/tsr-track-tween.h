/* How a board's figure gets from one step to the next, in an animation. See TsrFigureClass. */
#pragma once

#include "tsr-figure.h"

gpointer tsr_track_figure_remember(const TsrFigure *base);
TsrMotion tsr_track_figure_tween(TsrFigure *base, gconstpointer before, double lag);
void tsr_track_figure_follow(TsrFigure *base);
