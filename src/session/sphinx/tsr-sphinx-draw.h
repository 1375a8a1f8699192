/* Design's Draw: making and editing outlines and holes on a grid, by pointer or keys. */
#pragma once

#include "tsr-sketcher.h"

#define TSR_TYPE_SPHINX_DRAW (tsr_sphinx_draw_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxDraw, tsr_sphinx_draw, TSR, SPHINX_DRAW, TsrSketcher)
