#include "tsr-papers-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "tsr-dialogs.h"
#include "tsr-paper.h"
#include "tsr-printing.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-renderer.h"
#include "workspace/tsr-exporting.h"
#include "workspace/tsr-saving.h"

enum { PREVIEW_WIDTH = 520, MAX_PREVIEW_PAGES = 8 };

struct _TsrPapersWindow {
    AdwWindow parent_instance;
    GtkSpinButton *versions;
    GtkDropDown *part;
    GtkLabel *summary;
    GtkBox *pages;
    GtkOverlay *toasts;
    AdwBin *job_bar;

    TsrDocument *assignment;
    TsrPrompter *prompter;
    TsrJob *previewing;
};

G_DEFINE_FINAL_TYPE(TsrPapersWindow, tsr_papers_window, ADW_TYPE_WINDOW)

static TsrSheetRequest make_request(TsrPapersWindow *self)
{
    return (TsrSheetRequest){tsr_document_duplicate(self->assignment),
                             .n_versions = (guint)gtk_spin_button_get_value(self->versions),
                             .part = gtk_drop_down_get_selected(self->part)};
}

/* The preview. Only making every version tells how many pages they take. */

typedef struct {
    TsrSheetRequest request;
    TsrPaper paper;
    int scale_factor;
} Order;

typedef struct {
    guint n_pages;
    GPtrArray *textures; /* of the first few */
} Preview;

static void order_free(gpointer order)
{
    tsr_sheet_request_clear(&((Order *)order)->request);
    g_free(order);
}

static void preview_free(gpointer preview)
{
    g_ptr_array_unref(((Preview *)preview)->textures);
    g_free(preview);
}

static gpointer preview_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Order *order = input;
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&order->request, job, error);

    if (sheet == NULL)
        return NULL;

    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, order->paper);
    Preview preview = {tsr_pages_count(pages), g_ptr_array_new_with_free_func(g_object_unref)};
    double scale = PREVIEW_WIDTH * order->scale_factor / order->paper.width;

    for (guint page = 0;
         page < MIN(preview.n_pages, MAX_PREVIEW_PAGES) && tsr_job_report(job, 1, NULL); page++)
        g_ptr_array_add(preview.textures,
                        tsr_renderer_take_image(tsr_pages_draw_image(pages, page, scale)));
    return g_memdup2(&preview, sizeof preview);
}

static void add_page(TsrPapersWindow *self, GdkTexture *texture, guint number)
{
    g_autofree char *name = g_strdup_printf(_("Page %u of the preview"), number);
    GtkWidget *picture = gtk_picture_new_for_paintable(GDK_PAINTABLE(texture));

    gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_widget_set_size_request(picture, PREVIEW_WIDTH,
                                PREVIEW_WIDTH * gdk_texture_get_height(texture) /
                                    gdk_texture_get_width(texture));
    gtk_box_append(self->pages, picture);
}

static void on_previewed(GObject *source, GAsyncResult *result, gpointer user_data)
{
    TsrPapersWindow *self = TSR_PAPERS_WINDOW(source);
    g_autoptr(GError) error = NULL;
    Preview *preview = tsr_job_finish(result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->pages)) != NULL)
        gtk_box_remove(self->pages, gtk_widget_get_first_child(GTK_WIDGET(self->pages)));
    if (preview == NULL) {
        gtk_label_set_label(self->summary, error->message);
        return;
    }

    g_autofree char *count =
        g_strdup_printf(ngettext("%u page", "%u pages", preview->n_pages), preview->n_pages);
    gtk_label_set_label(self->summary, count);
    for (guint i = 0; i < preview->textures->len; i++)
        add_page(self, preview->textures->pdata[i], i + 1);
    preview_free(preview);
}

static void stop_previewing(TsrPapersWindow *self)
{
    if (self->previewing != NULL)
        tsr_job_cancel(self->previewing);
    g_clear_object(&self->previewing);
}

static void on_changed(TsrPapersWindow *self)
{
    static const TsrWork PREVIEW = {preview_in_thread, order_free, preview_free};

    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;

    Order order = {make_request(self), tsr_paper_get(),
                   gtk_widget_get_scale_factor(GTK_WIDGET(self))};

    gtk_label_set_label(self->summary, _("Counting the pages…"));
    stop_previewing(self);
    self->previewing =
        tsr_job_start(&PREVIEW, g_memdup2(&order, sizeof order), self, on_previewed, NULL);
}

/* Printing */

static void on_output(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrPapersWindow *self = TSR_PAPERS_WINDOW(widget);

    gtk_spin_button_update(self->versions);

    TsrSheetRequest request = make_request(self);
    g_autofree char *ending = g_strconcat(" - ", _("Answer Key"), NULL);
    g_autofree char *name =
        tsr_suggest_name(self->assignment, request.part == TSR_WORKSHEET_KEY ? ending : "");

    if (g_str_equal(action, "papers.print"))
        tsr_printing_print(self->prompter, request, name);
    else
        tsr_export_async(self->prompter, tsr_exporter_find(".pdf", NULL), request, name,
                         tsr_paper_get(), NULL, NULL);
}

static void tsr_papers_window_unmap(GtkWidget *widget)
{
    stop_previewing(TSR_PAPERS_WINDOW(widget));
    tsr_prompter_close(TSR_PAPERS_WINDOW(widget)->prompter);
    GTK_WIDGET_CLASS(tsr_papers_window_parent_class)->unmap(widget);
}

static void tsr_papers_window_class_init(TsrPapersWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->unmap = tsr_papers_window_unmap;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "papers-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, versions);
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, part);
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, summary);
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, TsrPapersWindow, job_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_install_action(widget_class, "papers.print", NULL, on_output);
    gtk_widget_class_install_action(widget_class, "papers.export", NULL, on_output);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "papers.print",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "papers.export",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_papers_window_init(TsrPapersWindow *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->prompter = tsr_dialogs_new_prompter(GTK_WINDOW(self));
    g_object_set_data_full(G_OBJECT(self), "prompter", self->prompter, g_object_unref);
    tsr_dialogs_set_toast_area(self->prompter, self->toasts);

    g_autoptr(GtkBuilder) builder =
        tsr_builder_new("jobs", tsr_prompter_get_jobs(self->prompter), NULL);
    tsr_builder_add(builder, "job-bar");
    adw_bin_set_child(self->job_bar, tsr_builder_get(builder, "job_bar"));
    tsr_paper_add_actions(G_ACTION_MAP(actions));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "page", G_ACTION_GROUP(actions));
    g_signal_connect_object(actions, "action-state-changed", G_CALLBACK(on_changed), self,
                            G_CONNECT_SWAPPED);
    gtk_spin_button_set_range(self->versions, 1, TSR_MAX_VERSIONS);
    tsr_accessibility_mend(GTK_WIDGET(self));
}

void tsr_papers_window_present(GtkWindow *parent, TsrAssignment *assignment)
{
    TsrPapersWindow *self = g_object_new(TSR_TYPE_PAPERS_WINDOW, "transient-for", parent, NULL);
    gboolean can_vary = FALSE;

    self->assignment = tsr_document_duplicate(TSR_DOCUMENT(assignment));
    g_object_set_data_full(G_OBJECT(self), "assignment", self->assignment, g_object_unref);
    for (guint i = 0; i < tsr_assignment_count(assignment); i++)
        can_vary = can_vary || tsr_assignment_get_task(assignment, i)->generator != NULL;
    gtk_widget_set_sensitive(GTK_WIDGET(self->versions), can_vary);
    gtk_window_present(GTK_WINDOW(self));
    on_changed(self);
}
