/* The notes that show a decision on a grid: its two candidates, their midpoint, and D. */
#pragma once

#include "line/tsr-topic.h"
#include "tsr-pixel-grid.h"

/* Both are framed. If `shows_winner`, the chosen one has the heavier frame. */
void tsr_decision_draw_candidates(const TsrDecision *decision, const TsrPixelGrid *grid,
                                  TsrCanvas *canvas, gboolean shows_winner);

/* A bar for what D measures: from the midpoint, `gap` pixels towards the diagonal candidate. */
void tsr_decision_draw_gap(const TsrDecision *decision, const TsrPixelGrid *grid, TsrCanvas *canvas,
                           double gap);

/* The midpoint is a dot, and at a tie a diamond goes under it. */
void tsr_decision_draw_midpoint(const TsrDecision *decision, const TsrPixelGrid *grid,
                                TsrCanvas *canvas);
void tsr_decision_draw_tie(const TsrDecision *decision, const TsrPixelGrid *grid,
                           TsrCanvas *canvas);

/* "D = 6" beside the candidates; or unless `shows_value`, "D = ?". */
void tsr_decision_draw_value(const TsrDecision *decision, const TsrPixelGrid *grid,
                             TsrCanvas *canvas, gboolean shows_value);

/* Where a candidate and its letter are, while the class is asked to choose. */
TsrTarget tsr_decision_locate(const TsrDecision *decision, const TsrPixelGrid *grid, int candidate);
