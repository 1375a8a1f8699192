/*
 * One of the textbook searches, written plainly and recorded in full so that it can be watched.
 *
 * All four are one loop: take the most promising node from the frontier, stop if it is the goal,
 * and otherwise add its children. They differ in how they rank nodes, and in what they remember.
 */
#pragma once

#include "taquin/solver/tsr-pattern-db.h"
#include "tsr-lab-method.h"

enum { TSR_LAB_NODE_LIMIT = 500000 };

typedef enum {
    TSR_NODE_WAITING,
    TSR_NODE_TAKEN,
    TSR_NODE_CUT_OFF,  /* by the bound of IDA* */
    TSR_NODE_REPLACED, /* A* found a shorter way to its position while it waited */
} TsrNodeFate;

/* Nodes are numbered in the order in which they are made, so each one's children lie together. */
typedef struct {
    guint32 parent; /* itself, for a root */
    guint32 first_child;
    guint32 decided; /* the step at which it left the frontier */
    guint32 g;
    guint16 h;
    guint8 n_children;
    guint8 fate;
} TsrLabNode;

/* A step adds a root, or takes a node and adds its children. */
typedef struct {
    guint32 node;
    guint32 root;
    guint32 n_nodes; /* made so far */
    guint32 n_waiting;
    guint16 bound;    /* of IDA* */
    guint8 n_repeats; /* children left out because their positions were known */
    guint8 adds_root;
} TsrLabStep;

typedef struct {
    TsrLabMethod method;
    guint n_nodes;
    guint max_kept; /* the nodes that the search needed to hold at one time */
    int length;     /* of its solution, or -1 if it was stopped */
} TsrLabScore;

/* Once it is made it never changes. */
typedef struct {
    TsrTaquin start;
    TsrLabScore score;
    GArray *nodes;
    GByteArray *tiles; /* of each node */
    GArray *steps;
    char *reason; /* why it was stopped, or NULL */
} TsrLabRun;

/* `start` must be solvable. `database` is needed only for TSR_LAB_PATTERNS. */
TsrLabRun *tsr_lab_run_new(const TsrTaquin *start, TsrLabMethod method,
                           const TsrPatternDb *database, guint node_limit, TsrBudget *budget);
TsrLabRun *tsr_lab_run_ref(TsrLabRun *run);
void tsr_lab_run_unref(TsrLabRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrLabRun, tsr_lab_run_unref)

static inline TsrLabNode *tsr_lab_run_get_node(const TsrLabRun *run, guint node)
{
    return &g_array_index(run->nodes, TsrLabNode, node);
}

static inline const TsrLabStep *tsr_lab_run_get_step(const TsrLabRun *run, guint step)
{
    return &g_array_index(run->steps, TsrLabStep, step);
}

TsrTaquin tsr_lab_run_get_board(const TsrLabRun *run, guint node);
/* Returns what had become of the node by that step. */
TsrNodeFate tsr_lab_run_get_fate(const TsrLabRun *run, guint node, guint step);

/* Of the waiting nodes, the one with the least rank is taken. Its low half is the node's number. */
guint64 tsr_lab_run_rank(const TsrLabRun *run, guint node);

/* Returns the value that the search chooses a node by: f for A*, h for greedy, and else g. */
guint tsr_lab_run_get_priority(const TsrLabRun *run, guint number);
