/* The textbook searches. They differ in which waiting node they take, and in what they remember. */
#pragma once

#include "tsr-tree.h"

typedef enum {
    TSR_BREADTH_FIRST,
    TSR_DEPTH_FIRST,
    TSR_ITERATIVE_DEEPENING,
    TSR_GREEDY,
    TSR_A_STAR,
    TSR_WEIGHTED_A_STAR,
    TSR_IDA_STAR,
    TSR_N_STRATEGIES,
} TsrStrategy;

/* All texts are untranslated. */
typedef struct {
    const char *id;
    const char *name;
    TsrValuation valuation;
    gboolean is_depth_first; /* it takes the deepest node, and remembers no state */
    gboolean has_rounds;
    const char *event_label;
    const char *promise; /* a sentence on whether its solution is a shortest one */
} TsrStrategyInfo;

extern const TsrStrategyInfo TSR_STRATEGIES[TSR_N_STRATEGIES];

static inline gboolean tsr_strategy_is_blind(TsrStrategy strategy)
{
    return TSR_STRATEGIES[strategy].valuation == TSR_VALUED_BY_DEPTH;
}

/* Translated, such as "A* (Manhattan)". `detail` may be NULL. */
char *tsr_strategy_dup_title(TsrStrategy strategy, const char *detail);

/* The lines of the pseudo-code, which are in this order for all. Only some have the last two. */
enum {
    TSR_CODE_PLANT,
    TSR_CODE_REPEAT,
    TSR_CODE_TAKE,
    TSR_CODE_GOAL,
    TSR_CODE_CHILDREN,
    TSR_CODE_CUT_OFF,
    TSR_CODE_REPLACE
};

char *tsr_strategy_dup_code(TsrStrategy strategy);
