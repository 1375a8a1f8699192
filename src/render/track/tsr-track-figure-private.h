/* What the files that make up the ball-track figure share. */
#pragma once

#include "tsr-piece-art.h"
#include "tsr-track-figure.h"

static inline TsrRect tsr_track_figure_get_square(const TsrTrackFigure *figure, TsrCell cell)
{
    return tsr_viewport_get_square(&figure->base.viewport, cell.column, cell.row);
}

/* The cells that show. */
TsrArea tsr_track_figure_get_view(const TsrTrackFigure *figure);

/* tsr-track-marks.c: the route, the plan and the arrows. */
void tsr_track_figure_annotate_marks(const TsrTrackFigure *figure, TsrCanvas *canvas);

/* tsr-track-ports.c: the ports, the probes, and which guesses were right. */
void tsr_track_figure_annotate_ports(const TsrTrackFigure *figure, TsrCanvas *canvas);

/* tsr-track-map.c */
void tsr_track_figure_annotate_map(const TsrTrackFigure *figure, TsrCanvas *canvas);
