/* Search: the lab's textbook searches, one at a time or compared. */
#pragma once

#include "tsr-taquin-solve.h"

#define TSR_TYPE_TAQUIN_SEARCH (tsr_taquin_search_get_type())
G_DECLARE_FINAL_TYPE(TsrTaquinSearch, tsr_taquin_search, TSR, TAQUIN_SEARCH, TsrTaquinSolve)
