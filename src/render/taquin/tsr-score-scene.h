/* The chart that compares searches: a row for each, with bars for nodes, memory and moves. */
#pragma once

#include "taquin/lab/tsr-lab-run.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    const GArray *scores; /* of TsrLabScore */
    TsrRect area;
    int lit;       /* the row that is being spoken of, or -1 */
    guint n_shown; /* the bars of later rows are kept back */
} TsrScoreScene;

TsrScoreScene tsr_score_scene(const GArray *scores);

/* The row under a point, or -1. */
int tsr_score_scene_find_row(const TsrScoreScene *scene, TsrXY point);
