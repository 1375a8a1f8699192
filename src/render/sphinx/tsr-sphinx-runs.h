/* The algorithms of the Sphinx puzzle, and the figure of each of their steps. */
#pragma once

#include "sphinx/tsr-sphinx-solver.h"
#include "sphinx/tsr-table.h"
#include "tsr-run.h"

extern const TsrAlgorithm TSR_SPHINX_ALGORITHMS[];

/* The silhouette, a tray, and those tiles, with no steps. `table` must outlive the run. */
TsrRun *tsr_sphinx_run_new_for_table(TsrSilhouette *silhouette, const TsrTable *table);

/* The search at its first step, for while it is under way. */
TsrRun *tsr_sphinx_run_new_idle(TsrSilhouette *silhouette);

/* A gallery of the solutions that `search` finds. The two share one stepper. */
TsrRun *tsr_sphinx_run_new_gallery(TsrRun *search, gboolean only_distinct);

/* NULL unless `run` is a finished search or its gallery. */
const TsrSphinxResult *tsr_sphinx_run_get_result(TsrRun *run);
