/*
 * How the user is told and asked things: by dialogs in a window, or by a script in a test.
 *
 * All text is plain, never markup. Once a prompter is closed, it says nothing, and every question
 * counts as cancelled.
 */
#pragma once

#include "taquin/tsr-taquin.h"
#include "tsr-job-list.h"

typedef enum { TSR_ANSWER_CANCEL, TSR_ANSWER_DISCARD, TSR_ANSWER_SAVE } TsrAnswer;

/* The last three are the buttons for the three answers. */
typedef struct {
    const char *heading;
    const char *body;
    const char *save;    /* NULL if the work cannot be kept */
    const char *discard; /* NULL for "Discard" */
    const char *cancel;  /* NULL for "Cancel" */
} TsrQuery;

typedef struct {
    const char *name;
    TsrTaquin goal;
    const char *verdict; /* whether it can be reached */
    gboolean is_allowed;
} TsrGoalChoice;

enum { TSR_N_GOAL_CHOICES = 3 };

#define TSR_TYPE_PROMPTER (tsr_prompter_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrPrompter, tsr_prompter, TSR, PROMPTER, GObject)

/* Each function that is given a task takes it over, and returns the answer through it. */
struct _TsrPrompterClass {
    GObjectClass parent_class;
    void (*toast)(TsrPrompter *self, const char *text);
    void (*alert)(TsrPrompter *self, const char *heading, const char *message);

    /* These return an int: a TsrAnswer, and the number of a choice from 1. 0 is Cancel. */
    void (*ask)(TsrPrompter *self, TsrQuery query, GTask *task);
    void (*ask_goal)(TsrPrompter *self, const char *question, const TsrGoalChoice *choices,
                     GTask *task);

    /* Returns a GFile or NULL. With a `name` to suggest, it is for saving. `near` may be NULL. */
    void (*choose_file)(TsrPrompter *self, const char *title, GFile *near, const char *name,
                        GTask *task);
    void (*choose_folder)(TsrPrompter *self, const char *title, GTask *task);
};

TsrJobList *tsr_prompter_get_jobs(TsrPrompter *self);
void tsr_prompter_close(TsrPrompter *self);
gboolean tsr_prompter_is_closed(TsrPrompter *self);

void tsr_prompter_toast(TsrPrompter *self, const char *text);
void tsr_prompter_alert(TsrPrompter *self, const char *heading, const char *message);
void tsr_prompter_ask_async(TsrPrompter *self, TsrQuery query, GAsyncReadyCallback done,
                            gpointer user_data);
TsrAnswer tsr_prompter_ask_finish(GAsyncResult *result);

/* Starts a job that the user can watch and cancel. `done` is given the prompter. */
void tsr_prompter_start_job(TsrPrompter *self, const char *label, const TsrWork *work,
                            gpointer input, GAsyncReadyCallback done, gpointer user_data);

/* An operation is a GTask that tells whether it was done. If it fails, it has told the user why. */
void tsr_operation_return(GTask *task, gboolean is_done); /* and gives up the reference */
gboolean tsr_operation_finish(GAsyncResult *result);

/* Keeps the application from ending while the task lives, as in the middle of a save. */
void tsr_operation_hold_application(GTask *task);
