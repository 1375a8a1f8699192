#include "tsr-solution-count.h"

#include "base/tsr-i18n.h"
#include "tsr-quick-search.h"
#include "tsr-sphinx-solver.h"

/* Tiles laid for each solution. */
enum { MIN_FOR_MEDIUM = 16, MIN_FOR_HARD = 40 };

static void search_in_general(TsrSolutionCount *count)
{
    g_autoptr(TsrSphinxResult) result =
        tsr_sphinx_solve(count->silhouette, TSR_CORNER_TIGHTEST, NULL, NULL);

    g_array_append_vals(count->solutions, result->solutions->data, result->solutions->len);
    count->n_laid = tsr_sphinx_result_count_laid(result);
}

TsrSolutionCount *tsr_solution_count_take(TsrSilhouette *silhouette)
{
    TsrSolutionCount *count = g_new0(TsrSolutionCount, 1);

    count->silhouette = tsr_silhouette_ref(silhouette);
    count->solutions = g_array_new(FALSE, FALSE, sizeof(TsrArrangement));
    if (tsr_silhouette_has_right_area(silhouette) &&
        !tsr_quick_search(silhouette, count->solutions, &count->n_laid))
        search_in_general(count);
    count->distinct = tsr_arrangements_count_distinct(count->solutions);
    return count;
}

void tsr_solution_count_free(TsrSolutionCount *count)
{
    tsr_silhouette_unref(count->silhouette);
    g_array_unref(count->solutions);
    g_free(count);
}

const TsrArrangement *tsr_solution_count_get_solution(const TsrSolutionCount *count, guint index)
{
    return &g_array_index(count->solutions, TsrArrangement, index);
}

TsrGrade tsr_solution_count_get_grade(const TsrSolutionCount *count)
{
    if (count->solutions->len == 0)
        return TSR_GRADE_IMPOSSIBLE;

    guint effort = count->n_laid / count->solutions->len;
    if (effort >= MIN_FOR_HARD)
        return TSR_GRADE_HARD;
    return effort >= MIN_FOR_MEDIUM ? TSR_GRADE_MEDIUM : TSR_GRADE_EASY;
}

const char *tsr_grade_get_name(TsrGrade grade)
{
    static const char *const NAMES[] = {N_("Impossible: why?"), N_("★☆☆ Easy"), N_("★★☆ Medium"),
                                        N_("★★★ Hard")};
    return _(NAMES[grade]);
}
