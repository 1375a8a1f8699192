/* New silhouettes that can be solved. The same grade and seed give the same one on any machine. */
#pragma once

#include "tsr-solution-count.h"

/* `grade` is from easy to hard. */
TsrSilhouette *tsr_sphinx_generate(TsrGrade grade, guint32 seed);
