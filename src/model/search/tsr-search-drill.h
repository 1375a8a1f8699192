/*
 * A search that a pupil steers: they give h and f for each new node, and choose the next to take.
 *
 * It ends at the goal, or after as many nodes as the search itself takes, up to a handful.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "tsr-search.h"

#define TSR_TYPE_SEARCH_DRILL (tsr_search_drill_get_type())
G_DECLARE_FINAL_TYPE(TsrSearchDrill, tsr_search_drill, TSR, SEARCH_DRILL, TsrDrill)

/* The strategy is breadth-first, greedy or A*. */
TsrDrill *tsr_search_drill_new(TsrProblem *problem, TsrStrategy strategy);

/* The search so far, with the pupil's own values in its tree; and what may be shown of that. */
TsrSearch *tsr_search_drill_get_search(TsrSearchDrill *self);
TsrTreeMoment tsr_search_drill_get_moment(TsrSearchDrill *self);
