/* Solve: the backtracking search with its tree, and galleries of what it finds. */
#pragma once

#include "tsr-sphinx-shared.h"

#define TSR_TYPE_SPHINX_SOLVER_MODE (tsr_sphinx_solver_mode_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxSolverMode, tsr_sphinx_solver_mode, TSR, SPHINX_SOLVER_MODE, TsrMode)
