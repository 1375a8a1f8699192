/* A line on a magnified grid. Its world is the field: pixel (x, y) is the unit square there. */
#pragma once

#include "line/tsr-segment.h"
#include "tsr-scene.h"

typedef struct {
    TsrScene base;
    TsrSegment segment;
    TsrRect subject; /* the part of the field to show */
    guint step;
    gboolean blank;        /* draw no pixels at all: the line as an exercise */
    gboolean hide_answers; /* do not show which candidate wins, nor any tie to come */
} TsrLineScene;

TsrLineScene tsr_line_scene(const TsrSegment *segment);

/* Makes the whole of the present line the subject. */
void tsr_line_scene_frame_segment(TsrLineScene *scene);
