/* The little boards in a tree of a ball track's states. */
#pragma once

#include "search/tsr-node-art.h"
#include "track/solver/tsr-track-problem.h"

/* With no problem, or a board with hidden pieces, the nodes are only dots. */
TsrStateArt tsr_track_state_art(TsrProblem *problem);
