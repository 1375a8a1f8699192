/* A search on paper: its whole tree, and its worked trace, blank or filled in. */
#pragma once

#include "tsr-sheet.h"
#include "tsr-tree-figure.h"

/* Adds the picture of a run that has a tree, at its last step. */
void tsr_search_sheet_add_tree(TsrSheet *sheet, TsrRun *run);

/* Makes a figure of one tree leave no room for the nodes to come, so that its boards are larger. */
void tsr_search_sheet_crop(TsrSheet *sheet, TsrTreeFigure *figure);

/* These take the run of a textbook search. The exercise is the start of its trace, left blank. */
void tsr_search_sheet_add_exercise(TsrSheet *sheet, TsrRun *run);
void tsr_search_sheet_add_key(TsrSheet *sheet, TsrRun *run); /* just that, filled in */
void tsr_search_sheet_add_solution(TsrSheet *sheet, TsrRun *run);
