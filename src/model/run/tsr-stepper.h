/*
 * A run of an algorithm that can be watched, stopped and rewound.
 *
 * Its steps are numbered from 0 to its length. The timeline, the inspector and the printed traces
 * know algorithms only through this class. Emits "changed" when the present step may look
 * different, whether it was moved or the run itself changed.
 */
#pragma once

#include "tsr-question.h"
#include "tsr-step.h"

#include <glib-object.h>

#define TSR_TYPE_STEPPER (tsr_stepper_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrStepper, tsr_stepper, TSR, STEPPER, GObject)

struct _TsrStepperClass {
    GObjectClass parent_class;

    /* Optional: which steps are worth skipping to, and an untranslated label such as "Next Tie". */
    const char *event_label;
    gboolean (*is_event)(TsrStepper *self, guint position);

    /* Optional: brings the subclass's own state to a position that was asked for. */
    void (*seek)(TsrStepper *self, guint position);

    void (*describe)(TsrStepper *self, TsrStep *step);

    /*
     * Optional: offers choices if there is something to predict at the present step. The prompt and
     * the reason are the step's own words, with answers hidden and shown, unless it sets them.
     * A stepper with several questions at one step reads `part`, and sets `has_next`.
     */
    void (*ask)(TsrStepper *self, TsrQuestion *question);
};

guint tsr_stepper_get_length(TsrStepper *self);
guint tsr_stepper_get_position(TsrStepper *self);

/* These stop at the ends of the run. */
void tsr_stepper_seek(TsrStepper *self, guint position);
void tsr_stepper_previous_event(TsrStepper *self);

/* The nearest event in `direction`, 1 or -1; or else that end of the run. */
guint tsr_stepper_find_event(TsrStepper *self, int direction);

const char *tsr_stepper_get_event_label(TsrStepper *self);
/* Returns a new description of the present step. */
TsrStep *tsr_stepper_describe(TsrStepper *self, gboolean hide_answers);

/* Returns a new question, or NULL if there is nothing to predict at this step. */
TsrQuestion *tsr_stepper_ask(TsrStepper *self, guint part);

/*
 * How many of the present step's questions have been answered. Their answers show even while the
 * rest are hidden. Seeking makes it 0.
 */
guint tsr_stepper_count_answered(TsrStepper *self);
void tsr_stepper_set_answered(TsrStepper *self, guint n_answered);

/* Whether any step of this run may have a question. */
gboolean tsr_stepper_can_ask(TsrStepper *self);

/* For subclasses: says that the run has changed, and where in it they now stand. */
void tsr_stepper_set_run(TsrStepper *self, guint length, guint position);

/* For subclasses that can ask in only some of their runs. */
void tsr_stepper_stop_asking(TsrStepper *self);

/* For subclasses whose runs differ in their events. NULL goes back to the label of the class. */
void tsr_stepper_set_event_label(TsrStepper *self, const char *label);
