/* New figures that can be solved. The same grade and seed give the same one on any machine. */
#pragma once

#include "tsr-census.h"

/* `grade` is from easy to hard. */
TsrFigure *tsr_sphinx_generate(TsrGrade grade, guint32 seed);
