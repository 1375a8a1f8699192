/* What a taquin's sheet shows as its solution: the `choice` of a TsrSheetRequest. */
#pragma once

#include "taquin/lab/tsr-lab-method.h"

enum {
    TSR_TAQUIN_SHEET_BEST,
    TSR_TAQUIN_SHEET_BY_ROWS,
    TSR_TAQUIN_SHEET_COMPARISON,
    TSR_TAQUIN_SHEET_FIRST_TREE,
};

/* The choice that shows a search's tree, at the request's `step`. */
static inline guint tsr_taquin_sheet_choose_tree(TsrLabMethod method)
{
    return TSR_TAQUIN_SHEET_FIRST_TREE + method.search * TSR_N_LAB_HEURISTICS + method.heuristic;
}
