/* A pupil works out a position's sum, as TsrParityStepper does, and says whether it can be solved.
 */
#pragma once

#include "assignment/tsr-drill.h"
#include "tsr-taquin-diagram.h"

#define TSR_TYPE_PARITY_DRILL (tsr_parity_drill_get_type())
G_DECLARE_FINAL_TYPE(TsrParityDrill, tsr_parity_drill, TSR, PARITY_DRILL, TsrDrill)

TsrDrill *tsr_parity_drill_new(const TsrTaquin *board);
TsrTaquinDiagram tsr_parity_drill_get_diagram(TsrParityDrill *self);
