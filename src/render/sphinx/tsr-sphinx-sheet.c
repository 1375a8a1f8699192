#include "tsr-sphinx-sheet.h"

#include "base/tsr-i18n.h"
#include "search/tsr-search-sheet.h"
#include "sphinx/tsr-sphinx-document.h"
#include "tsr-kit-figure.h"
#include "tsr-sphinx-figure.h"
#include "tsr-sphinx-runs.h"

/* In points. */
enum { PUZZLE_HEIGHT = 520, SOLUTION_HEIGHT = 380, KIT_HEIGHT = 640, THUMBNAIL_HEIGHT = 100 };

/* A contact sheet has more in a row when there are more than a few. */
enum { FEW = 12, FEW_PER_ROW = 3, MANY_PER_ROW = 5 };

/* A spreadsheet has the notation of files, and paper has √3. */
static void add_vertices(TsrSheet *sheet, const TsrSilhouette *silhouette,
                         const TsrArrangement *solution)
{
    tsr_sheet_begin_table(
        sheet,
        (const char *[]){_("Tile"), sheet->for_table ? _("Vertices, where S is √3") : _("Corners"),
                         NULL});
    for (int tile = 0; tile < TSR_N_TILES; tile++) {
        const TsrPlacement *placement = &solution->tiles[tile];
        const char letter[] = {tsr_tile_get_letter(placement->tile), '\0'};
        g_autoptr(GString) vertices = g_string_new(NULL);

        for (int i = 0; i < placement->n_sides; i++) {
            g_autofree char *point =
                sheet->for_table
                    ? tsr_silhouette_dup_point(silhouette, placement->vertices[i], ", ")
                    : tsr_silhouette_dup_point_for_people(silhouette, placement->vertices[i]);
            g_string_append_printf(vertices, "%s(%s)", i > 0 ? "   " : "", point);
        }
        tsr_sheet_add_row(sheet, (const char *[]){letter, vertices->str, NULL});
    }
}

static void add_solution(TsrSheet *sheet, const TsrSphinxResult *result, guint index)
{
    const TsrArrangement *solution = tsr_sphinx_result_get_solution(result, index);
    TsrSphinxFigure figure = tsr_sphinx_figure_of_solution(result->silhouette, solution);
    const TsrPoint *landmark = &solution->tiles[TSR_TILE_A].vertices[0];
    g_autofree char *point = tsr_silhouette_dup_point_for_people(result->silhouette, *landmark);
    g_autofree char *caption = g_strdup_printf(
        _("Solution %u of %u. The dot is at (%s); x runs to the right, and y upward."), index + 1,
        result->solutions->len, point);

    figure.landmark = tsr_sheet_keep(sheet, g_memdup2(landmark, sizeof *landmark), g_free);
    tsr_sheet_begin_gallery(sheet, 1, SOLUTION_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, caption);
    add_vertices(sheet, result->silhouette, solution);
}

static void add_contact_sheet(TsrSheet *sheet, const TsrSphinxResult *result,
                              gboolean only_distinct)
{
    guint n = tsr_sphinx_result_count_listed(result, only_distinct);

    tsr_sheet_begin_gallery(sheet, n <= FEW ? FEW_PER_ROW : MANY_PER_ROW,
                            n <= FEW ? 1.3 * THUMBNAIL_HEIGHT : THUMBNAIL_HEIGHT);
    for (guint place = 0; place < n; place++) {
        guint index = tsr_sphinx_result_get_listed(result, only_distinct, place);
        TsrSphinxFigure figure = tsr_sphinx_figure_of_solution(
            result->silhouette, tsr_sphinx_result_get_solution(result, index));
        g_autofree char *caption = g_strdup_printf("%u", index + 1);

        tsr_sheet_add_picture(sheet, &figure.base, caption);
    }
}

static void add_puzzle(TsrSheet *sheet, const TsrSilhouette *silhouette)
{
    TsrSphinxFigure figure = tsr_sphinx_figure(silhouette);

    figure.has_tray = TRUE;
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Fill the figure with the seven tiles. They may be turned and flipped, but must not overlap."));
    tsr_sheet_begin_gallery(sheet, 1, PUZZLE_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure.base, NULL);
}

static void add_kit(TsrSheet *sheet, const TsrSilhouette *silhouette)
{
    TsrKitFigure figure = tsr_kit_figure(silhouette);

    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Cut out the seven tiles, and fill the figure with them. They may be turned and flipped."));
    tsr_sheet_add_cut_outs(sheet, &figure.base, KIT_HEIGHT);
    sheet->is_to_scale = TRUE;
}

gboolean tsr_sphinx_sheet_fill(TsrSheet *sheet, const TsrSheetRequest *request, TsrJob *job,
                               GError **error)
{
    TsrSilhouette *silhouette =
        tsr_sphinx_document_get_silhouette(TSR_SPHINX_DOCUMENT(request->document));
    gboolean lists = request->lists_solutions && !request->for_table;
    const char *heading = request->only_distinct ? _("Distinct Solutions") : _("All Solutions");

    if (request->as_kit && !request->for_table)
        add_kit(sheet, silhouette);
    else if (!lists)
        add_puzzle(sheet, silhouette);
    if (!lists && !request->solution)
        return TRUE;
    if (!lists || request->as_kit)
        tsr_sheet_break_page(sheet);

    /* The search decides the order of the solutions. */
    const TsrAlgorithm *search =
        g_str_equal(request->algorithm->mode, "solve")
            ? request->algorithm
            : tsr_algorithm_find_in_mode(TSR_SPHINX_ALGORITHMS, "solve", 0);
    TsrRun *run =
        tsr_sheet_keep_run(sheet, search, request->document, (TsrRunOptions){0}, job, error);
    const TsrSphinxResult *result = tsr_sphinx_run_get_result(run);
    if (result == NULL)
        return FALSE;

    g_autofree char *verdict = tsr_sphinx_result_dup_verdict(result);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", lists ? heading : _("Solution"));
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", verdict);
    sheet->has_solution = result->solutions->len > 0;
    if (sheet->has_solution && lists)
        add_contact_sheet(sheet, result, request->only_distinct);
    else if (sheet->has_solution)
        add_solution(sheet, result, MIN(request->step, result->solutions->len - 1));
    else
        tsr_sheet_add_result_table(sheet, verdict);
    if (request->algorithm->takes & TSR_TAKES_TREE && !lists && !request->as_kit)
        tsr_search_sheet_add_tree(sheet, run);
    return TRUE;
}

char *tsr_sphinx_sheet_dup_heading(TsrDocument *document)
{
    return g_strdup(_("Sphinx Puzzle"));
}
