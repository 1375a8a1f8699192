/* The two modes of a line: Step shows one algorithm on a grid, and Compare several side by side. */
#pragma once

#include "core/tsr-session.h"
#include "line/tsr-line-document.h"

#define TSR_TYPE_LINE_COMPARE (tsr_line_compare_get_type())
G_DECLARE_FINAL_TYPE(TsrLineCompare, tsr_line_compare, TSR, LINE_COMPARE, TsrMode)

#define TSR_TYPE_LINE_STEP (tsr_line_step_get_type())
G_DECLARE_FINAL_TYPE(TsrLineStep, tsr_line_step, TSR, LINE_STEP, TsrMode)

static inline TsrSegment tsr_line_segment_of(TsrSession *session)
{
    return *tsr_line_document_get_segment(TSR_LINE_DOCUMENT(tsr_session_get_document(session)));
}

static inline void tsr_line_move_to(TsrSession *session, TsrSegment segment)
{
    tsr_session_apply(session, tsr_line_document_move_to(
                                   TSR_LINE_DOCUMENT(tsr_session_get_document(session)), segment));
}
