/* Marks an arrangement of the tiles, written as "sphinx solve" prints one: a tile a line. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "tsr-table.h"

extern const TsrMarker TSR_SPHINX_MARKER;

/* The tiles of an answer, as far as it can be read. */
TsrTable tsr_sphinx_marker_read(const TsrExercise *exercise, const char *answer);
