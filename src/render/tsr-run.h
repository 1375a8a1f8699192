/*
 * A run of an algorithm: its stepper, and the figure of its present step.
 *
 * The window, sheets, handouts and traces all get their pictures and words from here, so this is
 * the one place where answers are hidden.
 */
#pragma once

#include "run/tsr-algorithm.h"
#include "run/tsr-stepper.h"
#include "tsr-figure.h"

#define TSR_TYPE_RUN (tsr_run_get_type())
G_DECLARE_FINAL_TYPE(TsrRun, tsr_run, TSR, RUN, GObject)

/* Makes `figure` show the stepper's present step. */
typedef void TsrDrawFunc(TsrRun *run, gpointer stepper, TsrFigure *figure, gboolean hide_answers);

/* Takes over the stepper, and copies the figure. `label` names the figure for a screen reader. */
TsrRun *tsr_run_new(gpointer stepper, const TsrFigure *figure, const char *label,
                    TsrDrawFunc *draw);

/* Gives the run something that its figure points to, in place of what had that name. Returns it. */
gpointer tsr_run_keep(TsrRun *self, const char *name, gpointer data, GDestroyNotify free_data);

/* NULL if `self` is, or if it keeps nothing of that name. */
gpointer tsr_run_get_kept(TsrRun *self, const char *name);

TsrStepper *tsr_run_get_stepper(TsrRun *self);
const char *tsr_run_get_label(TsrRun *self);
void tsr_run_set_hide_answers(TsrRun *self, gboolean hide_answers);

/* The present step as a figure. It is the run's own, and is valid until this is called again. */
TsrFigure *tsr_run_draw(TsrRun *self);

/*
 * A run may have a second figure, to stand beside the first; and the two may change places. Its
 * draw function always gets the first, and finds the second with tsr_run_get_second().
 */
void tsr_run_set_second(TsrRun *self, const TsrFigure *figure, const char *label);
TsrFigure *tsr_run_get_second(TsrRun *self);
void tsr_run_set_swapped(TsrRun *self, gboolean swapped);

/* The figure that goes beside the one that was last drawn, and its label; or NULL. */
TsrFigure *tsr_run_get_side(TsrRun *self);
const char *tsr_run_get_side_label(TsrRun *self);

/* The present step in words. */
TsrStep *tsr_run_describe(TsrRun *self);

/* Appends the present step as a row of CSV; or else the headings, which are the same at each step.
 */
void tsr_run_append_trace(TsrRun *self, gboolean as_headings, GString *csv);

/* Whether words must not tell how it ends: answers are hidden, or it is a game of guessing. */
gboolean tsr_run_hides_outcome(TsrRun *self);
void tsr_run_keep_outcome_secret(TsrRun *self, gboolean secret);

/*
 * Says that the figure shows the outcome of all of `steps` at once, as a gallery of solutions does.
 * While answers are hidden, the figure of `steps` is drawn in its place.
 */
void tsr_run_set_overview(TsrRun *self, TsrRun *steps);
gboolean tsr_run_shows_overview(TsrRun *self);

/* Why the algorithm stopped before its end, as at a limit; or NULL. Setting takes over `reason`. */
const char *tsr_run_get_stop_reason(TsrRun *self);
void tsr_run_take_stop_reason(TsrRun *self, char *reason);
