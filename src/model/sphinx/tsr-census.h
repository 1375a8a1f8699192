/* Every way to fill a figure with the seven tiles, found as quickly as can be, with no log. */
#pragma once

#include "tsr-arrangement.h"
#include "tsr-figure.h"

typedef enum {
    TSR_GRADE_IMPOSSIBLE,
    TSR_GRADE_EASY,
    TSR_GRADE_MEDIUM,
    TSR_GRADE_HARD,
} TsrGrade;

/* It never changes once made. */
typedef struct {
    TsrFigure *figure;
    GArray *solutions; /* of TsrArrangement */
    guint distinct;    /* how many there are, up to the symmetries of the figure */
    guint n_laid;      /* how many tiles the search laid */
} TsrCensus;

TsrCensus *tsr_census_take(TsrFigure *figure);
void tsr_census_free(TsrCensus *census);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrCensus, tsr_census_free)

const TsrArrangement *tsr_census_get_solution(const TsrCensus *census, guint index);

/* A figure is as hard as the number of tiles that the search lays for each solution it finds. */
TsrGrade tsr_census_get_grade(const TsrCensus *census);

/* Translated, with a star for each grade. */
const char *tsr_grade_get_name(TsrGrade grade);
