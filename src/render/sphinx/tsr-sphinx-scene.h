/* A figure, the tiles on it, and a tray of the rest; laid by a player or by the solver. */
#pragma once

#include "sphinx/tsr-arrangement.h"
#include "sphinx/tsr-sphinx-log.h"
#include "tsr-sphinx-art.h"

typedef struct {
    TsrScene base;
    const TsrFigure *figure;
    gboolean is_bare;  /* the figure is not drawn, and only frames the picture */
    gboolean has_tray; /* and room round the figure to move tiles in */
    TsrTable table;
    const TsrPoint *landmark; /* a point to mark with a dot, or NULL */
    TsrRect resting;          /* where tiles must be in sight, if it has a size */

    /* What a player is doing. */
    TsrGrip grips[TSR_N_TILES]; /* of the tiles in the tray */
    TsrClashes clashes;
    int selected;        /* or TSR_NO_TILE */
    int take_back;       /* likewise */
    TsrPlacement advice; /* it has no sides if there is none */

    /* What the solver is doing. */
    TsrSphinxMoment moment;
    gboolean hide_answers; /* give no verdict on the tile being tried */

    TsrRect tray; /* set by fitting */
} TsrSphinxScene;

TsrSphinxScene tsr_sphinx_scene(const TsrFigure *figure);
TsrSphinxScene tsr_sphinx_scene_of_solution(const TsrFigure *figure,
                                            const TsrArrangement *solution);

/* With `hide_answers`, a whole solution is left out. */
void tsr_sphinx_scene_set_moment(TsrSphinxScene *scene, const TsrSphinxMoment *moment,
                                 gboolean hide_answers);

void tsr_sphinx_scene_tidy_tray(TsrSphinxScene *scene);

/* Makes the view take in every tile that is down, now that they are at rest. */
void tsr_sphinx_scene_settle(TsrSphinxScene *scene);

/* These take points of the world. The tile is the topmost, on the figure or in the tray. */
int tsr_sphinx_scene_find_tile(const TsrSphinxScene *scene, TsrXY at);
gboolean tsr_sphinx_scene_is_on_mat(const TsrSphinxScene *scene, TsrXY at);

/* tsr-sphinx-words.c */
void tsr_sphinx_scene_tell(const TsrScene *base, GString *words);
