#include "tsr-solution-count.h"

#include "base/tsr-i18n.h"
#include "tsr-quick-search.h"
#include "tsr-sphinx-solver.h"

/* Tiles laid for each solution. */
enum { MIN_FOR_MEDIUM = 16, MIN_FOR_HARD = 40 };

static void search_in_general(TsrSolutionCount *counted)
{
    g_autoptr(TsrSphinxResult) result =
        tsr_sphinx_solve(counted->silhouette, TSR_CORNER_TIGHTEST, NULL, NULL);

    g_array_append_vals(counted->solutions, result->solutions->data, result->solutions->len);
    counted->n_laid = tsr_sphinx_result_count_laid(result);
}

TsrSolutionCount *tsr_solution_count_take(TsrSilhouette *silhouette)
{
    TsrSolutionCount *counted = g_new0(TsrSolutionCount, 1);

    counted->silhouette = tsr_silhouette_ref(silhouette);
    counted->solutions = g_array_new(FALSE, FALSE, sizeof(TsrArrangement));
    if (tsr_silhouette_has_right_area(silhouette) &&
        !tsr_quick_search(silhouette, counted->solutions, &counted->n_laid))
        search_in_general(counted);
    counted->distinct = tsr_arrangements_count_distinct(counted->solutions);
    return counted;
}

void tsr_solution_count_free(TsrSolutionCount *counted)
{
    tsr_silhouette_unref(counted->silhouette);
    g_array_unref(counted->solutions);
    g_free(counted);
}

const TsrArrangement *tsr_solution_count_get_solution(const TsrSolutionCount *counted, guint index)
{
    return &g_array_index(counted->solutions, TsrArrangement, index);
}

TsrGrade tsr_solution_count_get_grade(const TsrSolutionCount *counted)
{
    if (counted->solutions->len == 0)
        return TSR_GRADE_IMPOSSIBLE;

    guint effort = counted->n_laid / counted->solutions->len;
    return effort >= MIN_FOR_HARD     ? TSR_GRADE_HARD
           : effort >= MIN_FOR_MEDIUM ? TSR_GRADE_MEDIUM
                                      : TSR_GRADE_EASY;
}

const char *tsr_grade_get_name(TsrGrade grade)
{
    static const char *const NAMES[] = {N_("Impossible: why?"), N_("★☆☆ Easy"), N_("★★☆ Medium"),
                                        N_("★★★ Hard")};
    return _(NAMES[grade]);
}
