/* What the line's scene shares with the part that draws other pixels than Bresenham's. */
#pragma once

#include "tsr-line-scene.h"

TsrRange tsr_line_scene_get_range(const TsrScene *base);
TsrRect tsr_line_scene_get_cell(const TsrScene *base, TsrPixel pixel);

void tsr_line_scene_paint_dots(const TsrLineScene *scene, TsrCanvas *canvas);
void tsr_line_scene_annotate_dots(const TsrLineScene *scene, TsrCanvas *canvas);
