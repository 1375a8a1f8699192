/* How far a position is from its goal, kept up to date as it changes, and the way there. */
#pragma once

#include "core/tsr-session.h"
#include "taquin/solver/tsr-taquin-answer.h"

typedef struct {
    TsrTask *task;
    TsrTaquin board;
    TsrTaquinAnswer *answer; /* for the board; NULL until it is known */
    char *words;             /* the last that were shown */
    gint64 changed_at;
} TsrDistance;

/* With `is_asked`, as for a hint, the search gets the full limits and a place in the job bar. */
void tsr_distance_follow(TsrDistance *self, TsrSession *session, const TsrTaquin *board,
                         gboolean is_asked);

/* Forgets an answer that was cut short, so that it is sought again. */
void tsr_distance_retry(TsrDistance *self);

/* Adds nothing if the distance is hidden or switched off. */
void tsr_distance_append(TsrDistance *self, TsrSession *session, GString *headline);

void tsr_distance_clear(TsrDistance *self);
