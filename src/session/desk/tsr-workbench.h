/*
 * One exercise in a pupil's hands: it puts the right session in front, and keeps the answer in step
 * with what is done there. Emits "changed" when that has changed the work.
 */
#pragma once

#include "assignment/tsr-answers.h"
#include "tsr-replay-session.h"
#include "workspace/tsr-workspace.h"

#define TSR_TYPE_WORKBENCH (tsr_workbench_get_type())
G_DECLARE_FINAL_TYPE(TsrWorkbench, tsr_workbench, TSR, WORKBENCH, GObject)

typedef struct {
    TsrAssignmentOptions options;
    gboolean is_review;       /* the work is only replayed */
    gboolean may_start_again; /* even a trace that has given its answers away */
} TsrBenchRules;

/* It takes the workspace for its own. */
TsrWorkbench *tsr_workbench_new(TsrWorkspace *workspace, TsrBenchRules rules);

/* `work` must stay until another is set. With no exercise, the bench is cleared. */
void tsr_workbench_set(TsrWorkbench *self, TsrExercise *exercise, TsrWorkDone *work);

TsrSession *tsr_workbench_get_replay_session(TsrWorkbench *self);
void tsr_workbench_add_actions(TsrWorkbench *self, GActionMap *map);

/* Those of a session's actions that a pupil may use. No other may be within their reach. */
GSimpleActionGroup *tsr_workbench_dup_allowed_actions(TsrSession *session);
