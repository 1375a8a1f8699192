/* The registry of exercises: the kinds of puzzle that a worksheet can be made of. */
#pragma once

#include "document/tsr-document.h"
#include "run/tsr-job.h"

/* No silhouette is larger, in sides of tile A. No figure's size is within rounding of these. */
#define TSR_EXERCISE_SILHOUETTE_WIDTH 6.05
#define TSR_EXERCISE_SILHOUETTE_HEIGHT 4.41

typedef struct {
    guint difficulty;
    guint32 seed;
    guint32 sheet_seed; /* the same for all on one pupil's sheet */
    guint place;        /* on that sheet, from 0 */
    GData **tools;      /* what one exercise may leave for the next, to save it work */
} TsrExerciseOrder;

/* The same order gives the same puzzle on any machine. Fails only if `job` is cancelled. */
typedef TsrDocument *TsrExerciseFunc(const TsrExerciseOrder *order, TsrJob *job, GError **error);

typedef struct {
    const char *id;      /* in commands */
    const char *code;    /* begins the code of each sheet */
    const char *title;   /* these two are untranslated */
    const char *measure; /* what difficulty is counted in */
    guint min;
    guint usual;
    guint max;
    TsrExerciseFunc *make;

    /* Optional: what is left of a puzzle when all that does not change the working is taken away.
     */
    char *(*dup_essence)(TsrDocument *document);
} TsrExerciseKind;

/* The last has no id. */
extern const TsrExerciseKind TSR_EXERCISE_KINDS[];
