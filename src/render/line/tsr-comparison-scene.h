/* The topics that show one line in several grids: the derivation, the octants and the reverse. */
#pragma once

#include "line/tsr-topic.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    TsrRect area;
    TsrSegment segment;
    TsrTopic topic;
    guint step;
    gboolean hide_answers;
} TsrComparisonScene;

TsrComparisonScene tsr_comparison_scene(TsrTopic topic, const TsrSegment *segment);

/* The octant of the wheel that is under a point, or -1. */
int tsr_comparison_scene_find_octant(const TsrComparisonScene *scene, TsrXY point);
