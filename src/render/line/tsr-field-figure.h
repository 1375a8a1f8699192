/* The whole 256 by 192 field, pixel for pixel, and which part of it a line figure magnifies. */
#pragma once

#include "tsr-line-figure.h"

typedef struct {
    TsrFigure base;
    const TsrLineFigure *magnified;
} TsrFieldFigure;

TsrFieldFigure tsr_field_figure(const TsrLineFigure *magnified);
