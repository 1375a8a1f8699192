/* A game's distance from the goal, move by move. Every rise is a move that led away. */
#pragma once

#include "taquin/solver/tsr-taquin-review.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const TsrTaquinReview *review; /* may be NULL */
    TsrRect plot;
    int move; /* the one to point at, or -1 */
} TsrReviewScene;

TsrReviewScene tsr_review_scene(const TsrTaquinReview *review);

/* The move that is nearest to a point. */
guint tsr_review_scene_find_move(const TsrReviewScene *scene, TsrXY point);
