/* The algorithms of the taquin, and the figure of each of their steps. */
#pragma once

#include "taquin/lab/tsr-lab-method.h"
#include "taquin/solver/tsr-taquin-solver.h"
#include "taquin/tsr-taquin-document.h"
#include "tsr-run.h"

extern const TsrAlgorithm TSR_TAQUIN_ALGORITHMS[];

/* The row for that search of the lab; and a row's search, or NULL if it is none. */
const TsrAlgorithm *tsr_taquin_algorithm_of_search(TsrLabMethod method);
const TsrLabMethod *tsr_taquin_algorithm_get_search(const TsrAlgorithm *algorithm);

/* A request to solve `board` with every core, and with tables that the whole program shares. */
TsrTaquinRequest tsr_taquin_request(const TsrTaquin *board, TsrLimits limits);

/* The start of the document, with no steps, for while a search is under way. */
TsrRun *tsr_taquin_run_new_idle(TsrDocument *document);

/* What a run has found. Each is NULL if the run is, or if it is of another kind. */
TsrTaquinAnswer *tsr_taquin_run_get_answer(TsrRun *run);
const GArray *tsr_taquin_run_get_scores(TsrRun *run);
