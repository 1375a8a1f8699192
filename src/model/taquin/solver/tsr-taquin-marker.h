/* Marks a solution of a taquin, written as "taquin solve" prints one: "4 4866". */
#pragma once

#include "assignment/tsr-exercise.h"

extern const TsrMarker TSR_TAQUIN_MARKER;

/* The keys of an answer's moves, as far as those can be made. */
char *tsr_taquin_marker_dup_keys(const TsrExercise *exercise, const char *answer);
