/*
 * Exercises for one pupil or for a class, all of one difficulty.
 *
 * No two sheets are alike, and no puzzle is used twice while fresh ones can be found. A sheet
 * depends only on those before it, so a smaller set is the beginning of a larger one.
 */
#pragma once

#include "tsr-exercise.h"

enum {
    TSR_WORKSHEET_USUAL_COUNT = 4,
    TSR_WORKSHEET_MAX_COUNT = 40,
    TSR_WORKSHEET_MAX_PUPILS = 100
};

typedef struct {
    const TsrExercise *kind;
    guint difficulty;
    guint count; /* on each sheet */
    guint pupils;
    guint32 seed;
} TsrWorksheetOrder;

/* Returns the documents, sheet by sheet. `job` may be NULL. */
GPtrArray *tsr_worksheet_make(const TsrWorksheetOrder *order, TsrJob *job, GError **error);

/* Such as "T8-4-2026-07": kind and difficulty, count, seed, and the pupil's number from 1. */
char *tsr_worksheet_dup_code(const TsrWorksheetOrder *order, guint pupil);
