/* Routes, plans and moves, drawn over a figure whose world is measured in tiles. */
#pragma once

#include "track/tsr-board-edit.h"
#include "track/tsr-route.h"
#include "track/tsr-tile-move.h"
#include "tsr-figure.h"

/* These two draw only the cells in `view`. The route must not be empty. */
void tsr_route_art_annotate(const TsrFigure *figure, TsrCanvas *canvas, const TsrRoute *route,
                            TsrArea view);
void tsr_route_art_annotate_plan(const TsrFigure *figure, TsrCanvas *canvas, const TsrBoard *plan,
                                 TsrArea view);

/* An arrow, which is thinner if it is one of many; or a plus for a tile from the stock. */
void tsr_route_art_annotate_move(const TsrFigure *figure, TsrCanvas *canvas, TsrTileMove move,
                                 gboolean one_of_many);
