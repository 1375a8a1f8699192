/* A textbook search of the taquin, and the estimates that it can use. */
#pragma once

#include "search/tsr-strategy.h"

typedef enum {
    TSR_LAB_MISPLACED,
    TSR_LAB_MANHATTAN,
    TSR_LAB_CONFLICTS,
    TSR_LAB_PATTERNS, /* only for a board that has tables */
    TSR_N_LAB_HEURISTICS,
} TsrLabHeuristic;

typedef struct {
    TsrStrategy strategy;
    TsrLabHeuristic heuristic; /* which a blind search ignores */
} TsrLabMethod;

/* Their names in commands. */
extern const char *const TSR_LAB_HEURISTIC_IDS[];

const char *tsr_lab_heuristic_get_name(TsrLabHeuristic heuristic);
char *tsr_lab_method_dup_name(TsrLabMethod method);

/* A sentence that says what h is. */
const char *tsr_lab_method_explain(TsrLabMethod method);
