/* What a pupil can be asked to do with a silhouette. */
#pragma once

#include "assignment/tsr-exercise.h"
#include "sphinx/tsr-silhouette.h"

extern const TsrSkill TSR_SPHINX_SKILLS[];
extern const TsrPrinter TSR_SPHINX_PRINTER, TSR_TRIES_PRINTER;

/* Whether it fits a quarter of a worksheet. */
gboolean tsr_sphinx_fits_on_paper(const TsrSilhouette *silhouette);
