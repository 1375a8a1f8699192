/* Four searches of one position, with each estimate: what they spent, and what they found. */
#pragma once

#include "run/tsr-job.h"
#include "taquin/tsr-taquin.h"
#include "tsr-lab-method.h"

enum { TSR_N_COMPARED = 4 };
extern const TsrStrategy TSR_COMPARED[TSR_N_COMPARED];

/* The position must be solvable. */
typedef struct {
    TsrTaquin board;
    guint node_limit;
} TsrLabOrder;

typedef struct {
    TsrLabMethod method;
    guint n_nodes;
    guint max_kept; /* the nodes that the search needed to hold at one time */
    int length;     /* of its solution, or -1 if it was stopped */
} TsrLabScore;

/* Takes a TsrLabOrder, and gives a GArray of TsrLabScore, for every method that suits the board. */
extern const TsrWork TSR_LAB_COMPARING;
