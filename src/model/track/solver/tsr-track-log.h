/*
 * What a search did, step by step, so that it can be shown.
 *
 * Only the first steps of each round are kept, and then the line of moves that won, so a log is
 * small however long the search.
 */
#pragma once

#include "tsr-plan.h"

typedef enum {
    TSR_TRY_ROUND,    /* a round begins, from the first position */
    TSR_TRY_DEEPER,   /* after this move some plan is still within the budget */
    TSR_TRY_TOO_DEAR, /* none is */
    TSR_TRY_TOO_SLOW, /* some are, but the holes cannot get into place in time */
    TSR_TRY_SEEN,     /* the position was reached before, in no more moves */
    TSR_TRY_SKIPPED,  /* stands for the tries of a round that were not kept */
    TSR_TRY_SOLVED,
} TsrTryType;

enum { TSR_NO_ENTRY = -1 };

typedef struct {
    TsrTryType type;
    int parent; /* the entry of the position that the move was made in */
    TsrSlotMove move;
    int budget;
    int depth;
    int bound;     /* the least of any plan that was still in the running */
    guint n_plans; /* that are within the budget */
    int plan;      /* the one with that bound */
    guint64 tries; /* so far */
} TsrTry;

typedef struct {
    GArray *entries;  /* of TsrTry */
    GPtrArray *plans; /* that they refer to */
    guint in_round;
} TsrTrackLog;

TsrTrackLog *tsr_track_log_new(void);
void tsr_track_log_free(TsrTrackLog *log);

const TsrTry *tsr_track_log_get(const TsrTrackLog *log, guint index);

/* Whether it is still keeping the tries of this round. A NULL log never is. */
gboolean tsr_track_log_is_open(const TsrTrackLog *log);

/* Returns the entry's number. `plan` is copied. */
int tsr_track_log_add(TsrTrackLog *log, TsrTry entry, const TsrPlan *plan,
                      const TsrBoardGraph *graph);
