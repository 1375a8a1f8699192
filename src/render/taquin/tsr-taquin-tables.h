/*
 * The taquin's results as tables for a spreadsheet. Paper shows them in pictures, so these add
 * nothing unless the sheet is `for_table`.
 */
#pragma once

#include "taquin/lab/tsr-lab.h"
#include "taquin/solver/tsr-taquin-review.h"
#include "tsr-sheet.h"

/* A row for the start, and one for each key of `moves`. `review` may be NULL. */
void tsr_taquin_tables_add_moves(TsrSheet *sheet, const TsrTaquin *start, const char *moves,
                                 const TsrTaquinReview *review);

/* A row for each TsrLabScore. */
void tsr_taquin_tables_add_scores(TsrSheet *sheet, const GArray *scores);
