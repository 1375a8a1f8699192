/*
 * Something that a pupil can be asked to do with a document: one row in its activity's table.
 *
 * It is either a trace, which a drill asks about step by step, or a puzzle, which is played in the
 * activity's own session and judged by a marker. Either way, an answer is a short text.
 */
#pragma once

#include "run/tsr-algorithm.h"
#include "tsr-drill.h"

typedef struct TsrSkill TsrSkill;
typedef struct TsrExercise TsrExercise;
typedef struct TsrSheet TsrSheet; /* see render/tsr-sheet.h */

/* The answer that says that a puzzle has no solution. */
#define TSR_NO_SOLUTION "none"

typedef struct {
    /* Fills in the exercise's model answer and par. It gives up at a limit, or if cancelled. */
    void (*solve)(TsrExercise *exercise, TsrJob *job);
    TsrMark (*mark)(TsrExercise *exercise, const char *answer, TsrJob *job);

    /* Between an answer, and a copy of the puzzle on which it has been played. */
    char *(*dup_answer)(const TsrExercise *exercise, TsrDocument *played);
    TsrDocument *(*dup_played)(const TsrExercise *exercise, const char *answer);

    gboolean may_have_none; /* so TSR_NO_SOLUTION is an answer */

    /* Optional: the answer that a document is, when it is handed in as a file of its own. */
    char *(*dup_handed_in)(TsrDocument *document);

    /* Optional: whether marking it runs code that must wait until the user asks. */
    gboolean (*needs_asking)(const TsrExercise *exercise, const char *answer);
} TsrMarker;

typedef struct {
    const char *title;
    const char *instructions; /* the teacher's own, or NULL */
} TsrHeading;

/* `above` is the exercise before it on the sheet if that is of the same skill, and else NULL. */
typedef void TsrPrintFunc(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                          const TsrExercise *above);

/* How exercises look on paper. They outlive the sheet. */
typedef struct {
    TsrPrintFunc *print;
    TsrPrintFunc *print_answer; /* optional: the answer worked out, with pictures */

    /* One of these gives the answer in brief: as a line of text, or in the present gallery. */
    char *(*dup_key)(const TsrExercise *exercise);
    void (*add_key_picture)(TsrSheet *sheet, const TsrExercise *exercise, const char *caption);
} TsrPrinter;

struct TsrSkill {
    const char *id;           /* in files; NULL ends a table. A trace has its algorithm's */
    const char *title;        /* these two are untranslated */
    const char *instructions; /* on the screen */

    /* The puzzle alone: with no name, comments, moves or par. */
    TsrDocument *(*dup_bare)(TsrDocument *document);
    /* Optional: a translated phrase that says why a document will not do, or NULL. */
    const char *(*find_obstacle)(const TsrSkill *skill, TsrDocument *document);

    /* It has one of these. A drill is given a bare document. */
    TsrDrill *(*new_drill)(TsrDocument *document);
    const TsrMarker *marker;

    /* The run that goes through an answer. Without it, the answer is opened in its session. */
    TsrRun *(*replay)(const TsrExercise *exercise, const char *answer);
    const TsrPrinter *printer;

    /* For a puzzle: the mode of its session in which it can be changed, or NULL. */
    const char *edit_mode;

    /* For a trace: each step shows how the last came out, so its drill allows no undo. */
    gboolean shows_outcomes;

    guint rules; /* these tell apart skills that share their functions */
};

/* NULL if the table, which may be NULL, has no such row. */
const TsrSkill *tsr_skill_find(const TsrSkill *table, const char *id);

/* A translated phrase that says why a pupil cannot do that with the document, or NULL. */
const char *tsr_skill_find_obstacle(const TsrSkill *skill, TsrDocument *document);
