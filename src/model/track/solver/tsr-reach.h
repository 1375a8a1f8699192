/*
 * Where each tile can really get to, and with the holes where.
 *
 * With few holes, a tile may be unable to leave a dead end or to pass a narrow place, however near
 * its gap is. Following one tile, with all the others alike, takes few positions and shows this.
 */
#pragma once

#include "tsr-plan.h"

typedef struct TsrReach TsrReach;

/* About how many positions that takes. G_MAXDOUBLE where it does not apply or is too many. */
double tsr_reach_estimate(const TsrSite *site);

TsrReach *tsr_reach_new(const TsrSite *site);
void tsr_reach_free(TsrReach *reach);

/* FALSE if the plan certainly cannot be carried out. */
gboolean tsr_reach_allows(TsrReach *reach, const TsrPlan *plan);
