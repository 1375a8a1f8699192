/* A ball-track board. Its world is measured in tiles, from the board's top left corner. */
#pragma once

#include "track/solver/tsr-track-diagram.h"
#include "track/tsr-board-edit.h"
#include "track/tsr-probe.h"
#include "tsr-figure.h"

/* Whatever is NULL is not drawn. */
typedef struct {
    TsrFigure base;
    const TsrBoard *board;
    gboolean uncovered; /* hidden pieces show their inside */

    gboolean has_ball;
    TsrVisit visit;
    double progress;
    gboolean highlight; /* light the tile that holds the ball */
    gboolean at_rest;   /* so show which way it is heading */
    const TsrRoute *route;

    const TsrBoard *plan;
    const GArray *arrows; /* of TsrTileMove */
    const GArray *probes; /* of TsrProbe; the ports are drawn with them */

    TsrCell shifted; /* the tile there is drawn `shift` tiles away from its cell */
    TsrXY shift;
    TsrPieceKind ghost; /* a piece on its way in from a palette, with its middle at `ghost_at` */
    TsrXY ghost_at;
    gboolean has_selection;
    TsrArea selection;
    gboolean has_cursor;
    TsrCell cursor;

    gboolean has_exact_curves; /* set by fitting: they are notes, and so have no staircase */
} TsrTrackFigure;

TsrTrackFigure tsr_track_figure(const TsrBoard *board);

/* Shows the diagram's board and marks, with no ball. */
void tsr_track_figure_show_diagram(TsrTrackFigure *figure, const TsrTrackDiagram *diagram);

/* Brings the cell into view. */
void tsr_track_figure_reveal(TsrTrackFigure *figure, TsrCell cell);

/* The port whose arrow is nearest to `at`, if that is beside a hidden tile. */
gboolean tsr_track_figure_find_port(const TsrTrackFigure *figure, TsrXY at, TsrPort *port);

/* A board that does not all show has a small map, on which a click moves the view. */
gboolean tsr_track_figure_is_on_map(const TsrTrackFigure *figure, TsrXY at);
void tsr_track_figure_jump(TsrTrackFigure *figure, TsrXY at);

/* Adds the picture in words, for a screen reader. */
void tsr_track_figure_describe(const TsrFigure *base, GString *words);
