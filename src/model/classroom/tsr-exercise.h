/*
 * A kind of puzzle that a worksheet can be made of. Sheets that have been handed out are made again
 * from their codes, so what an order gives must never change.
 */
#pragma once

#include "document/tsr-document.h"
#include "run/tsr-job.h"

typedef struct TsrSheet TsrSheet; /* see render/tsr-sheet.h */

typedef struct {
    guint difficulty;
    guint32 seed;
    guint32 sheet_seed; /* the same for all on one pupil's sheet */
    guint place;        /* on that sheet, from 0 */
    GData **tools;      /* what one exercise may leave for the next, to save it work */
} TsrExerciseOrder;

/* The same order gives the same puzzle on any machine. Fails only if `job` is cancelled. */
typedef TsrDocument *TsrExerciseFunc(const TsrExerciseOrder *order, TsrJob *job, GError **error);

/* Adds one exercise to a worksheet, or to its key. The first brings the instructions. */
typedef void TsrExercisePrintFunc(TsrSheet *sheet, TsrDocument *document, guint place);

typedef struct {
    const char *id;      /* in commands */
    const char *code;    /* begins the code of each sheet */
    const char *title;   /* these two are untranslated */
    const char *measure; /* what difficulty is counted in */
    guint min;
    guint usual;
    guint max;
    TsrExerciseFunc *make;
    TsrExercisePrintFunc *print;
    TsrExercisePrintFunc *print_answer;

    /* Optional: what is left of a puzzle when all that does not change the working is taken away.
     */
    char *(*dup_essence)(TsrDocument *document);
} TsrExercise;
