/* One puzzle, what is to be done with it, and a right answer. Threads may share an exercise. */
#pragma once

#include "tsr-skill.h"

enum { TSR_UNKNOWN_PAR = -1 };

struct TsrExercise {
    const TsrSkill *skill;
    TsrDocument *document; /* bare, and never changed */
    char *model;           /* an answer that scores 100; NULL if none is known */
    int par;               /* the fewest moves, where the puzzle has moves and that is proved */
    guint best;            /* the moves of the model answer, proved or not; 0 if it has none */
    gboolean is_generated; /* so it has a solution, and a pupil may be told the par */
    char *code;            /* of the worksheet that it is made from, or NULL */

    GHashTable *distances; /* private */
};

/* The document must have no obstacle. Fails only if `job`, which may be NULL, is cancelled. */
TsrExercise *tsr_exercise_new(const TsrSkill *skill, TsrDocument *document, TsrJob *job,
                              GError **error);
TsrExercise *tsr_exercise_ref(TsrExercise *exercise);
void tsr_exercise_unref(TsrExercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrExercise, tsr_exercise_unref)

/* `answer` may be NULL. If `job` is cancelled, the mark is not to be used. */
TsrMark tsr_exercise_mark(TsrExercise *exercise, const char *answer, TsrJob *job);

/* For a trace: its drill, with that answer entered. */
TsrDrill *tsr_exercise_dup_drill(const TsrExercise *exercise, const char *answer);

/* A few digits that tell it from any other. */
char *tsr_exercise_dup_fingerprint(const TsrExercise *exercise);

/* For markers */

/* Whether its first line is TSR_NO_SOLUTION. The moves that a pupil had made may follow that. */
gboolean tsr_answer_is_none(const char *answer);
const char *tsr_answer_skip_none(const char *answer);

/* The fewest moves from a position of the puzzle, or TSR_UNKNOWN_PAR. */
typedef int TsrDistanceFunc(gconstpointer position, TsrJob *job);

/* A class comes to the same few positions again and again, so each is solved only once. */
int tsr_exercise_find_distance(TsrExercise *exercise, gconstpointer position, gsize size,
                               TsrDistanceFunc *find, TsrJob *job);

/* What became of a pupil's moves. */
typedef struct {
    guint n_moves; /* that could be made */
    char *illegal; /* what came after those, or NULL */
    gboolean is_solved;
    guint first_detour; /* from 1: the first move that is on no shortest solution; 0 if unknown */
} TsrAttempt;

/* It clears the attempt. */
TsrMark tsr_exercise_mark_attempt(const TsrExercise *exercise, TsrAttempt *attempt);
