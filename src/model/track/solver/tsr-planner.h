/*
 * Lists the plans out to a widening horizon, so that a large board never has all its routes listed.
 *
 * It lays tiles from the Start onward and backtracks. A route's price is the sum, over its cells,
 * of the distance to the nearest tile of the kind needed, which is never more than its bound. A
 * route is dropped once its price so far, plus the least for the rest, passes the horizon.
 */
#pragma once

#include "tsr-plan.h"

typedef struct TsrPlanner TsrPlanner;

TsrPlanner *tsr_planner_new(const TsrBoardGraph *graph);
void tsr_planner_free(TsrPlanner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrPlanner, tsr_planner_free)

/* Whether the fixed pieces leave any way to a Goal, given all the tiles that one could want. */
gboolean tsr_planner_has_way(const TsrPlanner *planner);

/* Begins to list the plans whose price is over the last horizon but within this one. */
void tsr_planner_widen(TsrPlanner *planner, int horizon);

/* Returns the next plan, valid until the next call; or NULL at the end or if the budget stops. */
const TsrPlan *tsr_planner_next(TsrPlanner *planner);

/* Whether every plan of any price has been listed. */
gboolean tsr_planner_is_done(const TsrPlanner *planner);
