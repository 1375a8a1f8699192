/* A solver's result for a position. It never changes once made, so threads may share it. */
#pragma once

#include "taquin/tsr-taquin.h"

typedef enum {
    TSR_TAQUIN_SHORTEST,
    TSR_TAQUIN_SHORT, /* the best that a search found, with no proof that it is shortest */
    TSR_TAQUIN_BY_ROWS,
    TSR_TAQUIN_IMPOSSIBLE,
    TSR_TAQUIN_UNFINISHED,
} TsrTaquinOutcome;

/* The parts of the row-by-row method. The last two tiles of a line go in together. */
typedef enum {
    TSR_STAGE_PLACE,   /* one tile goes home */
    TSR_STAGE_PARK,    /* the first of the two goes to the second's home */
    TSR_STAGE_QUEUE,   /* the second lines up behind it */
    TSR_STAGE_RESCUE,  /* the same, when the second is shut in the first's home */
    TSR_STAGE_TURN_IN, /* both slide home */
    TSR_STAGE_FINISH,  /* the last three go round */
} TsrStageKind;

typedef struct {
    guint64 done; /* the slots that are not to be touched again */
    TsrStageKind kind;
    int tile;
    int partner; /* the other of the two, or 0 */
    int target;  /* the slot that `tile` is making for */
} TsrStage;

typedef struct {
    TsrTaquin board;
    TsrTaquinOutcome outcome;
    guint bound; /* no solution is shorter */
    GString *keys;
    GArray *stages; /* of TsrStage, one for each key of a solution by rows */
    guint64 nodes;
    char *reason; /* why it is unfinished */
} TsrTaquinAnswer;

/* Returns an answer with no moves, whose outcome is either impossible or unfinished. */
TsrTaquinAnswer *tsr_taquin_answer_new(const TsrTaquin *board);
TsrTaquinAnswer *tsr_taquin_answer_ref(TsrTaquinAnswer *answer);
void tsr_taquin_answer_unref(TsrTaquinAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTaquinAnswer, tsr_taquin_answer_unref)

gboolean tsr_taquin_answer_is_solution(const TsrTaquinAnswer *answer);

/* The rest of the solution from `board`, or NULL if it does not pass through there. */
TsrTaquinAnswer *tsr_taquin_answer_follow(const TsrTaquinAnswer *answer, const TsrTaquin *board);

/* Translated sentences. The verdict names the goal. */
char *tsr_taquin_answer_dup_bound(const TsrTaquinAnswer *answer);
char *tsr_taquin_answer_dup_verdict(const TsrTaquinAnswer *answer);
