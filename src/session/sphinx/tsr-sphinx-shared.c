#include "tsr-sphinx-shared.h"

#include "base/tsr-i18n.h"
#include "core/tsr-records.h"

gboolean tsr_sphinx_hold(TsrSilhouette **held, TsrSilhouette *silhouette)
{
    if (*held == silhouette)
        return FALSE;
    g_clear_pointer(held, tsr_silhouette_unref);
    *held = tsr_silhouette_ref(silhouette);
    return TRUE;
}

/* An example's name and remarks would be untrue of another silhouette. The user's own are kept. */
void tsr_sphinx_commit(gpointer mode, TsrSilhouette *silhouette)
{
    TsrDocument *document = TSR_DOCUMENT(tsr_sphinx_document_of(mode));
    g_autoptr(TsrDocument) nameless = tsr_sphinx_document_new(silhouette);
    gboolean renames = tsr_session_has_stock_name(TSR_MODE(mode)->session) &&
                       !tsr_rings_equal(silhouette->rings, tsr_sphinx_silhouette_of(mode)->rings);
    TsrMove *move =
        renames ? tsr_document_move_replace(document, nameless)
                : tsr_sphinx_document_move_to_silhouette(tsr_sphinx_document_of(mode), silhouette);

    /* A move takes any unfinished design away with it, so that Undo brings that back. */
    if (move == NULL)
        tsr_document_set_progress(document, "", FALSE);
    tsr_document_apply(document, move);
}

void tsr_sphinx_clear_tiles(TsrDocument *document)
{
    tsr_document_apply(
        document, tsr_sphinx_document_move_tiles(TSR_SPHINX_DOCUMENT(document), &(TsrTable){0}));
}

static gpointer count_in_thread(gpointer silhouette, TsrJob *job, GError **error)
{
    return tsr_solution_count_take(silhouette);
}

const TsrSolutionCount *tsr_sphinx_count(TsrTask *task, TsrSilhouette *silhouette)
{
    static const TsrWork COUNT = {count_in_thread, (GDestroyNotify)tsr_silhouette_unref,
                                  (GDestroyNotify)tsr_solution_count_free};
    const TsrSolutionCount *counted = tsr_task_get_result(task);

    /* One that was under way for an earlier silhouette is left to end, since that takes no time. */
    if (counted != NULL && counted->silhouette != silhouette)
        tsr_task_clear(task);
    if (tsr_task_is_ready(task))
        tsr_task_start(task, &COUNT, tsr_silhouette_ref(silhouette), NULL);
    return tsr_task_get_result(task);
}

void tsr_sphinx_write_counts(GString *text, guint total, guint distinct)
{
    if (total == 0)
        g_string_append(text, _("No solution"));
    else
        g_string_append_printf(
            text, ngettext("%u solution (%u distinct)", "%u solutions (%u distinct)", total), total,
            distinct);
}

void tsr_sphinx_write_why_none(GString *text, const TsrSilhouette *silhouette)
{
    g_autofree char *area = tsr_silhouette_dup_area(silhouette);

    if (tsr_silhouette_has_right_area(silhouette))
        g_string_append(
            text,
            _("The area is right, but the tiles cannot make this shape. Solve shows the search that proves it."));
    else
        g_string_append_printf(
            text, _("The tiles add up to %d times tile A, but the figure’s area is %s."),
            TSR_TILES_AREA, area);
}

void tsr_sphinx_write_design(gpointer mode, TsrTask *counting, TsrSilhouette *silhouette,
                             TsrDisplay *display)
{
    const TsrSolutionCount *counted = tsr_sphinx_count(counting, silhouette);
    g_autofree char *area = tsr_silhouette_dup_area(silhouette);

    g_string_append_printf(display->headline, _("Area %s of %d"), area, TSR_TILES_AREA);
    if (counted == NULL || tsr_session_hides_answers(TSR_MODE(mode)->session))
        return;
    tsr_sphinx_write_counts(display->note, counted->solutions->len, counted->distinct);
    g_string_append(display->note, ". ");
    if (counted->solutions->len == 0)
        tsr_sphinx_write_why_none(display->note, silhouette);
    else
        g_string_append_printf(display->note, "%s. ",
                               tsr_grade_get_name(tsr_solution_count_get_grade(counted)));
}

char *tsr_sphinx_dup_record_key(const TsrSilhouette *silhouette)
{
    g_autoptr(GString) text = g_string_new(NULL);

    tsr_rings_write(silhouette->rings, text);
    return tsr_records_dup_key("sphinx", text->str);
}

void tsr_sphinx_give_away(gpointer mode)
{
    g_autofree char *key = tsr_sphinx_dup_record_key(tsr_sphinx_silhouette_of(mode));

    tsr_records_mark_shown(key);
}
