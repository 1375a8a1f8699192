/* What can be stepped through on a taquin, as lessons and sheets name it. */
#pragma once

#include "taquin/lab/tsr-lab-method.h"

enum {
    TSR_TAQUIN_ALGORITHM_GAME,
    TSR_TAQUIN_ALGORITHM_PARITY,
    TSR_TAQUIN_ALGORITHM_SHORTEST,
    TSR_TAQUIN_ALGORITHM_ROWS,
    TSR_TAQUIN_ALGORITHM_COMPARE,
    TSR_TAQUIN_ALGORITHM_FIRST_SEARCH, /* and one more for each other method of the lab */
};

/* Their names, and then NULL. */
extern const char *const TSR_TAQUIN_ALGORITHM_IDS[];

guint tsr_taquin_algorithm_of_search(TsrLabMethod method);

/* A board that has no pattern tables gets the next best estimate. */
TsrLabMethod tsr_taquin_algorithm_get_search(guint algorithm, const TsrTaquin *board);
