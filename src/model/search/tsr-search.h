/*
 * A textbook search of any problem, written plainly and recorded in full so that it can be watched.
 *
 * All are one loop: take the most promising node from the frontier, stop if it is the goal, and
 * otherwise add its children.
 */
#pragma once

#include "run/tsr-search-options.h"
#include "tsr-budget.h"
#include "tsr-problem.h"
#include "tsr-strategy.h"

enum { TSR_SEARCH_NODE_LIMIT = 500000 };

typedef struct {
    TsrStrategy strategy;
    guint limit;  /* of depth-first search */
    guint weight; /* of weighted A*, in tenths */
    guint max_nodes;
} TsrSearchMethod;

TsrSearchMethod tsr_search_method(TsrStrategy strategy, TsrSearchOptions options);

typedef enum {
    TSR_STEP_PLANT,   /* a root is added */
    TSR_STEP_CHOOSE,  /* a node is chosen, and still waits */
    TSR_STEP_EXPAND,  /* it is found to be the goal, or is cut off, or has its children added */
    TSR_STEP_GIVE_UP, /* no node is waiting */
} TsrSearchStepKind;

typedef struct {
    guint32 n_taken; /* so far */
    guint32 n_waiting;
    guint32 replaced;  /* a node that this step found a shorter way to, or TSR_NO_NODE */
    guint16 n_repeats; /* children left out because their states were known */
    guint8 kind;
    guint8 is_tie; /* another waiting node was as promising as the one chosen */
} TsrSearchStep;

/* Once it is made it never changes. */
typedef struct {
    TsrProblem *problem;
    TsrSearchMethod method;
    TsrTree *tree;
    GArray *steps;
    guint max_kept; /* the nodes that it needed to hold at one time */
    int length;     /* of its solution, or -1 */
    char *reason;   /* why it was stopped before its end, or NULL */
    gboolean was_cancelled;
} TsrSearch;

TsrSearch *tsr_search_new(TsrProblem *problem, TsrSearchMethod method, TsrBudget *budget);

/* Takes just those nodes, each of which must be waiting when its turn comes. */
TsrSearch *tsr_search_new_steered(TsrProblem *problem, TsrSearchMethod method, const GArray *order);

TsrSearch *tsr_search_ref(TsrSearch *search);
void tsr_search_unref(TsrSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSearch, tsr_search_unref)

static inline const TsrSearchStep *tsr_search_get_step(const TsrSearch *search, guint step)
{
    return &g_array_index(search->steps, TsrSearchStep, step);
}

/* The search may take any waiting node for which this is least. */
guint tsr_search_get_priority(const TsrSearch *search, guint node);

/* The first `max` of the nodes that wait after that step, in the order of rank. */
GArray *tsr_search_list_waiting(const TsrSearch *search, guint step, guint max);
