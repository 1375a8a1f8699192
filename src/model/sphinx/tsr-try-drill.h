/*
 * A pupil decides tries of the backtracking: does this tile fit this corner?
 *
 * Most tries fail, so it asks about a few of the search's first, of which about half fit.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "tsr-sphinx-document.h"
#include "tsr-sphinx-log.h"

#define TSR_TYPE_TRY_DRILL (tsr_try_drill_get_type())
G_DECLARE_FINAL_TYPE(TsrTryDrill, tsr_try_drill, TSR, TRY_DRILL, TsrDrill)

/* The document must never change, since the tries are kept with it for the next drill. */
TsrDrill *tsr_try_drill_new(TsrDocument *document);

/* The table at the present try, or after the last one at that. */
const TsrSphinxMoment *tsr_try_drill_get_moment(TsrTryDrill *self);
