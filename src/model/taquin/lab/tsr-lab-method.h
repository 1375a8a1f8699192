/* The textbook searches and the estimates that they can use. */
#pragma once

#include "taquin/tsr-taquin.h"

typedef enum {
    TSR_LAB_BREADTH_FIRST,
    TSR_LAB_GREEDY,
    TSR_LAB_A_STAR,
    TSR_LAB_IDA_STAR,
    TSR_N_LAB_SEARCHES,
} TsrLabSearch;

typedef enum {
    TSR_LAB_MISPLACED,
    TSR_LAB_MANHATTAN,
    TSR_LAB_CONFLICTS,
    TSR_LAB_PATTERNS, /* only for a board that has tables */
    TSR_N_LAB_HEURISTICS,
} TsrLabHeuristic;

typedef struct {
    TsrLabSearch search;
    TsrLabHeuristic heuristic; /* which breadth-first search ignores */
} TsrLabMethod;

/* Their names in commands and actions. Each list ends in NULL. */
extern const char *const TSR_LAB_SEARCH_IDS[];
extern const char *const TSR_LAB_HEURISTIC_IDS[];

const char *tsr_lab_search_get_name(TsrLabSearch search);
const char *tsr_lab_heuristic_get_name(TsrLabHeuristic heuristic);
char *tsr_lab_method_dup_name(TsrLabMethod method);

/* A sentence that says what h is. */
const char *tsr_lab_method_explain(TsrLabMethod method);
