/* What the solver has proved of a board in Puzzle play, and how to say it. */
#pragma once

#include "tsr-track-log.h"

typedef enum {
    TSR_ANSWER_SOLVED,     /* though perhaps not in the fewest moves */
    TSR_ANSWER_UNFINISHED, /* the budget says why */
    /* The reasons for there being no solution. */
    TSR_ANSWER_NO_START,
    TSR_ANSWER_NO_GOAL,
    TSR_ANSWER_NO_MOVE,
    TSR_ANSWER_NO_WAY,
    TSR_ANSWER_NO_TILES,
    TSR_ANSWER_OUT_OF_REACH,
    TSR_ANSWER_ALL_TRIED,
} TsrTrackOutcome;

typedef enum { TSR_FOUND_BY_ROUNDS, TSR_FOUND_BY_BFS, TSR_FOUND_BY_TOURNAMENT } TsrTrackFinder;

typedef struct {
    TsrBoard *board;
    TsrTrackOutcome outcome;
    GArray *moves; /* of TsrTileMove: the best solution that was found */
    int bound;     /* no solution is shorter than this */
    guint n_plans;
    guint64 tries;
    guint positions; /* that the breadth-first search has visited */
    TsrTrackFinder finder;
    TsrBudget budget;
    TsrTrackLog *log; /* if one was asked for */
} TsrTrackAnswer;

/* Answers are reference-counted, and may be passed between threads. */
TsrTrackAnswer *tsr_track_answer_new(const TsrBoard *board);
TsrTrackAnswer *tsr_track_answer_ref(TsrTrackAnswer *answer);
void tsr_track_answer_unref(TsrTrackAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTrackAnswer, tsr_track_answer_unref)

/* Whether it has a solution that is proved to be a shortest. */
gboolean tsr_track_answer_is_shortest(const TsrTrackAnswer *answer);

/* Whether a longer search could add anything. */
gboolean tsr_track_answer_is_open(const TsrTrackAnswer *answer);

/* The rest of the solution from `board`, or NULL if it does not pass through there. */
TsrTrackAnswer *tsr_track_answer_follow(const TsrTrackAnswer *answer, const TsrBoard *board);

TsrTileMove tsr_track_answer_get_move(const TsrTrackAnswer *answer, guint index);

/* Translated sentences: on the bound alone, and on all that is known. */
char *tsr_track_answer_dup_bound(const TsrTrackAnswer *answer);
char *tsr_track_answer_dup_verdict(const TsrTrackAnswer *answer);

/* "5 slides", or "5 moves" where the rules allow more than sliding. */
char *tsr_rules_dup_moves(const TsrRules *rules, guint count);
