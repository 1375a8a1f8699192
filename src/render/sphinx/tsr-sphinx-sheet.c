/* The printed figure, and one lettered solution with its exact vertices. */
#include "tsr-sheets.h"

#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-solver.h"
#include "tsr-i18n.h"
#include "tsr-sphinx-scene.h"

enum { PUZZLE_HEIGHT = 480, SHARED_HEIGHT = 215 };

static void add_vertices(TsrSheet *sheet, const TsrFigure *figure,
                         const TsrSphinxSolution *solution)
{
    tsr_sheet_begin_table(sheet, (const char *[]){_("Tile"), _("Vertices, where S is √3"), NULL});
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        const TsrPlacement *placement = &solution->arrangement.tiles[tile];
        const char letter[] = {tsr_tile_get_letter(placement->tile), '\0'};
        g_autoptr(GString) vertices = g_string_new(NULL);

        for (int i = 0; i < placement->n_sides; i++) {
            g_autofree char *point = tsr_figure_dup_point(figure, placement->vertices[i], ", ");
            g_string_append_printf(vertices, "%s(%s)", i > 0 ? "   " : "", point);
        }
        tsr_sheet_add_row(sheet, (const char *[]){letter, vertices->str, NULL});
    }
}

static void add_solution(TsrSheet *sheet, const TsrSphinxResult *result, guint choice)
{
    const TsrSphinxSolution *solution = tsr_sphinx_result_get_solution(result, choice);
    TsrSphinxScene scene = tsr_sphinx_scene(result->figure);
    g_autofree char *caption =
        g_strdup_printf(_("Solution %u of %u"), choice + 1, result->solutions->len);

    scene.has_tray = FALSE;
    scene.moment = tsr_sphinx_log_get_moment(&result->log, result->figure, solution->entry);
    tsr_sheet_begin_gallery(sheet, 1, SHARED_HEIGHT);
    tsr_sheet_add_picture(sheet, &scene.base, caption);
    add_vertices(sheet, result->figure, solution);
}

gboolean tsr_sphinx_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                               GError **error)
{
    TsrFigure *figure = tsr_sphinx_document_get_figure(TSR_SPHINX_DOCUMENT(request->document));
    TsrSphinxScene scene = tsr_sphinx_scene(figure);

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Fill the figure with the seven tiles. They may be turned and flipped, but must not overlap."));
    tsr_sheet_begin_gallery(sheet, 1, request->solution ? SHARED_HEIGHT : PUZZLE_HEIGHT);
    tsr_sheet_add_picture(sheet, &scene.base, NULL);
    if (!request->solution)
        return TRUE;

    g_autoptr(TsrSphinxResult) result = tsr_sphinx_solve(figure, job, error);
    if (result == NULL)
        return FALSE;

    g_autofree char *verdict = tsr_sphinx_result_dup_verdict(result);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", _("Solution"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", verdict);
    sheet->has_solution = result->solutions->len > 0;
    if (sheet->has_solution)
        add_solution(sheet, result, MIN(request->choice, result->solutions->len - 1));
    return TRUE;
}
