/* Silhouettes on a worksheet, and the tiles to cut out, all at one scale. */
#include "sphinx/tsr-sphinx-generator.h"
#include "tsr-sphinx-sheet.h"

#include <math.h>

/* No silhouette is larger, in sides of tile A. No figure's size is within rounding of these. */
#define TSR_EXERCISE_SILHOUETTE_WIDTH 6.05
#define TSR_EXERCISE_SILHOUETTE_HEIGHT 4.41

#include "base/tsr-i18n.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "tsr-kit-figure.h"
#include "tsr-sphinx-figure.h"

/* At this scale the largest silhouette fits half a page's width, and HEIGHT points. */
enum { MILLIMETRES = 14, HEIGHT = 176, TILES_HEIGHT = 124, ANSWER_HEIGHT = 220, IN_ROW = 2 };

/* The silhouette, or the tiles if that is NULL. */
static TsrKitFigure draw_to_scale(const TsrSilhouette *silhouette)
{
    TsrKitFigure figure = tsr_kit_figure(silhouette);

    figure.has_tiles = silhouette == NULL;
    figure.millimetres = MILLIMETRES;
    return figure;
}

static void print(TsrSheet *sheet, TsrDocument *document, guint place)
{
    g_autofree char *caption = g_strdup_printf(_("Exercise %u"), place + 1);
    TsrKitFigure tiles = draw_to_scale(NULL);
    TsrKitFigure figure =
        draw_to_scale(tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document)));

    if (place == 0) {
        sheet->is_to_scale = TRUE;
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Trace or cut out the seven tiles, and fill each figure with all of them. They may be turned and flipped. Draw where each one lies."));
        tsr_sheet_add_cut_outs(sheet, &tiles.base, TILES_HEIGHT);
        tsr_sheet_begin_gallery(sheet, IN_ROW, HEIGHT);
    }
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

static void print_answer(TsrSheet *sheet, TsrDocument *document, guint place)
{
    g_autoptr(TsrSolutionCount) counted =
        tsr_solution_count_take(tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document)));
    TsrSphinxFigure figure = tsr_sphinx_figure_of_solution(
        counted->silhouette, tsr_solution_count_get_solution(counted, 0));
    guint n = counted->solutions->len;
    g_autofree char *caption =
        g_strdup_printf(ngettext("Exercise %u has %u solution.",
                                 "Exercise %u has %u solutions, and this is one.", n),
                        place + 1, n);

    if (place == 0)
        tsr_sheet_begin_gallery(sheet, IN_ROW, ANSWER_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

static gboolean fits_on_paper(const TsrSilhouette *silhouette)
{
    for (guint i = 0; i < silhouette->region->len; i++) {
        for (guint j = 0; j < i; j++) {
            TsrSpot a =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, i)->from);
            TsrSpot b =
                tsr_silhouette_locate(silhouette, tsr_region_get_edge(silhouette->region, j)->from);

            if (fabs(a.x - b.x) > TSR_EXERCISE_SILHOUETTE_WIDTH ||
                fabs(a.y - b.y) > TSR_EXERCISE_SILHOUETTE_HEIGHT)
                return FALSE;
        }
    }
    return TRUE;
}

static TsrDocument *make_silhouette(const TsrExerciseOrder *order, TsrJob *job, GError **error)
{
    for (guint32 seed = order->seed;; seed++) {
        g_autoptr(TsrSilhouette) silhouette =
            tsr_sphinx_generate((TsrGrade)order->difficulty, seed);

        if (fits_on_paper(silhouette))
            return tsr_sphinx_document_new(silhouette);
    }
}

const TsrExercise TSR_SPHINX_EXERCISES[] = {
    {"sphinx", "S", N_("Sphinx"), N_("Stars"), TSR_GRADE_EASY, TSR_GRADE_EASY, TSR_GRADE_HARD,
     make_silhouette, print, print_answer},
    {NULL},
};
