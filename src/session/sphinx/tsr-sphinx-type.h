/* Design's Type: the property "path" is the sides and angles of an outline. */
#pragma once

#include "tsr-sketcher.h"

#define TSR_TYPE_SPHINX_TYPE (tsr_sphinx_type_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxType, tsr_sphinx_type, TSR, SPHINX_TYPE, TsrSketcher)

/* Shows a path that was saved, without making it the silhouette. */
void tsr_sphinx_type_resume(TsrSphinxType *self, const char *path);
