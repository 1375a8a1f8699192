/* What one pupil did in an assignment, and the .answers file that holds it. It has no scores. */
#pragma once

#include "tsr-assignment.h"

#define TSR_ANSWERS_SUFFIX ".answers"

enum { TSR_MAX_NAME_CHARACTERS = 100 };

/* One that is all zeros is that of a task that was never opened. */
typedef struct {
    char *text;
    char *fingerprint; /* of the exercise that it answers, or NULL */
    guint n_hints;
    gboolean saw_solution;
} TsrWorkDone;

void tsr_work_done_clear(TsrWorkDone *work);

typedef struct {
    char *assignment; /* its title, or NULL */
    char *pupil;      /* or NULL */
    TsrWorkDone tasks[TSR_ASSIGNMENT_MAX_TASKS];
} TsrAnswers;

TsrAnswers *tsr_answers_new(TsrAssignment *assignment, const char *pupil);
TsrAnswers *tsr_answers_parse(GBytes *bytes, const char *source, GError **error);
TsrAnswers *tsr_answers_copy(const TsrAnswers *answers);
void tsr_answers_free(TsrAnswers *answers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrAnswers, tsr_answers_free)

char *tsr_answers_dup_text(const TsrAnswers *answers);

/* FALSE if both have names, and those differ. */
gboolean tsr_answers_are_for(const TsrAnswers *answers, TsrAssignment *assignment);

/* A name as it is kept: one line, in NFC, with single spaces. NULL if nothing is left. */
char *tsr_name_dup_tidy(const char *typed);

/* The same for names that differ only in case and spacing. */
char *tsr_name_dup_key(const char *name);
gboolean tsr_name_equal(const char *a, const char *b);
