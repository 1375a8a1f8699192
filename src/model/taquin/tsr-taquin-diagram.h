/* A position, and what a step of an explanation points at in it. Sets of slots are bit masks. */
#pragma once

#include "tsr-taquin.h"

typedef struct {
    guint64 focus;   /* the tiles that the step explains */
    guint64 related; /* those that they are compared with */
    guint64 dimmed;  /* those that play no part */
    guint64 done;    /* those that are not to be touched again */
    guint64 target;  /* where the tile in focus is making for */
    guint8 next_key; /* the move to make next, or 0 */
} TsrTaquinMarks;

typedef struct {
    TsrTaquin board;
    TsrTaquinMarks marks;
} TsrTaquinDiagram;
