/* Steps through a recorded search: one step to choose each node, and one to add its children. */
#pragma once

#include "run/tsr-stepper.h"
#include "tsr-lab-run.h"

enum { TSR_LAB_MAX_NEXT = 32 };

typedef struct {
    guint n_nodes;
    guint n_waiting;
} TsrLabLevel;

/* The search as it stood after one of the run's steps. */
typedef struct {
    const TsrLabRun *run;
    guint step;
    guint node;                   /* the one that this step explains */
    gboolean choosing;            /* it is about to be taken, and so still waits */
    guint next[TSR_LAB_MAX_NEXT]; /* the head of the frontier, in the order of rank */
    guint n_next;
    guint n_tied;   /* the waiting nodes that were just as promising as the one chosen */
    GArray *levels; /* of TsrLabLevel, for each depth of the tree */
} TsrLabMoment;

#define TSR_TYPE_LAB_STEPPER (tsr_lab_stepper_get_type())
G_DECLARE_FINAL_TYPE(TsrLabStepper, tsr_lab_stepper, TSR, LAB_STEPPER, TsrStepper)

TsrLabStepper *tsr_lab_stepper_new(TsrLabRun *run);

/* The stepper owns the moment, and updates it at every step. */
const TsrLabMoment *tsr_lab_stepper_get_moment(TsrLabStepper *self);
