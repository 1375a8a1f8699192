/* One task of an assignment: a teacher's own puzzle, or one to generate. It never changes. */
#pragma once

#include "classroom/tsr-section.h"
#include "tsr-worksheet.h"

/* A pupil at a computer gets one of the first few variants, so that a web page can hold them all.
 */
enum { TSR_N_VARIANTS = 32, TSR_MAX_TASK_SEED = 999999 };

typedef struct {
    char *title; /* these three may be NULL */
    char *instructions;
    char *comments; /* the lines of the file that follow it */
    const TsrSkill *skill;

    /* It has either a document, which is bare, */
    TsrDocument *document;

    /* or these. */
    const TsrGenerator *generator;
    guint difficulty;
    guint32 seed;
} TsrAssignmentTask;

/* These copy their texts. The document must have no obstacle. */
TsrAssignmentTask *tsr_assignment_task_new(const TsrSkill *skill, TsrDocument *document,
                                           const char *title, const char *instructions);
TsrAssignmentTask *tsr_assignment_task_new_generated(const TsrGenerator *generator,
                                                     guint difficulty, guint32 seed);
TsrAssignmentTask *tsr_assignment_task_copy(const TsrAssignmentTask *task);
void tsr_assignment_task_free(TsrAssignmentTask *task);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrAssignmentTask, tsr_assignment_task_free)

/* Its title, or else what it asks for. */
const char *tsr_assignment_task_get_title(const TsrAssignmentTask *task);

/* What its title leaves out, such as "A* Search · Moves: 4". */
char *tsr_assignment_task_dup_summary(const TsrAssignmentTask *task);

/* The variant that a pupil of that name gets, when each has their own. */
guint tsr_assignment_task_choose_variant(const TsrAssignmentTask *task, const char *pupil);

/* `variant` is below TSR_MAX_VERSIONS, and matters only to a task that is generated. */
TsrExercise *tsr_assignment_task_dup_exercise(const TsrAssignmentTask *task, guint variant,
                                              TsrJob *job, GError **error);

TsrAssignmentTask *tsr_assignment_task_read(const TsrSection *section, GError **error);
void tsr_assignment_task_write(const TsrAssignmentTask *task, GString *text);
