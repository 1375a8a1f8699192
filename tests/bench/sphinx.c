/* The time to read a silhouette and count its solutions. The argument is a folder of them. */
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-solver.h"

#include <glob.h>
#include <stdio.h>

enum { N_TURNS = 9 };

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double sort_for_median(double *numbers, gsize n)
{
    qsort(numbers, n, sizeof *numbers, compare_doubles);
    return numbers[n / 2];
}

/* The baseline is the plain exact solver, which the window steps through. */
static double count_in_milliseconds(const char *text, gboolean baseline, guint *count)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(TsrDocument) document =
        tsr_document_parse_text(TSR_TYPE_SPHINX_DOCUMENT, text, "", NULL);
    TsrSilhouette *silhouette = tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document));
    g_autoptr(TsrSolutionCount) counted = baseline ? NULL : tsr_solution_count_take(silhouette);
    g_autoptr(TsrSphinxResult) result =
        baseline ? tsr_sphinx_solve(silhouette, TSR_CORNER_TIGHTEST, NULL, NULL) : NULL;

    *count = (baseline ? result->solutions : counted->solutions)->len;
    return (double)(g_get_monotonic_time() - start) / 1000;
}

int main(int argc, char **argv)
{
    g_autofree char *pattern = argc == 2 ? g_build_filename(argv[1], "*.sphinx", NULL) : NULL;
    glob_t files;

    if (pattern == NULL || glob(pattern, 0, NULL, &files) != 0)
        g_error("give a folder with .sphinx files in it");

    gsize n = files.gl_pathc;
    g_autofree double *medians = g_new0(double, 2 * n);

    for (gsize file = 0; file < n; file++) {
        g_autofree char *text = NULL;
        double times[2][N_TURNS];
        guint counts[2] = {0};

        if (!g_file_get_contents(files.gl_pathv[file], &text, NULL, NULL))
            g_error("cannot read %s", files.gl_pathv[file]);
        for (int turn = 0; turn < 2 * N_TURNS; turn++)
            times[turn % 2][turn / 2] = count_in_milliseconds(text, turn % 2, &counts[turn % 2]);
        g_assert(counts[0] == counts[1]);
        medians[file] = sort_for_median(times[0], N_TURNS);
        medians[n + file] = sort_for_median(times[1], N_TURNS);
    }
    globfree(&files);

    double median = sort_for_median(medians, n);
    double baseline = sort_for_median(medians + n, n);
    printf("median of %zu figures: %.3f ms, against %.2f ms, ratio %.1f\n", n, median, baseline,
           baseline / median);
    printf("slowest: %.3f ms, against %.2f ms, ratio %.1f\n", medians[n - 1], medians[2 * n - 1],
           medians[2 * n - 1] / medians[n - 1]);
    return 0;
}
