/* A question that a page has put to another thread: the job, and then what came of it. */
#pragma once

#include "tsr-page.h"

typedef struct {
    const TsrWork *work;
    TsrJob *job;     /* NULL if nothing has been asked */
    gpointer answer; /* when the job is over, there is this or the error */
    GError *error;
} TsrInquiry;

/* Replaces what was asked before. The page, which must own the inquiry, is refreshed when it ends.
 */
void tsr_inquiry_start(TsrInquiry *inquiry, TsrPage *page, const TsrWork *work, gpointer input);
void tsr_inquiry_clear(TsrInquiry *inquiry);

gboolean tsr_inquiry_is_running(const TsrInquiry *inquiry);

/* Takes the answer, if there is one yet, and then clears the inquiry. */
gpointer tsr_inquiry_take_answer(TsrInquiry *inquiry);
