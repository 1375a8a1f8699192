#include "tsr-census.h"

#include "tsr-i18n.h"
#include "tsr-quick-search.h"
#include "tsr-sphinx-solver.h"

/* Tiles laid for each solution. */
enum { LEAST_FOR_MEDIUM = 16, LEAST_FOR_HARD = 40 };

static void search_in_general(TsrCensus *census)
{
    g_autoptr(TsrSphinxResult) result =
        tsr_sphinx_solve(census->figure, TSR_CORNER_TIGHTEST, NULL, NULL);

    g_array_append_vals(census->solutions, result->solutions->data, result->solutions->len);
    census->n_laid = tsr_sphinx_result_count_laid(result);
}

TsrCensus *tsr_census_take(TsrFigure *figure)
{
    TsrCensus *census = g_new0(TsrCensus, 1);

    census->figure = tsr_figure_ref(figure);
    census->solutions = g_array_new(FALSE, FALSE, sizeof(TsrArrangement));
    if (tsr_figure_has_right_area(figure) &&
        !tsr_quick_search(figure, census->solutions, &census->n_laid))
        search_in_general(census);
    census->distinct = tsr_arrangements_count_distinct(census->solutions);
    return census;
}

void tsr_census_free(TsrCensus *census)
{
    tsr_figure_unref(census->figure);
    g_array_unref(census->solutions);
    g_free(census);
}

const TsrArrangement *tsr_census_get_solution(const TsrCensus *census, guint index)
{
    return &g_array_index(census->solutions, TsrArrangement, index);
}

TsrGrade tsr_census_get_grade(const TsrCensus *census)
{
    if (census->solutions->len == 0)
        return TSR_GRADE_IMPOSSIBLE;

    guint effort = census->n_laid / census->solutions->len;
    return effort >= LEAST_FOR_HARD     ? TSR_GRADE_HARD
           : effort >= LEAST_FOR_MEDIUM ? TSR_GRADE_MEDIUM
                                        : TSR_GRADE_EASY;
}

const char *tsr_grade_get_name(TsrGrade grade)
{
    static const char *const NAMES[] = {N_("Impossible: why?"), N_("★☆☆ Easy"), N_("★★☆ Medium"),
                                        N_("★★★ Hard")};
    return _(NAMES[grade]);
}
