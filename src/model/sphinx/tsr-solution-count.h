/* Every way to fill a silhouette with the seven tiles, found as quickly as can be, with no log. */
#pragma once

#include "tsr-arrangement.h"
#include "tsr-silhouette.h"

typedef enum {
    TSR_GRADE_IMPOSSIBLE,
    TSR_GRADE_EASY,
    TSR_GRADE_MEDIUM,
    TSR_GRADE_HARD,
} TsrGrade;

/* It never changes once made. */
typedef struct {
    TsrSilhouette *silhouette;
    GArray *solutions; /* of TsrArrangement */
    guint distinct;    /* how many there are, up to the symmetries of the silhouette */
    guint n_laid;      /* how many tiles the search laid */
} TsrSolutionCount;

/* Runs the search. It adds its own reference to `silhouette`. */
TsrSolutionCount *tsr_solution_count_take(TsrSilhouette *silhouette);
void tsr_solution_count_free(TsrSolutionCount *count);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrSolutionCount, tsr_solution_count_free)

const TsrArrangement *tsr_solution_count_get_solution(const TsrSolutionCount *count, guint index);

/* Grades the silhouette by how many tiles the search lays for each solution that it finds. */
TsrGrade tsr_solution_count_get_grade(const TsrSolutionCount *count);

/* Translated, with a star for each grade. */
const char *tsr_grade_get_name(TsrGrade grade);
