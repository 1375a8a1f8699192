#include "tsr-search-sheet.h"

#include "base/tsr-i18n.h"
#include "search/tsr-search-words.h"
#include "tsr-search-run.h"

/* In points. A numbered tree and its blank table share a page with the puzzle. */
enum { WHOLE_HEIGHT = 330, PAGE_WIDTH = 480, WORK_HEIGHT = 470, ROW_HEIGHT = 22, MIN_BOARD = 26 };

enum { MIN_ROWS = 3, MAX_ROWS_ON_PAPER = 100, MAX_LISTED_ON_PAPER = 12, MAX_LISTED = 100 };

static TsrTreeFigure *draw_end(TsrRun *run)
{
    tsr_stepper_seek(tsr_run_get_stepper(run), G_MAXUINT);

    TsrTreeFigure *figure = tsr_tree_figure_cast(tsr_run_draw(run));
    return figure != NULL ? figure : tsr_tree_figure_cast(tsr_run_get_side(run));
}

void tsr_search_sheet_add_tree(TsrSheet *sheet, TsrRun *run)
{
    const TsrTreeFigure *figure = draw_end(run);

    if (figure == NULL)
        return;
    tsr_sheet_begin_gallery(sheet, 1, WHOLE_HEIGHT);
    tsr_sheet_add_picture(sheet, &figure->base, NULL);
}

void tsr_search_sheet_crop(TsrSheet *sheet, TsrTreeFigure *figure)
{
    const TsrTreePane *whole = figure->panes[0];

    figure->is_tight = TRUE;
    figure->panes[0] = tsr_sheet_keep(
        sheet, tsr_tree_pane_new(whole->tree, figure->moments[0].n_nodes, whole->art, whole->title),
        (GDestroyNotify)tsr_tree_pane_free);
}

/* The table */

static gboolean is_a_row(const TsrSearch *search, guint step)
{
    return tsr_search_get_step(search, step)->kind == TSR_STEP_EXPAND;
}

/* A spreadsheet has no picture, so it needs more columns. */
static void begin_table(TsrSheet *sheet, const TsrTree *tree)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();

    g_strv_builder_add_many(cells, C_("of expansion", "Order"), _("Node"), "g", NULL);
    if (tree->valuation != TSR_VALUED_BY_DEPTH)
        g_strv_builder_add(cells, "h");
    if (tree->valuation == TSR_VALUED_BY_F)
        g_strv_builder_add(cells, "f");
    if (sheet->for_table)
        g_strv_builder_add_many(cells, _("Parent"), _("Position"), _("Nodes made"), NULL);
    g_strv_builder_add(cells, _("Waiting list"));

    g_auto(GStrv) headings = g_strv_builder_end(cells);
    tsr_sheet_begin_table(sheet, (const char *const *)headings);
    tsr_sheet_set_text_column(sheet, g_strv_length(headings) - 1);
}

static GStrv list_cells(const TsrSearch *search, guint step, gboolean for_table)
{
    const TsrTree *tree = search->tree;
    guint number = tsr_tree_get_present(tree, step);
    const TsrNode *node = tsr_tree_get_node(tree, number);
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    g_autofree char *f = tsr_tenths_dup_text(tsr_tree_get_f(tree, number));
    g_autofree char *waiting =
        tsr_search_dup_waiting(search, step, for_table ? MAX_LISTED : MAX_LISTED_ON_PAPER);

    tsr_cells_add_number(cells, tsr_search_get_step(search, step)->n_taken);
    tsr_cells_add_number(cells, number + 1);
    tsr_cells_add_number(cells, node->g);
    if (tree->valuation != TSR_VALUED_BY_DEPTH)
        tsr_cells_add_number(cells, node->h);
    if (tree->valuation == TSR_VALUED_BY_F)
        g_strv_builder_add(cells, f);
    if (for_table) {
        g_autofree char *position =
            tsr_problem_dup_text(search->problem, tsr_tree_get_state(tree, number));

        tsr_cells_add_number(cells, node->parent + 1);
        g_strv_builder_add(cells, position);
        tsr_cells_add_number(cells, tsr_tree_count_made(tree, step));
    }
    g_strv_builder_add(cells, waiting);
    return g_strv_builder_end(cells);
}

/* A blank table has its first row filled in, to show how. */
static void add_table(TsrSheet *sheet, const TsrSearch *search, guint max_rows, gboolean is_blank)
{
    begin_table(sheet, search->tree);
    if (is_blank)
        tsr_sheet_leave_room_to_write(sheet);
    for (guint step = 0;
         step < search->steps->len && tsr_search_get_step(search, step)->n_taken <= max_rows;
         step++) {
        if (!is_a_row(search, step))
            continue;

        g_auto(GStrv) cells = list_cells(search, step, sheet->for_table);
        for (guint i = 1;
             is_blank && tsr_search_get_step(search, step)->n_taken > 1 && cells[i] != NULL; i++)
            *cells[i] = '\0';
        tsr_sheet_add_row(sheet, (const char *const *)cells);
    }
}

static guint count_rows(const TsrSearch *search)
{
    return tsr_search_get_step(search, search->steps->len - 1)->n_taken;
}

/* The numbered tree */

static TsrXY measure(const TsrTree *tree, const TsrStateArt *art, guint step)
{
    g_autoptr(TsrTreeLayout) layout = tsr_tree_layout_new(tree, tsr_tree_count_made(tree, step));
    TsrXY node = tsr_node_art_measure(art, tree, MAX(MIN_BOARD, 10 * art->min_ems));

    return (TsrXY){node.x * (layout->width + 0.8), node.y * (layout->n_rows + 0.5)};
}

/* The height that a table up to that step leaves. */
static double measure_room(const TsrSearch *search, guint step)
{
    return WORK_HEIGHT - ROW_HEIGHT * (double)tsr_search_get_step(search, step)->n_taken;
}

/* The last step whose tree still fits on a page with every board legible, or else a few rows. */
static guint find_last_legible(const TsrSearch *search, const TsrStateArt *art)
{
    guint last = 0;

    for (guint step = 0; step < search->steps->len; step++) {
        if (!is_a_row(search, step))
            continue;

        TsrXY size = measure(search->tree, art, step);
        if (tsr_search_get_step(search, step)->n_taken > MIN_ROWS &&
            (size.x > PAGE_WIDTH || size.y > measure_room(search, step)))
            break;
        last = step;
    }
    return last;
}

static const TsrTreePane *get_own_pane(TsrRun *run)
{
    const TsrTreeFigure *figure = draw_end(run);
    return figure->panes[figure->n_panes - 1];
}

static const char *explain_order(const TsrSearch *search)
{
    if (TSR_STRATEGIES[search->method.strategy].is_depth_first)
        return _("The deepest node goes next, and of those the lowest number.");
    if (search->tree->valuation == TSR_VALUED_BY_DEPTH)
        return _("The lowest number goes next.");
    return search->tree->valuation == TSR_VALUED_BY_H
               ? _("The smallest h goes next, and of those the lowest number.")
               : _("The smallest f goes next; of those the smallest h, and then the lowest number.");
}

static const char *explain_list(const TsrTree *tree)
{
    if (tree->valuation == TSR_VALUED_BY_DEPTH)
        return _("The waiting list has the nodes that then wait, the next one first.");
    return tree->valuation == TSR_VALUED_BY_H
               ? _("The waiting list has the nodes that then wait, the next one first, each with its h.")
               : _("The waiting list has the nodes that then wait, the next one first, each with its f.");
}

static char *dup_caption(const TsrSearch *search, guint step)
{
    const TsrTree *tree = search->tree;
    GString *caption = g_string_new(NULL);

    if (tsr_search_get_step(search, step)->n_taken < count_rows(search))
        tsr_say(caption, _("This is the tree after row %u."),
                tsr_search_get_step(search, step)->n_taken);
    if (tree->valuation == TSR_VALUED_BY_F)
        tsr_say(caption, "%s", tree->weight == TSR_WEIGHT_ONE ? "f = g + h." : "f = g + w·h.");
    tsr_say(caption, "%s %s", explain_order(search), explain_list(tree));
    return g_string_free(caption, FALSE);
}

static void add_numbered_tree(TsrSheet *sheet, const TsrSearch *search, const TsrTreePane *whole,
                              guint step, gboolean is_blank)
{
    TsrTreeFigure figure = tsr_tree_figure(NULL, whole);
    g_autofree char *caption = dup_caption(search, step);

    figure.is_blank = is_blank;
    tsr_tree_figure_set_moment(&figure, 0, tsr_tree_get_moment(search->tree, step));
    tsr_search_sheet_crop(sheet, &figure);
    tsr_sheet_begin_gallery(
        sheet, 1,
        MIN(measure_room(search, step), 1.5 * measure(search->tree, &whole->art, step).y));
    tsr_sheet_add_picture(sheet, &figure.base, caption);
}

void tsr_search_sheet_add_exercise(TsrSheet *sheet, TsrRun *run)
{
    const TsrSearch *search = tsr_search_run_get_search(run);
    const TsrTreePane *pane = get_own_pane(run);
    guint last = find_last_legible(search, &pane->art);

    if (sheet->for_table)
        return;
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", pane->title);
    tsr_sheet_add_text(
        sheet, TSR_BLOCK_PARAGRAPH, "%s",
        _("Nodes are numbered as they are made. Fill in a row for each node that the search takes."));
    add_numbered_tree(sheet, search, pane, last, TRUE);
    add_table(sheet, search, tsr_search_get_step(search, last)->n_taken, TRUE);
}

void tsr_search_sheet_add_key(TsrSheet *sheet, TsrRun *run)
{
    const TsrSearch *search = tsr_search_run_get_search(run);
    const TsrTreePane *pane = get_own_pane(run);
    guint last = find_last_legible(search, &pane->art);

    add_numbered_tree(sheet, search, pane, last, FALSE);
    add_table(sheet, search, tsr_search_get_step(search, last)->n_taken, FALSE);
}

static void add_whole_search(TsrSheet *sheet, TsrRun *run)
{
    g_autoptr(GString) note = g_string_new(NULL);

    tsr_search_sheet_add_tree(sheet, run);
    tsr_search_run_write_note(run, note);
    if (note->len > 0)
        tsr_sheet_add_text(sheet, TSR_BLOCK_REMARK, "%s", note->str);
}

void tsr_search_sheet_add_solution(TsrSheet *sheet, TsrRun *run)
{
    const TsrSearch *search = tsr_search_run_get_search(run);
    const TsrTreePane *pane = get_own_pane(run);
    guint last = find_last_legible(search, &pane->art);
    gboolean is_partial = tsr_search_get_step(search, last)->n_taken < count_rows(search);
    g_autoptr(GString) headline = g_string_new(NULL);
    g_autoptr(TsrStep) end = tsr_run_describe(run);

    tsr_search_run_write_headline(run, FALSE, headline);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, "%s", headline->str);
    tsr_sheet_add_text(sheet, TSR_BLOCK_PARAGRAPH, "%s", end->why);
    if (is_partial || pane->graph != NULL || tsr_search_run_get_rival(run) != NULL)
        add_whole_search(sheet, run);
    tsr_sheet_add_text(sheet, TSR_BLOCK_HEADING, _("Worked trace of %s"), pane->title);

    add_numbered_tree(sheet, search, pane, last, FALSE);
    if (!sheet->for_table)
        sheet->max_rows = MAX_ROWS_ON_PAPER;
    add_table(sheet, search, sheet->max_rows, FALSE);
    tsr_sheet_end_steps(sheet, count_rows(search));
    if (sheet->unfinished == NULL)
        sheet->unfinished = search->reason;
}
