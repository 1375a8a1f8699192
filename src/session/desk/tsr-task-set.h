/*
 * One pupil's exercises, with their answers and the marks of those. Exercises are made, and answers
 * marked, on another thread.
 *
 * Emits "changed" when either has been done, and "job-started".
 */
#pragma once

#include "assignment/tsr-answers.h"

#define TSR_TYPE_TASK_SET (tsr_task_set_get_type())
G_DECLARE_FINAL_TYPE(TsrTaskSet, tsr_task_set, TSR, TASK_SET, GObject)

/* Takes over `answers`. With a `worksheet`, the exercises are those of its last sheet. */
TsrTaskSet *tsr_task_set_new(TsrAssignment *assignment, TsrAnswers *answers,
                             const TsrWorksheetOrder *worksheet);

/* Makes the exercises that are missing, and marks the answers that have changed. */
void tsr_task_set_update(TsrTaskSet *self);

/* Until this is called, answers whose marking needs asking for count as begun, and no more. */
void tsr_task_set_allow_running(TsrTaskSet *self);

/* Forgets the exercise and the work of a task, which has been replaced in the assignment. */
void tsr_task_set_forget(TsrTaskSet *self, guint index);

TsrAnswers *tsr_task_set_get_answers(TsrTaskSet *self);

/* NULL until it has been made. */
TsrExercise *tsr_task_set_get_exercise(TsrTaskSet *self, guint index);

/* That of the answer as it was when it was last marked. */
const TsrMark *tsr_task_set_get_mark(TsrTaskSet *self, guint index);

/* Why the exercises were not made, or NULL. */
const GError *tsr_task_set_get_error(TsrTaskSet *self);
