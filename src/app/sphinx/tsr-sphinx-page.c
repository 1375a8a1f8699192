#include "tsr-sphinx-page.h"

#include "sphinx/tsr-sphinx-document.h"
#include "sphinx/tsr-sphinx-scene.h"
#include "sphinx/tsr-sphinx-stepper.h"
#include "tsr-i18n.h"
#include "tsr-keys.h"
#include "tsr-resources.h"

struct _TsrSphinxPage {
    TsrPage parent_instance;
    GtkLabel *status;
    TsrSphinxScene scene;
    TsrJob *job;
    gboolean asked; /* Solve has been pressed for this figure */
};

G_DEFINE_FINAL_TYPE(TsrSphinxPage, tsr_sphinx_page, TSR_TYPE_PAGE)

static TsrSphinxStepper *stepper_of(gpointer page)
{
    return TSR_SPHINX_STEPPER(tsr_page_get_stepper(page));
}

static const TsrSphinxResult *result_of(gpointer page)
{
    return tsr_sphinx_stepper_get_result(stepper_of(page));
}

static guint count_solutions(gpointer page)
{
    return result_of(page) != NULL ? result_of(page)->solutions->len : 0;
}

/* Solving */

static void show_solution(gpointer page, guint index)
{
    TSR_SPHINX_PAGE(page)->asked = TRUE;
    if (index < count_solutions(page))
        tsr_stepper_seek(tsr_page_get_stepper(page),
                         tsr_sphinx_result_get_solution(result_of(page), index)->entry);
    else
        tsr_stepper_seek(tsr_page_get_stepper(page), G_MAXUINT);
    tsr_page_refresh(page);
}

static gpointer solve_in_thread(gpointer figure, TsrJob *job, GError **error)
{
    return tsr_sphinx_solve(figure, job, error);
}

static void on_solved(GObject *page, GAsyncResult *async_result, gpointer user_data)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    TsrSphinxResult *result = tsr_job_finish(async_result, NULL);

    /* A job for an earlier figure was cancelled, so has no result. */
    if (result == NULL)
        return;
    tsr_sphinx_stepper_set_result(stepper_of(self), result);
    if (self->asked)
        show_solution(self, 0);
}

/* The search runs as soon as the figure is seen, so that the timeline is ready. */
static void start_search(TsrSphinxPage *self)
{
    static const TsrWork SOLVE = {solve_in_thread, (GDestroyNotify)tsr_figure_unref,
                                  (GDestroyNotify)tsr_sphinx_result_free};

    if (result_of(self) != NULL || (self->job != NULL && tsr_job_is_running(self->job)))
        return;
    g_clear_object(&self->job);
    self->job =
        tsr_job_start(&SOLVE, tsr_figure_ref(tsr_sphinx_stepper_get_figure(stepper_of(self))), self,
                      on_solved, NULL);
    tsr_page_show_job(TSR_PAGE(self), self->job, _("Searching…"));
}

/* Pressing Solve is asking for the answer, even while answers are hidden. */
static void on_solve(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    tsr_page_reveal(page);
    start_search(page);
    if (TSR_SPHINX_PAGE(page)->scene.moment.act == TSR_SEARCH_SOLVED)
        show_solution(page, tsr_sphinx_stepper_count_found(stepper_of(page)) - 1);
    else
        show_solution(page, 0);
}

static void on_next(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    guint found = tsr_sphinx_stepper_count_found(stepper_of(page));
    show_solution(page, found < count_solutions(page) ? found : 0);
}

static void on_previous(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    guint before = tsr_sphinx_stepper_count_found(stepper_of(page)) -
                   (TSR_SPHINX_PAGE(page)->scene.moment.act == TSR_SEARCH_SOLVED);
    show_solution(page, (before > 0 ? before : count_solutions(page)) - 1);
}

static gboolean on_key(gpointer page, guint keyval, gboolean shift)
{
    GActionGroup *actions = G_ACTION_GROUP(tsr_page_get_actions(page));
    TsrSide side = TSR_SIDE_RIGHT;

    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        g_action_group_activate_action(actions, "solve", NULL);
    else if (tsr_keys_get_arrow(keyval, &side))
        g_action_group_activate_action(
            actions, side == TSR_SIDE_RIGHT || side == TSR_SIDE_DOWN ? "next" : "previous", NULL);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* Showing */

static char *write_status(TsrSphinxPage *self)
{
    guint total = count_solutions(self);

    if (total == 0)
        return g_strdup(_("No solution"));
    if (self->scene.moment.act == TSR_SEARCH_SOLVED)
        return g_strdup_printf(_("Solution %u of %u (%u distinct)"),
                               tsr_sphinx_stepper_count_found(stepper_of(self)), total,
                               result_of(self)->distinct);
    return g_strdup_printf(
        ngettext("%u solution (%u distinct)", "%u solutions (%u distinct)", total), total,
        result_of(self)->distinct);
}

static void refresh(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);

    self->scene.moment = tsr_sphinx_stepper_get_moment(stepper_of(page));
    self->scene.hide_answers = tsr_page_get_hide_answers(page);

    gboolean over = self->scene.moment.act == TSR_SEARCH_END;
    gboolean known = result_of(page) != NULL && !self->scene.hide_answers && (self->asked || over);
    g_autofree char *status = known ? write_status(self) : NULL;
    g_autofree char *verdict =
        known && over ? tsr_sphinx_result_dup_verdict(result_of(page)) : NULL;

    gtk_label_set_label(self->status, status != NULL ? status : "");
    tsr_scene_view_set_message(tsr_page_get_view(page), verdict, GTK_ALIGN_END);
    tsr_page_enable_action(page, "next", known && count_solutions(page) > 0);
    tsr_page_enable_action(page, "previous", known && count_solutions(page) > 0);
}

static void load(TsrPage *page)
{
    TsrSphinxPage *self = TSR_SPHINX_PAGE(page);
    TsrFigure *figure =
        tsr_sphinx_document_get_figure(TSR_SPHINX_DOCUMENT(tsr_page_get_document(page)));

    if (self->job != NULL)
        tsr_job_cancel(self->job);
    g_clear_object(&self->job);
    self->asked = FALSE;
    self->scene = tsr_sphinx_scene(figure);
    tsr_page_take_stepper(page, tsr_sphinx_stepper_new(figure));
    if (gtk_widget_get_mapped(GTK_WIDGET(page)))
        start_search(self);
}

static void edited(TsrPage *page)
{
    if (tsr_sphinx_document_get_figure(TSR_SPHINX_DOCUMENT(tsr_page_get_document(page))) !=
        TSR_SPHINX_PAGE(page)->scene.figure)
        load(page);
}

static void reset(TsrPage *page)
{
    TSR_SPHINX_PAGE(page)->asked = FALSE;
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    request->choice = MAX(tsr_sphinx_stepper_count_found(stepper_of(page)), 1) - 1;
}

static void tsr_sphinx_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tsr_sphinx_page_parent_class)->map(widget);
    start_search(TSR_SPHINX_PAGE(widget));
}

static void tsr_sphinx_page_dispose(GObject *object)
{
    g_clear_object(&TSR_SPHINX_PAGE(object)->job);
    G_OBJECT_CLASS(tsr_sphinx_page_parent_class)->dispose(object);
}

static void tsr_sphinx_page_class_init(TsrSphinxPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_sphinx_page_dispose;
    widget_class->map = tsr_sphinx_page_map;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = refresh;
    page_class->reset = reset;
    page_class->complete_request = complete_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "sphinx-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSphinxPage, status);
}

static void tsr_sphinx_page_init(TsrSphinxPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"solve", on_solve}, {"next", on_next}, {"previous", on_previous}};
    static const TsrSceneInput INPUT = {on_key};
    TsrPage *page = TSR_PAGE(self);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(tsr_page_get_actions(page), ACTIONS, G_N_ELEMENTS(ACTIONS),
                                    self);
    tsr_scene_view_attach(tsr_page_get_view(page), &self->scene.base, &INPUT, self);
}
