/* Something that a class can be asked before the algorithm shows it, and the possible answers. */
#pragma once

#include "base/tsr-side.h"

enum { TSR_MAX_CHOICES = 16 };

typedef struct {
    char *label;
    gunichar key; /* the capital letter that marks it, and chooses it */
    gboolean right;
    gboolean placed; /* it is a part of the picture, and not just a word */
    TsrCell place;   /* which part, in terms that the stepper and its figure agree on */
} TsrChoice;

typedef struct {
    char *prompt;
    char *reason;
    TsrChoice choices[TSR_MAX_CHOICES];
    guint n_choices;
} TsrQuestion;

TsrQuestion *tsr_question_copy(const TsrQuestion *question);
void tsr_question_free(TsrQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrQuestion, tsr_question_free)

/* Adds a choice under the next letter, and takes over `label`. `place` may be NULL. */
void tsr_question_offer(TsrQuestion *question, char *label, const TsrCell *place, gboolean right);
void tsr_question_offer_yes_or_no(TsrQuestion *question, gboolean yes);

/* Whether they have the same reason and the same places to choose. Either may be NULL. */
gboolean tsr_question_equal(const TsrQuestion *a, const TsrQuestion *b);
