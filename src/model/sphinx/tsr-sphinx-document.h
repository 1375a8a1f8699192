/* A figure to be filled with the seven Sphinx tiles. */
#pragma once

#include "tsr-document.h"
#include "tsr-figure.h"

#define TSR_TYPE_SPHINX_DOCUMENT (tsr_sphinx_document_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxDocument, tsr_sphinx_document, TSR, SPHINX_DOCUMENT, TsrDocument)

TsrFigure *tsr_sphinx_document_get_figure(TsrSphinxDocument *self);
