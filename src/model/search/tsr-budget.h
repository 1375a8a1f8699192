/*
 * Keeps a search within its limits of time and memory, and lets it be cancelled.
 *
 * Once the budget has stopped it stays stopped, so a search need only unwind and look at `stop`.
 */
#pragma once

#include "run/tsr-job.h"

/* A limit of 0 is no limit. */
typedef struct {
    guint seconds;
    guint mebibytes;
    guint megawork; /* unlike time, this stops a search at the same place on any machine */
} TsrLimits;

/* FULL is for a search that the user asked for, and QUICK for one in the background. */
#define TSR_LIMITS_FULL ((TsrLimits){60, 1024})
#define TSR_LIMITS_QUICK ((TsrLimits){5, 256})

typedef enum {
    TSR_STOP_NONE,
    TSR_STOP_CANCELLED,
    TSR_STOP_TIME,
    TSR_STOP_MEMORY,
    TSR_STOP_WORK,
} TsrStop;

typedef struct {
    TsrLimits limits;
    TsrJob *job; /* may be NULL */
    gint64 started;
    guint64 bytes;
    guint64 work;
    guint64 next_look; /* the clock is read only after so much work */
    double progress;   /* from 0 to 1; the share of a limit is reported if that is more */
    TsrStop stop;
} TsrBudget;

TsrBudget tsr_budget_start(TsrLimits limits, TsrJob *job);

/* Reads the clock and reports progress. This and the next two return FALSE to stop the search. */
gboolean tsr_budget_look(TsrBudget *budget);

/* Counts `work`, in units of about one look at one cell, and now and then reads the clock. */
static inline gboolean tsr_budget_spend(TsrBudget *budget, guint64 work)
{
    budget->work += work;
    return budget->work < budget->next_look || tsr_budget_look(budget);
}

/* Call this before allocating memory that is kept until the search ends. */
gboolean tsr_budget_claim(TsrBudget *budget, gsize bytes);

/* A translated sentence that says why the budget stopped. */
char *tsr_budget_dup_reason(const TsrBudget *budget);
