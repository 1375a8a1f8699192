/* The topics that show one line in several grids: the derivation, the octants and the reverse. */
#pragma once

#include "line/tsr-topic.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    TsrRect area;
    TsrSegment segment;
    const TsrTopic *topic;
    guint step;
    gboolean hide_answers;
} TsrComparisonFigure;

TsrComparisonFigure tsr_comparison_figure(const TsrTopic *topic, const TsrSegment *segment);

/* The octant of the wheel that is under a point, or -1. */
int tsr_comparison_figure_find_octant(const TsrComparisonFigure *figure, TsrXY point);
