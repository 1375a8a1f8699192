/* Something that a class can be asked before the algorithm shows it, and the possible answers. */
#pragma once

#include "base/tsr-side.h"

/* Choices past these have no letter, and can only be pointed at. */
enum { TSR_N_LETTERS = 26 };

typedef struct {
    char *label;
    gunichar key; /* the capital letter that marks it, and chooses it; or 0 */
    gboolean right;
    int value;           /* what it stands for; at first, its place among the choices */
    gboolean placed;     /* it is a part of the picture, and not just a word */
    TsrCell place;       /* which part, in terms that the stepper and its figure agree on */
    const char *mistake; /* a translated sentence that names the slip which leads to it, or NULL */
} TsrChoice;

/* A wrong number that a usual mistake leads to. */
typedef struct {
    int number;
    const char *mistake;
} TsrSlip;

enum { TSR_MAX_SLIPS = 5 };

typedef struct {
    char *prompt;
    char *reason;
    TsrChoice *choices;
    guint n_choices;

    /* A class chooses among a few numbers, but a pupil who practises types one. */
    gboolean is_number;
    int number;
    TsrSlip slips[TSR_MAX_SLIPS];
    guint n_slips;

    /* A step may have several questions, which are asked in turn. */
    guint part; /* which of them this is, from 0 */
    gboolean has_next;
} TsrQuestion;

TsrQuestion *tsr_question_copy(const TsrQuestion *question);
void tsr_question_free(TsrQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrQuestion, tsr_question_free)

/* Adds a choice under the next letter, and returns it. Takes over `label`. `place` may be NULL. */
TsrChoice *tsr_question_offer(TsrQuestion *question, char *label, const TsrCell *place,
                              gboolean right);
void tsr_question_offer_yes_or_no(TsrQuestion *question, gboolean yes);

/*
 * Offers four numbers in rising order: the right one, the first slips that differ from it, and
 * then its neighbours. None is below `min`.
 */
void tsr_question_offer_numbers(TsrQuestion *question, int right, const TsrSlip *slips,
                                guint n_slips, int min);

/* Whether they have the same words and the same choices. Either may be NULL. */
gboolean tsr_question_equal(const TsrQuestion *a, const TsrQuestion *b);

/* What is said to somebody who has made that choice: a verdict, and the reason. */
char *tsr_question_dup_feedback(const TsrQuestion *question, guint answer);
