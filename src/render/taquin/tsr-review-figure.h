/* A game's distance from the goal, move by move. Every rise is a move that led away. */
#pragma once

#include "taquin/solver/tsr-taquin-review.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    const TsrTaquinReview *review; /* may be NULL */
    TsrRect plot;
    int move; /* the one to point at, or -1 */
} TsrReviewFigure;

TsrReviewFigure tsr_review_figure(const TsrTaquinReview *review);

/* The move that is nearest to a point. */
guint tsr_review_figure_find_move(const TsrReviewFigure *figure, TsrXY point);
