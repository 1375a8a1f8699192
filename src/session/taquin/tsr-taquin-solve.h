/* Solve and Search: an algorithm's run from where the game stands. They differ in their words. */
#pragma once

#include "tsr-taquin-play.h"

#define TSR_TYPE_TAQUIN_SOLVE (tsr_taquin_solve_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrTaquinSolve, tsr_taquin_solve, TSR, TAQUIN_SOLVE, TsrMode)

struct _TsrTaquinSolveClass {
    TsrModeClass parent_class;
    const char *(*get_job_label)(const TsrAlgorithm *algorithm);
};

/* Call this first. */
void tsr_taquin_solve_set_play(TsrTaquinSolve *self, TsrTaquinPlay *play);

/* The position that the run is about. */
const TsrTaquin *tsr_taquin_solve_get_board(TsrTaquinSolve *self);

/* Whether the job was cancelled with nothing to show. */
gboolean tsr_taquin_solve_was_cancelled(TsrTaquinSolve *self);
