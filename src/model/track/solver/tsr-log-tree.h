/* The track solver's log as a search tree, with a step for each entry and one for the answer. */
#pragma once

#include "tsr-track-problem.h"

/* The log must have an entry. Its nodes have the states of `problem`, or none if that is NULL. */
TsrTree *tsr_track_log_dup_tree(const TsrTrackLog *log, TsrProblem *problem);
