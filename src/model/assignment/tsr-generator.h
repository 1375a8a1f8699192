/*
 * A source of exercises of one kind. Sheets that have been handed out and answers that have been
 * handed in are matched to their puzzles by seed, so what an order gives must never change.
 */
#pragma once

#include "tsr-skill.h"

typedef struct {
    guint difficulty;
    guint32 seed;
    guint32 sheet_seed; /* the same for all on one pupil's sheet */
    guint place;        /* on that sheet, from 0 */
} TsrPuzzleOrder;

/* The same order gives the same puzzle on any machine. */
typedef TsrDocument *TsrGeneratorFunc(const TsrPuzzleOrder *order);

typedef struct {
    const char *id;      /* in commands and files; NULL ends a table */
    const char *code;    /* the letter that begins the code of each sheet */
    const char *title;   /* these two are untranslated */
    const char *measure; /* what difficulty is counted in */
    guint min;
    guint usual;
    guint max;
    TsrGeneratorFunc *make;
    const char *skill; /* the id of what is to be done with its puzzles */

    /* Optional: what is left of a puzzle without all that does not change the working. */
    char *(*dup_essence)(TsrDocument *document);

    /* Optional: the first so many places on a sheet each have a sort of puzzle of their own. */
    guint n_sorts;
} TsrGenerator;

/* Such as the task of writing a program. It has no difficulties either. */
static inline gboolean tsr_generator_has_one_puzzle(const TsrGenerator *generator)
{
    return generator->min == generator->max;
}
