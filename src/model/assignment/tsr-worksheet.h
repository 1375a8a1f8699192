/*
 * Exercises for one pupil or for a class, all of one difficulty.
 *
 * No two sheets are alike, and no puzzle is used twice while fresh ones can be found. A sheet
 * depends only on those before it, so a smaller set is the beginning of a larger one.
 */
#pragma once

#include "tsr-exercise.h"
#include "tsr-generator.h"

enum { TSR_WORKSHEET_USUAL_COUNT = 4, TSR_WORKSHEET_MAX_COUNT = 40, TSR_MAX_VERSIONS = 500 };

typedef struct {
    const TsrGenerator *kind;
    guint difficulty;
    guint count; /* on each sheet */
    guint pupils;
    guint32 seed;
} TsrWorksheetOrder;

/* Returns TsrExercise, sheet by sheet from that pupil's, counted from 0. `job` may be NULL. */
GPtrArray *tsr_worksheet_make(const TsrWorksheetOrder *order, guint first_pupil, TsrJob *job,
                              GError **error);

/* Such as "T8-4-2026-07": kind and difficulty, count, seed, and the pupil's number from 1. */
char *tsr_worksheet_dup_code(const TsrWorksheetOrder *order, guint pupil);

/* Finds the order whose last sheet has that code. */
gboolean tsr_worksheet_read_code(const char *code, TsrWorksheetOrder *order);
