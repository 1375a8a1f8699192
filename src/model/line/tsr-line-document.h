/* A line to draw, and the .line file that holds it. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-segment.h"

#define TSR_TYPE_LINE_DOCUMENT (tsr_line_document_get_type())
G_DECLARE_FINAL_TYPE(TsrLineDocument, tsr_line_document, TSR, LINE_DOCUMENT, TsrDocument)

const TsrSegment *tsr_line_document_get_segment(TsrLineDocument *self);

/* The move to `segment`, whose ends are first brought onto the field. NULL if nothing changes. */
TsrMove *tsr_line_document_move_to(TsrLineDocument *self, TsrSegment segment);
