/* A ball-track board. Its world is measured in tiles, from the board's top left corner. */
#pragma once

#include "track/tsr-route.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const TsrBoard *board;
    gboolean uncovered; /* hidden pieces show their inside */

    gboolean has_ball;
    TsrVisit visit;
    double progress;
    gboolean highlight;    /* light the tile that holds the ball */
    gboolean at_rest;      /* so show which way it is heading */
    const TsrRoute *route; /* to draw, or NULL */

    TsrXY held_offset; /* how far a held tile is from its cell, in tiles */
    gboolean has_cursor;
    TsrCell cursor;
} TsrTrackScene;

TsrTrackScene tsr_track_scene(const TsrBoard *board);
