/* One board put to the solver, off the main thread: the job, and then what came of it. */
#pragma once

#include "track/solver/tsr-track-solver.h"
#include "tsr-inquiry.h"

typedef struct {
    TsrInquiry base; /* whose answer is a TsrTrackAnswer */
    TsrBoard *board; /* NULL if nothing has been asked */
    gboolean thorough;
} TsrTrackInquiry;

/*
 * Replaces what was asked before. A thorough inquiry has the full limits, and shows in the job bar.
 * The page, which must own the inquiry, is refreshed when it ends.
 */
void tsr_track_inquiry_start(TsrTrackInquiry *inquiry, TsrPage *page, const TsrBoard *board,
                             gboolean thorough);
void tsr_track_inquiry_clear(TsrTrackInquiry *inquiry);

/* Clears it unless it is about `board`. */
void tsr_track_inquiry_keep_for(TsrTrackInquiry *inquiry, const TsrBoard *board);

/* Whether it has found a solution, or proved that there is none. */
gboolean tsr_track_inquiry_is_settled(const TsrTrackInquiry *inquiry);

/* What is known so far, in translated sentences. */
char *tsr_track_inquiry_dup_report(const TsrTrackInquiry *inquiry);
