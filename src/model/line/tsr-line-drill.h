/*
 * A pupil draws a line pixel by pixel. In a trace they work out D before each; and otherwise the
 * answer is just the pixels, as "line draw" prints them.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "tsr-topic.h"

#define TSR_TYPE_LINE_DRILL (tsr_line_drill_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrLineDrill, tsr_line_drill, TSR, LINE_DRILL, TsrDrill)

struct _TsrLineDrillClass {
    TsrDrillClass parent_class;
};

TsrDrill *tsr_line_drill_new_trace(const TsrSegment *segment);
TsrDrill *tsr_line_drill_new_drawing(const TsrSegment *segment);

/* The pupil's pixels so far, as TsrDot. */
const GArray *tsr_line_drill_get_dots(TsrLineDrill *self);

/* The two pixels that may come next. FALSE if none does. */
gboolean tsr_line_drill_get_decision(TsrLineDrill *self, TsrDecision *decision);
