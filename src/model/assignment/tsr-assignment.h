/* An assignment: tasks for a class, the terms on which they are done, and the file that holds it.
 */
#pragma once

#include "tsr-assignment-task.h"

enum { TSR_ASSIGNMENT_MAX_TASKS = 50, TSR_ASSIGNMENT_MAX_MIB = 3 };

typedef enum {
    TSR_WITH_VARIANTS = 1 << 0, /* generated tasks differ from pupil to pupil */
    TSR_WITH_FEEDBACK = 1 << 1, /* a pupil is told at once what is wrong */
    TSR_WITH_HINTS = 1 << 2,
    TSR_WITH_SOLVE = 1 << 3,
    TSR_WITH_EDIT = 1 << 4,
} TsrAssignmentOptions;

#define TSR_TYPE_ASSIGNMENT (tsr_assignment_get_type())
G_DECLARE_FINAL_TYPE(TsrAssignment, tsr_assignment, TSR, ASSIGNMENT, TsrDocument)

guint tsr_assignment_count(TsrAssignment *self);
const TsrAssignmentTask *tsr_assignment_get_task(TsrAssignment *self, guint index);
const char *tsr_assignment_get_instructions(TsrAssignment *self); /* or NULL */
gboolean tsr_assignment_has(TsrAssignment *self, TsrAssignmentOptions option);
TsrAssignmentOptions tsr_assignment_get_options(TsrAssignment *self);

/* The variant of a task that a pupil of that name is given. */
guint tsr_assignment_choose_variant(TsrAssignment *self, guint index, const char *pupil);

/* Puts copies of `n_added` tasks in place of `n_removed`. Past a limit it sets `error`. */
TsrMove *tsr_assignment_move_splice(TsrAssignment *self, guint index, guint n_removed,
                                    const TsrAssignmentTask *const *added, guint n_added,
                                    GError **error);
TsrMove *tsr_assignment_move_set_terms(TsrAssignment *self, const char *instructions,
                                       TsrAssignmentOptions options);
