/* The verdict on a line program: whether it is right, what it scores, and what is wrong with it. */
#pragma once

#include "line/tsr-judge.h"
#include "run/tsr-job.h"
#include "tsr-program.h"

/* What a task asks for beyond the first octant's lines. */
typedef enum {
    TSR_ALL_OCTANTS = 1 << 0,
    TSR_INTEGERS_ONLY = 1 << 1, /* and no division in the loop */
} TsrProgramRules;

static inline TsrProgramRules tsr_program_rules(gboolean all_octants, gboolean integers_only)
{
    return (all_octants ? TSR_ALL_OCTANTS : 0) | (integers_only ? TSR_INTEGERS_ONLY : 0);
}

typedef struct {
    TsrLanguage language;
    char *source;
    char *starter; /* the text that the pupil began with, or NULL */
    TsrProgramRules rules;
    gboolean is_thorough; /* BASIC and the 4004 are tried on every slope, on every core */
} TsrCheckOrder;

typedef enum {
    TSR_CHECK_RIGHT,
    TSR_CHECK_WRONG,
    TSR_CHECK_FORBIDDEN, /* its lines are right, but it breaks a rule */
    TSR_CHECK_UNFINISHED,
    TSR_CHECK_PROBLEMS, /* it cannot be run */
} TsrCheckOutcome;

/* Its texts are translated. */
typedef struct {
    TsrProgram *program;
    TsrCheckOutcome outcome;
    guint score;
    gboolean
        is_unsure; /* a computer that is faster, or has another library, might score it higher */
    TsrJudgement judgement; /* of the smallest line that it gets wrong */
    TsrHabits habits;       /* over all lines */
    guint forbidden_line;
    const char *mistake; /* the same for all who make it; NULL if it is right */
    char *report;
} TsrProgramCheck;

/* Fails if `job` is cancelled, or with TSR_ERROR_UNAVAILABLE if the language cannot be run. */
TsrProgramCheck *tsr_program_check_run(const TsrCheckOrder *order, TsrJob *job, GError **error);
void tsr_program_check_free(TsrProgramCheck *check);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrProgramCheck, tsr_program_check_free)

/* The same as work for a job, whose input is a copy of an order. */
extern const TsrWork TSR_PROGRAM_CHECKING;
TsrCheckOrder *tsr_check_order_copy(const TsrCheckOrder *order);
void tsr_check_order_free(TsrCheckOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCheckOrder, tsr_check_order_free)
