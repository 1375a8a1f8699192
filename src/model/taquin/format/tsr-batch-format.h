/* A batch: a position on each line, perhaps after an index, and one goal for them all. */
#pragma once

#include "document/tsr-warnings.h"
#include "taquin/tsr-goal.h"

/*
 * Returns an array of TsrTaquin, and adds to `warnings`. `goal`, unless it is NULL, takes the place
 * of the file's own. With neither, the error is TSR_ERROR_NO_GOAL.
 */
GArray *tsr_batch_format_read(GBytes *bytes, const char *source, const TsrGoal *goal,
                              TsrWarnings *warnings, GError **error);
