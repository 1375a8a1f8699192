/* The sheets that a silhouette can print. A request's `step` is the solution to show. */
#pragma once

#include "sphinx/tsr-sphinx-solver.h"

typedef enum {
    TSR_SPHINX_SHEET_PUZZLE, /* the silhouette, and a solution if the request asks for one */
    TSR_SPHINX_SHEET_ALL,
    TSR_SPHINX_SHEET_DISTINCT,
    TSR_SPHINX_SHEET_KIT,
    TSR_N_SPHINX_SHEETS,
} TsrSphinxSheet;

/* Their names in commands, and then NULL. */
extern const char *const TSR_SPHINX_SHEET_IDS[];

/* A request's `choice`. The rule matters because it decides the order of the solutions. */
static inline guint tsr_sphinx_sheet_choose(TsrSphinxSheet kind, TsrCornerRule rule)
{
    return kind + (guint)rule * TSR_N_SPHINX_SHEETS;
}
