/* What the solver says of a board, kept for as long as that board stays the same. */
#pragma once

#include "core/tsr-task.h"
#include "track/solver/tsr-track-answer.h"

typedef struct {
    TsrTask *task;
    TsrBoard *board;         /* that the task is about, or NULL */
    TsrTrackAnswer *earlier; /* the last verdict that was forgotten, or NULL */
} TsrVerdict;

typedef enum {
    TSR_VERDICT_UNASKED,
    TSR_VERDICT_HINT,
    TSR_VERDICT_THOROUGH, /* for a hint that the quick search could not give */
} TsrVerdictEffort;

void tsr_verdict_clear(TsrVerdict *self);

/* Forgets a verdict on any other board. */
void tsr_verdict_keep_for(TsrVerdict *self, const TsrBoard *board);

/*
 * Does nothing if there is a verdict or a search already. That for a hint can be seen and
 * cancelled, and keeps to the last hint's solution, so that following hints always ends.
 */
void tsr_verdict_seek(TsrVerdict *self, const TsrBoard *board, TsrVerdictEffort effort);

/*
 * Says where the search in `task` stands, whose `answer` is NULL until it is over. Unless it
 * `explains`, the note leaves out the sentence that gives the verdict.
 */
void tsr_verdict_write(TsrTask *task, const TsrTrackAnswer *answer, gboolean explains,
                       GString *headline, GString *note);
