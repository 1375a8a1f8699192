/* What the tests of figures share. */
#pragma once

#include "testing.h"

#include "sphinx/tsr-census.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-solver.h"

#define TRIANGLE "outline:\n0 0\n4 0\n2 2S\n"

static inline TsrFigure *test_figure(const char *text)
{
    g_autoptr(TsrSphinxDocument) document = test_parse("a.sphinx", text);
    return tsr_figure_ref(tsr_sphinx_document_get_figure(document));
}

static inline TsrSphinxResult *test_solve(const char *text)
{
    g_autoptr(TsrFigure) figure = test_figure(text);
    return tsr_sphinx_solve(figure, TSR_CORNER_TIGHTEST, NULL, NULL);
}

/* By the census and by the search with each rule. */
static inline void test_assert_counts(const char *text, guint total, guint distinct)
{
    g_autoptr(TsrFigure) figure = test_figure(text);
    g_autoptr(TsrCensus) census = tsr_census_take(figure);

    g_test_message("%s", text);
    g_assert_cmpuint(census->solutions->len, ==, total);
    g_assert_cmpuint(census->distinct, ==, distinct);
    for (int rule = 0; rule < TSR_N_CORNER_RULES; rule++) {
        g_autoptr(TsrSphinxResult) result =
            tsr_sphinx_solve(figure, (TsrCornerRule)rule, NULL, NULL);

        g_assert_cmpuint(result->solutions->len, ==, total);
        g_assert_cmpuint(result->distinct->len, ==, distinct);
    }
}

/* How a tile must be held to lie like that. */
static inline TsrGrip test_find_grip(const TsrFigure *figure, const TsrPlacement *place)
{
    for (int way = 0; way < 2 * figure->n_directions * place->n_sides; way++) {
        TsrGrip grip = {place->tile, way % 2, way / 2 % figure->n_directions};
        TsrLaid laid = tsr_grip_lay(grip, figure, place->vertices[way / 2 / figure->n_directions]);

        if (tsr_placement_equal(&laid.placement, place))
            return grip;
    }
    g_assert_not_reached();
}
