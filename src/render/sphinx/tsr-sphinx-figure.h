/* A silhouette, the tiles on it, and a tray of the rest; laid by a player or by the solver. */
#pragma once

#include "sphinx/tsr-arrangement.h"
#include "sphinx/tsr-sphinx-log.h"
#include "tsr-turn-handle.h"

/* Of the handle that turns the selected tile. */
typedef enum {
    TSR_TURN_HANDLE_HIDDEN,
    TSR_TURN_HANDLE_AT_REST,
    TSR_TURN_HANDLE_PULLED
} TsrTurnHandleState;

typedef struct {
    TsrFigure base;
    const TsrSilhouette *silhouette;
    gboolean is_bare;  /* the silhouette is not drawn, and only frames the picture */
    gboolean has_tray; /* and room round the silhouette to move tiles in */
    TsrTable table;
    const TsrPoint *landmark; /* a point to mark with a dot, or NULL */
    TsrRect resting;          /* where tiles must be in sight, if it has a size */

    /* What a player is doing. */
    TsrGrip grips[TSR_N_TILES]; /* of the tiles in the tray */
    TsrClashes clashes;
    int selected;        /* or TSR_NO_TILE */
    int take_back;       /* likewise */
    TsrPlacement advice; /* it has no sides if there is none */
    TsrTurnHandleState handle;
    TsrXY pulled_to; /* where the pointer has taken the handle, in the world */

    /* What the solver is doing. */
    TsrSphinxMoment moment;
    gboolean hide_answers;   /* give no verdict on the tile being tried */
    gboolean sets_try_aside; /* and draw it beside the figure, as for a question */

    TsrRect tray; /* set by fitting */
} TsrSphinxFigure;

TsrSphinxFigure tsr_sphinx_figure(const TsrSilhouette *silhouette);
TsrSphinxFigure tsr_sphinx_figure_of_solution(const TsrSilhouette *silhouette,
                                              const TsrArrangement *solution);

/* With `hide_answers`, a whole solution is left out. */
void tsr_sphinx_figure_set_moment(TsrSphinxFigure *figure, const TsrSphinxMoment *moment,
                                  gboolean hide_answers);

/* Turns every tile in the tray face up and level. */
void tsr_sphinx_figure_tidy_tray(TsrSphinxFigure *figure);

/* Makes the view take in every tile that is down, now that they are at rest. */
void tsr_sphinx_figure_settle(TsrSphinxFigure *figure);

/* These take points of the world. The tile is the topmost, on the silhouette or in the tray. */
int tsr_sphinx_figure_find_tile(const TsrSphinxFigure *figure, TsrXY at);
gboolean tsr_sphinx_figure_is_on_mat(const TsrSphinxFigure *figure, TsrXY at);
gboolean tsr_sphinx_figure_is_on_handle(const TsrSphinxFigure *figure, TsrXY at);

/* The selected tile's handle, on the canvas. A tile must be selected. */
TsrTurnHandle tsr_sphinx_figure_get_handle(const TsrSphinxFigure *figure);

/* Adds the picture in words, for a screen reader. */
void tsr_sphinx_figure_describe(const TsrFigure *base, GString *words);
