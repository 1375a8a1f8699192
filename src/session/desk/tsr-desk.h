/*
 * A pupil's desk: a list of tasks, and a workbench for one of them. It has a workspace of its own,
 * and gives its window only the actions that the assignment allows.
 *
 * Emits "changed" when the list may be different, and "worked" when the answers are.
 */
#pragma once

#include "tsr-desk-order.h"
#include "tsr-task-set.h"
#include "tsr-workbench.h"

#define TSR_TYPE_DESK (tsr_desk_get_type())
G_DECLARE_FINAL_TYPE(TsrDesk, tsr_desk, TSR, DESK, GObject)

/* Anyone may read these fields. */
struct _TsrDesk {
    GObject parent_instance;
    TsrDeskPurpose purpose;
    TsrWorkspace *workspace;
    TsrWorkbench *bench;
    TsrAssignment *assignment;
    TsrTaskSet *tasks;  /* NULL while nobody sits at it */
    TsrExercise *shown; /* on the bench, or NULL */

    /* Properties */
    char *page; /* "name", "waiting" or "task" */
    char *title;
    char *subtitle;
    char *instructions;
    int index;
    char *task_title;
    char *task_text;
    char *verdict;
    char *progress;
    gboolean has_pupil; /* who has given a name */
    gboolean is_practice;
    gboolean has_others; /* of this kind to practise on */
    gboolean has_next;
    gboolean is_done; /* with this task */
    char *level;      /* the difficulty of practice, or NULL if there is only one */
};

/* Any but homework begins at once. */
TsrDesk *tsr_desk_new(TsrPrompter *prompter, const TsrDeskOrder *order);
void tsr_desk_add_actions(TsrDesk *self, GActionMap *map);

/* Seats the pupil whose answers these are, and takes them over. NULL clears the desk. */
void tsr_desk_seat(TsrDesk *self, TsrAnswers *answers);

/* A task in the list, with a sign that says how it stands: "✓ 2. Draw the Line". */
char *tsr_desk_dup_row(TsrDesk *self, guint index);

/* Stops all that is running. */
void tsr_desk_close(TsrDesk *self);
