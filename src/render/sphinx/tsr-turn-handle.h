/* The handle that turns a tile: a knob on a stalk. Its points are on the canvas. */
#pragma once

#include "tsr-sphinx-art.h"

typedef struct {
    TsrXY pivot; /* the middle of the tile */
    TsrXY foot;  /* where the stalk leaves the tile */
    TsrXY knob;
    double radius;
} TsrTurnHandle;

/*
 * The handle of a tile whose grip has that `direction`. It stands upright on a level tile and turns
 * with it, but swings round as far as it must to stay in the figure's viewport.
 */
TsrTurnHandle tsr_turn_handle_at_rest(const TsrFigure *figure, const TsrTileShape *tile,
                                      int direction);

/* The handle with its knob at `point`, or as near to that as the viewport allows. */
TsrTurnHandle tsr_turn_handle_pulled_to(const TsrFigure *figure, const TsrTileShape *tile,
                                        TsrXY point);

/* Whether a finger at `point` takes hold of the knob. A near miss counts. */
gboolean tsr_turn_handle_holds(const TsrTurnHandle *handle, TsrXY point);

void tsr_turn_handle_draw(const TsrTurnHandle *handle, TsrCanvas *canvas);
