/* A search as it grows: part of its tree as small boards, an outline of all, and the frontier. */
#pragma once

#include "taquin/lab/tsr-lab-stepper.h"
#include "tsr-figure.h"

typedef struct {
    TsrFigure base;
    const TsrLabMoment *moment;

} TsrTreeFigure;

TsrTreeFigure tsr_tree_figure(const TsrLabMoment *moment);
