/* Silhouettes on a worksheet, and the tiles to cut out, all at one scale. */
#include "tsr-sheets.h"

#include "base/tsr-i18n.h"
#include "sphinx/tsr-solution-count.h"
#include "sphinx/tsr-sphinx-document.h"
#include "tsr-kit-figure.h"
#include "tsr-sphinx-figure.h"

/* At this scale the largest silhouette fits half a page's width, and HEIGHT points. */
enum { MILLIMETRES = 14, HEIGHT = 176, TILES_HEIGHT = 124, ANSWER_HEIGHT = 220, IN_ROW = 2 };

static void add_kit(TsrSheet *sheet, const TsrSilhouette *silhouette, const char *caption)
{
    TsrKitFigure figure = tsr_kit_figure(silhouette);

    figure.has_tiles = silhouette == NULL;
    figure.millimetres = MILLIMETRES;
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

void tsr_sphinx_add_exercise(TsrSheet *sheet, TsrDocument *document, guint place)
{
    g_autofree char *caption = g_strdup_printf(_("Exercise %u"), place + 1);

    if (place == 0) {
        tsr_sheet_add_text(
            sheet, TSR_BLOCK_PARAGRAPH, "%s",
            _("Trace or cut out the seven tiles, and fill each silhouette with all of them. They may be turned and flipped. Draw where each one lies."));
        tsr_sheet_begin_gallery(sheet, 1, TILES_HEIGHT);
        add_kit(sheet, NULL, NULL);
        tsr_sheet_begin_gallery(sheet, IN_ROW, HEIGHT);
    }
    add_kit(sheet, tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(document)), caption);
}

void tsr_sphinx_add_answer(TsrSheet *sheet, TsrDocument *document, guint place)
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
