/*
 * A search tree, with its history: each node knows the steps at which it was made and decided, so
 * the tree can be shown as it stood at any step.
 *
 * Nodes are numbered from 0 as they are made, so a parent comes before its children, and the tree
 * at any step is the first so many nodes. People are shown numbers from 1.
 */
#pragma once

#include <glib.h>

#define TSR_NO_NODE G_MAXUINT32

typedef enum {
    TSR_NODE_WAITING,
    TSR_NODE_EXPANDED,
    TSR_NODE_PRUNED, /* it is cut off, replaced, or a dead end */
    TSR_NODE_GOAL,
    TSR_N_FATES,
} TsrNodeFate;

typedef struct {
    guint32 parent; /* TSR_NO_NODE for a root */
    guint32 made;
    guint32 decided; /* it waits until this step */
    guint32 g;       /* the moves from the root */
    guint16 h;
    guint8 fate;
} TsrNode;

/* A search that starts again has a root for each round. */
typedef struct {
    guint root;
    guint bound;
} TsrTreeRound;

/* What a node is worth to its search. */
typedef enum { TSR_VALUED_BY_DEPTH, TSR_VALUED_BY_H, TSR_VALUED_BY_F } TsrValuation;

/* A weight is in tenths. */
enum { TSR_WEIGHT_ONE = 10 };

typedef struct {
    GArray *nodes;
    GArray *states; /* `n_words` words for each node */
    guint n_words;
    GArray *rounds;
    GArray *present; /* of guint32: for each step, the node that it is about */
    TsrValuation valuation;
    guint weight;           /* f = g + weight * h */
    GArray *stated_f;       /* of guint: what a pupil gave as f for the first nodes; or NULL */
    const char *bound_name; /* translated, such as "Limit"; or NULL if its rounds have none */
} TsrTree;

TsrTree *tsr_tree_new(guint n_words);
void tsr_tree_free(TsrTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrTree, tsr_tree_free)

/* Building. These change the tree during a step, which tsr_tree_end_step() then ends. */

/* Each adds a waiting node, and returns its number. `state` must not point into the tree. */
guint tsr_tree_add_root(TsrTree *tree, const guint64 *state, guint bound);
guint tsr_tree_add_child(TsrTree *tree, guint parent, const guint64 *state);
void tsr_tree_decide(TsrTree *tree, guint node, TsrNodeFate fate);
void tsr_tree_end_step(TsrTree *tree, guint present);

/* Reading */

static inline TsrNode *tsr_tree_get_node(const TsrTree *tree, guint node)
{
    return &g_array_index(tree->nodes, TsrNode, node);
}

static inline const guint64 *tsr_tree_get_state(const TsrTree *tree, guint node)
{
    return (const guint64 *)tree->states->data + (gsize)node * tree->n_words;
}

/* A node waits until it is `decided`. A branch here would be mispredicted all along a row. */
static inline TsrNodeFate tsr_fate_at_step(guint fate, guint decided, guint step)
{
    G_STATIC_ASSERT(TSR_NODE_WAITING == 0);
    return (TsrNodeFate)(fate * (decided <= step));
}

/* What had become of a node by that step. */
static inline TsrNodeFate tsr_tree_get_fate(const TsrTree *tree, guint node, guint step)
{
    const TsrNode *found = tsr_tree_get_node(tree, node);
    return tsr_fate_at_step(found->fate, found->decided, step);
}

/* How many nodes had been made by the end of that step. */
guint tsr_tree_count_made(const TsrTree *tree, guint step);
guint tsr_tree_get_present(const TsrTree *tree, guint step);
const TsrTreeRound *tsr_tree_find_round(const TsrTree *tree, guint node);

/* f, in tenths. */
guint tsr_tree_get_f(const TsrTree *tree, guint node);

/* Writes tenths as "7" or "7.5". */
char *tsr_tenths_dup_text(guint tenths);

/* A tree at one step, less what a question hides of it. */
typedef struct {
    guint step;
    guint n_nodes;
    guint present;
    guint first_undecided; /* from this node on, all seem to wait */
    guint first_unknown;   /* from this node on, h is not shown while they seem to wait */
    guint first_without_f; /* the same for f */
    guint asked;           /* the node that a question is about, or TSR_NO_NODE */
} TsrTreeMoment;

/* It hides nothing. A step past the last is the last. */
TsrTreeMoment tsr_tree_get_moment(const TsrTree *tree, guint step);

static inline TsrNodeFate tsr_tree_moment_get_seeming_fate(const TsrTreeMoment *moment, guint node,
                                                           guint fate, guint decided)
{
    return node < moment->first_undecided ? tsr_fate_at_step(fate, decided, moment->step)
                                          : TSR_NODE_WAITING;
}

static inline TsrNodeFate tsr_tree_get_seeming_fate(const TsrTree *tree,
                                                    const TsrTreeMoment *moment, guint node)
{
    const TsrNode *found = tsr_tree_get_node(tree, node);
    return tsr_tree_moment_get_seeming_fate(moment, node, found->fate, found->decided);
}

gboolean tsr_tree_hides_h(const TsrTree *tree, const TsrTreeMoment *moment, guint node);
