/* The marks of Deduce play, drawn over a figure whose world is measured in tiles. */
#pragma once

#include "track/tsr-probe.h"
#include "tsr-figure.h"

/* Finds the port whose arrow is nearest to `at`. Returns FALSE if no hidden tile is beside it. */
gboolean tsr_probe_art_find_port(const TsrBoard *board, TsrXY at, TsrPort *port);

/* Draws the numbers of the last few `probes` that used the port, or an arrow if none has. */
void tsr_probe_art_annotate_port(const TsrFigure *figure, TsrCanvas *canvas, TsrPort port,
                                 const GArray *probes);

/* Draws a tick or a cross, and a wrong guess in a corner to compare with the true piece. */
void tsr_probe_art_annotate_guess(const TsrFigure *figure, TsrCanvas *canvas, TsrPiece piece,
                                  TsrRect square);
