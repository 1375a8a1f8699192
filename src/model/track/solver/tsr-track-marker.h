/* Marks a solution of a board, written as "track solve" prints one: a count, and a move a line. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "tsr-track-answer.h"

extern const TsrMarker TSR_TRACK_MARKER;

/* A pupil's moves, as far as they can be made. They are "solved" if they lay a whole route. */
TsrTrackAnswer *tsr_track_marker_dup_moves(const TsrExercise *exercise, const char *answer);
