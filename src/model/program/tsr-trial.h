/* What a program did with one input, in whatever language it is. */
#pragma once

#include "line/tsr-judge.h"
#include "tsr-machine.h"

typedef struct {
    GString *output;
    TsrMachineState state;
    char *fault; /* NULL if it ran to its end */
    guint line;  /* of the fault, or 0 if that is not known */

    /* Only a machine can tell these. A line is 0 if there is none. */
    guint64 steps;
    guint64 work;        /* beyond the steps themselves */
    guint division_line; /* where it divides again and again */
    guint fraction_line;

    /* Once it has been judged. */
    GArray *dots;     /* the output as pixels */
    GArray *dot_ends; /* where each of those ends in the output, as gsize */
    TsrJudgement judgement;
} TsrTrial;

TsrTrial *tsr_trial_new(void);
void tsr_trial_free(TsrTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTrial, tsr_trial_free)

/* Notes how a machine has ended, which printed to the trial's output. */
void tsr_trial_take_end(TsrTrial *trial, const TsrMachine *machine);

/* Reads the pixels from the output as that language may print them, and holds them to the line. */
void tsr_trial_judge(TsrTrial *trial, TsrLanguage language, const TsrSegment *segment);
gboolean tsr_trial_is_right(const TsrTrial *trial);

/* Translated sentences: on its fault, and on the first thing that is wrong. */
char *tsr_trial_dup_fault(const TsrTrial *trial);
char *tsr_trial_dup_report(const TsrTrial *trial);
