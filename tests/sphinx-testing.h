/* What the tests of silhouettes share. */
#pragma once

#include "testing.h"

#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-solver.h"

#define TRIANGLE "outline:\n0 0\n4 0\n2 2S\n"

static inline TsrSilhouette *test_silhouette(const char *text)
{
    g_autoptr(TsrSphinxDocument) document = test_parse("a.sphinx", text);
    return tsr_silhouette_ref(tsr_sphinx_document_get_silhouette(document));
}

static inline TsrSphinxResult *test_solve(const char *text)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(text);
    return tsr_sphinx_solve(silhouette, TSR_CORNER_TIGHTEST, NULL, NULL);
}

/* By the solution count and by the search with each rule. */
static inline void test_assert_counts(const char *text, guint total, guint distinct)
{
    g_autoptr(TsrSilhouette) silhouette = test_silhouette(text);
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette);

    g_test_message("%s", text);
    g_assert_cmpuint(counted->solutions->len, ==, total);
    g_assert_cmpuint(counted->distinct, ==, distinct);
    for (int rule = 0; rule < TSR_N_CORNER_RULES; rule++) {
        g_autoptr(TsrSphinxResult) result =
            tsr_sphinx_solve(silhouette, (TsrCornerRule)rule, NULL, NULL);

        g_assert_cmpuint(result->solutions->len, ==, total);
        g_assert_cmpuint(result->distinct->len, ==, distinct);
    }
}

/* How a tile must be held to lie like that. */
static inline TsrGrip test_find_grip(const TsrSilhouette *silhouette, const TsrPlacement *place)
{
    for (int way = 0; way < 2 * silhouette->n_directions * place->n_sides; way++) {
        TsrGrip grip = {place->tile, way % 2, way / 2 % silhouette->n_directions};
        TsrLaid laid =
            tsr_grip_lay(grip, silhouette, place->vertices[way / 2 / silhouette->n_directions]);

        if (tsr_placement_equal(&laid.placement, place))
            return grip;
    }
    g_assert_not_reached();
}
