/* A silhouette to fill with the seven Sphinx tiles, and the tiles put down so far. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-table.h"

#define TSR_TYPE_SPHINX_DOCUMENT (tsr_sphinx_document_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxDocument, tsr_sphinx_document, TSR, SPHINX_DOCUMENT, TsrDocument)

TsrDocument *tsr_sphinx_document_new(TsrSilhouette *silhouette);

TsrSilhouette *tsr_sphinx_document_get_silhouette(TsrSphinxDocument *self);
const TsrTable *tsr_sphinx_document_get_table(TsrSphinxDocument *self);

/* Each is NULL if it would change nothing. A new silhouette puts all the tiles back in the tray. */
TsrMove *tsr_sphinx_document_move_tiles(TsrSphinxDocument *self, const TsrTable *table);
TsrMove *tsr_sphinx_document_move_to_silhouette(TsrSphinxDocument *self, TsrSilhouette *silhouette);
