/* Design's Tiles: arranging the tiles freely, and then taking their silhouette. */
#pragma once

#include "sphinx/tsr-design-format.h"
#include "tsr-mat.h"

#define TSR_TYPE_SPHINX_TILES (tsr_sphinx_tiles_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxTiles, tsr_sphinx_tiles, TSR, SPHINX_TILES, TsrMat)

/* Makes the tiles' shape the document's silhouette, if they have one. */
void tsr_sphinx_tiles_take(TsrSphinxTiles *self);

/* The arrangement, or an empty one if it has been taken; and going on with a saved one. */
TsrTable tsr_sphinx_tiles_get_unfinished(TsrSphinxTiles *self);
void tsr_sphinx_tiles_resume(TsrSphinxTiles *self, const TsrTable *table);
