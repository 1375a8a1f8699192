/* Silhouettes on paper, and the tiles to cut out, all at one scale. */
#include "tsr-sphinx-skills.h"

#include "assignment/tsr-papers.h"
#include "base/tsr-i18n.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-marker.h"
#include "sphinx/tsr-try-drill.h"
#include "tsr-kit-figure.h"
#include "tsr-sphinx-figure.h"

#include <math.h>

/* In sides of tile A. No figure's size is within rounding of these. */
#define QUARTER_WIDTH 6.05
#define QUARTER_HEIGHT 4.41
#define MAX_HEIGHT 9.0

/* At this scale a side of tile A is 40 points, and QUARTER_WIDTH fits half a page. */
enum { MILLIMETRES = 14, POINTS = 40, TILES_HEIGHT = 124, KIT_HEIGHT = 420, ANSWER_HEIGHT = 200 };
enum { TRIES_IN_ROW = 3, TRY_HEIGHT = 80 };

static TsrSilhouette *silhouette_of(const TsrExercise *exercise)
{
    return tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(exercise->document));
}

gboolean tsr_sphinx_fits_on_paper(const TsrSilhouette *silhouette)
{
    for (guint i = 0; i < silhouette->region->len; i++) {
        for (guint j = 0; j < i; j++) {
            TsrSpot a =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, i)->from);
            TsrSpot b =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, j)->from);

            if (fabs(a.x - b.x) > QUARTER_WIDTH || fabs(a.y - b.y) > QUARTER_HEIGHT)
                return FALSE;
        }
    }
    return TRUE;
}

/* Solving */

/* A silhouette that is too large for the common scale has tiles of its own. */
static void print_silhouette(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                             const TsrExercise *above)
{
    TsrKitFigure tiles = tsr_kit_figure(NULL);
    TsrKitFigure figure = tsr_kit_figure(silhouette_of(exercise));
    TsrRect bounds = tsr_rings_find_bounds(figure.silhouette->rings);

    sheet->is_to_scale = TRUE;
    tiles.millimetres = figure.millimetres = MILLIMETRES;
    figure.has_tiles = bounds.width > QUARTER_WIDTH || bounds.height > MAX_HEIGHT;
    if (above == NULL)
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Trace or cut out the seven tiles at the end of this sheet, and fill each figure with all of them. They may be turned and flipped. Draw where each one lies."));
    if (figure.has_tiles) {
        tsr_sheet_clear_floats(sheet);
    } else {
        tsr_sheet_add_cut_outs(sheet, &tiles.base, TILES_HEIGHT);
        tsr_sheet_begin_column(sheet);
    }
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_begin_gallery(sheet, 1, figure.has_tiles ? KIT_HEIGHT : bounds.height * POINTS);
    tsr_sheet_add_picture(sheet, &figure.base, NULL);
}

static void add_solution(TsrSheet *sheet, const TsrExercise *exercise, const char *caption)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette_of(exercise));

    figure.table = tsr_sphinx_marker_read(exercise, exercise->model);
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

static void print_solution(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                           const TsrExercise *above)
{
    g_autoptr(TsrSolutionCount) counted = tsr_solution_count_take(silhouette_of(exercise));
    guint n = counted->solutions->len;
    g_autofree char *caption = g_strdup_printf(
        ngettext("It has %u solution.", "It has %u solutions, and this is one.", n), n);

    tsr_sheet_begin_column(sheet);
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_begin_gallery(sheet, 1, ANSWER_HEIGHT);
    add_solution(sheet, exercise, caption);
}

const TsrPrinter TSR_SPHINX_PRINTER = {print_silhouette, print_solution, NULL, add_solution};

/* Tries */

static void print_tries(TsrSheet *sheet, const TsrExercise *exercise, TsrHeading heading,
                        const TsrExercise *above)
{
    g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(exercise, exercise->model);
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette_of(exercise));

    figure.sets_try_aside = TRUE;
    tsr_papers_add_heading(sheet, heading);
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("In each picture, does the tile fit if it slides without turning until the two dots meet?"));
    tsr_sheet_begin_gallery(sheet, TRIES_IN_ROW, TRY_HEIGHT);
    for (guint i = 0; tsr_drill_get_entry(drill, i) != NULL; i++) {
        g_autofree char *caption =
            g_strdup_printf("%u.  ☐\u00a0%s  ☐\u00a0%s", i + 1, _("Yes"), _("No"));

        tsr_stepper_seek(TSR_STEPPER(drill), i);
        tsr_sphinx_figure_set_moment(&figure, tsr_try_drill_get_moment(TSR_TRY_DRILL(drill)), TRUE);
        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

static char *dup_verdicts(const TsrExercise *exercise)
{
    g_autoptr(TsrDrill) drill = tsr_exercise_dup_drill(exercise, exercise->model);
    GString *list = g_string_new(NULL);

    for (guint i = 0; tsr_drill_get_entry(drill, i) != NULL; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "",
                               tsr_drill_get_entry(drill, i)->value == 0 ? _("Yes") : _("No"));
    return g_string_free(list, FALSE);
}

const TsrPrinter TSR_TRIES_PRINTER = {print_tries, .dup_key = dup_verdicts};
