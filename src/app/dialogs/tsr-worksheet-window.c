#include "tsr-worksheet-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "tsr-dialogs.h"
#include "tsr-paper.h"
#include "tsr-printing.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"
#include "widgets/tsr-renderer.h"
#include "workspace/tsr-exporting.h"

enum { SUGGESTED_SEEDS = 10000, PREVIEW_WIDTH = 520, MAX_PREVIEW_PAGES = 8 };

struct _TsrWorksheetWindow {
    AdwWindow parent_instance;
    GtkDropDown *kind;
    GtkLabel *measure;
    GtkSpinButton *difficulty;
    GtkSpinButton *count;
    GtkSpinButton *pupils;
    GtkSpinButton *seed;
    GtkDropDown *part;
    GtkLabel *summary;
    GtkBox *pages;
    GtkOverlay *toasts;
    AdwBin *job_bar;
    TsrPrompter *prompter;
    TsrJob *previewing;
};

G_DEFINE_FINAL_TYPE(TsrWorksheetWindow, tsr_worksheet_window, ADW_TYPE_WINDOW)

static TsrSheetRequest make_request(TsrWorksheetWindow *self)
{
    const TsrExercise *kind = tsr_activity_get_exercise(gtk_drop_down_get_selected(self->kind));

    return (TsrSheetRequest){.part = gtk_drop_down_get_selected(self->part),
                             .worksheet = {kind,
                                           CLAMP((guint)gtk_spin_button_get_value(self->difficulty),
                                                 kind->min, kind->max),
                                           (guint)gtk_spin_button_get_value(self->count),
                                           (guint)gtk_spin_button_get_value(self->pupils),
                                           (guint32)gtk_spin_button_get_value(self->seed)}};
}

/* The preview */

typedef struct {
    TsrSheetRequest request;
    TsrPaper paper;
    int scale_factor;
} Preview;

static gpointer preview_in_thread(gpointer input, TsrJob *job, GError **error)
{
    const Preview *preview = input;
    g_autoptr(TsrSheet) sheet = tsr_sheets_build(&preview->request, job, error);

    if (sheet == NULL)
        return NULL;

    g_autoptr(TsrPages) pages = tsr_pages_new(sheet, preview->paper);
    GPtrArray *textures = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint page = 0;
         page < MIN(tsr_pages_count(pages), MAX_PREVIEW_PAGES) && tsr_job_report(job, 1, NULL);
         page++)
        g_ptr_array_add(
            textures,
            tsr_renderer_take_image(tsr_pages_draw_image(
                pages, page, PREVIEW_WIDTH * preview->scale_factor / preview->paper.width)));
    return textures;
}

static void add_page(TsrWorksheetWindow *self, GdkTexture *texture, guint number)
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
    TsrWorksheetWindow *self = TSR_WORKSHEET_WINDOW(source);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) textures = tsr_job_finish(result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    while (gtk_widget_get_first_child(GTK_WIDGET(self->pages)) != NULL)
        gtk_box_remove(self->pages, gtk_widget_get_first_child(GTK_WIDGET(self->pages)));
    if (textures == NULL)
        gtk_label_set_label(self->summary, error->message);
    for (guint i = 0; textures != NULL && i < textures->len; i++)
        add_page(self, g_ptr_array_index(textures, i), i + 1);
}

static void stop_previewing(TsrWorksheetWindow *self)
{
    if (self->previewing != NULL)
        tsr_job_cancel(self->previewing);
    g_clear_object(&self->previewing);
}

static void on_changed(TsrWorksheetWindow *self)
{
    static const TsrWork PREVIEW = {preview_in_thread, g_free, (GDestroyNotify)g_ptr_array_unref};

    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;

    Preview preview = {make_request(self), tsr_paper_get(),
                       gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    TsrWorksheetOrder *order = &preview.request.worksheet;
    g_autofree char *first = tsr_worksheet_dup_code(order, 0);
    g_autofree char *last = tsr_worksheet_dup_code(order, order->pupils - 1);
    g_autofree char *summary =
        order->pupils == 1
            ? g_strdup_printf(
                  _("One sheet, with the code %s. The same choices always give the same sheet."),
                  first)
            : g_strdup_printf(
                  ngettext("%u different sheet, %s to %s. The preview is of the first.",
                           "%u different sheets, %s to %s. The preview is of the first.",
                           order->pupils),
                  order->pupils, first, last);

    gtk_label_set_label(self->summary, summary);
    order->pupils = 1;
    stop_previewing(self);
    self->previewing =
        tsr_job_start(&PREVIEW, g_memdup2(&preview, sizeof preview), self, on_previewed, NULL);
}

static void on_kind_chosen(TsrWorksheetWindow *self)
{
    const TsrExercise *kind = tsr_activity_get_exercise(gtk_drop_down_get_selected(self->kind));
    g_autofree char *label =
        g_strdup_printf(_("Difficulty: %s (%u to %u)"), _(kind->measure), kind->min, kind->max);

    gtk_label_set_label(self->measure, label);
    gtk_spin_button_set_range(self->difficulty, kind->min, kind->max);
    gtk_spin_button_set_value(self->difficulty, kind->usual);
    on_changed(self);
}

/* Printing */

static void on_output(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrWorksheetWindow *self = TSR_WORKSHEET_WINDOW(widget);
    GtkSpinButton *const fields[] = {self->difficulty, self->count, self->pupils, self->seed};

    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        gtk_spin_button_update(fields[i]);

    TsrSheetRequest request = make_request(self);
    g_autofree char *code = tsr_worksheet_dup_code(&request.worksheet, 0);

    *strrchr(code, '-') = '\0';
    g_autofree char *name = g_strdup_printf(
        request.part == TSR_WORKSHEET_KEY ? _("Answer Key %s") : _("Worksheet %s"), code);

    if (g_str_equal(action, "worksheet.print"))
        tsr_printing_print(self->prompter, request, name);
    else
        tsr_export_async(self->prompter, tsr_exporter_find(".pdf", NULL), request, name,
                         tsr_paper_get(), NULL, NULL);
}

static void tsr_worksheet_window_unmap(GtkWidget *widget)
{
    stop_previewing(TSR_WORKSHEET_WINDOW(widget));
    tsr_prompter_close(TSR_WORKSHEET_WINDOW(widget)->prompter);
    GTK_WIDGET_CLASS(tsr_worksheet_window_parent_class)->unmap(widget);
}

static void tsr_worksheet_window_class_init(TsrWorksheetWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->unmap = tsr_worksheet_window_unmap;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "worksheet-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, kind);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, measure);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, difficulty);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, count);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, pupils);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, seed);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, part);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, summary);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, TsrWorksheetWindow, job_bar);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_install_action(widget_class, "worksheet.print", NULL, on_output);
    gtk_widget_class_install_action(widget_class, "worksheet.export", NULL, on_output);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_p, GDK_CONTROL_MASK,
                                        "worksheet.print", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK,
                                        "worksheet.export", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_worksheet_window_init(TsrWorksheetWindow *self)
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
    gtk_spin_button_set_range(self->count, 1, TSR_WORKSHEET_MAX_COUNT);
    gtk_spin_button_set_value(self->count, TSR_WORKSHEET_USUAL_COUNT);
    gtk_spin_button_set_range(self->pupils, 1, TSR_WORKSHEET_MAX_PUPILS);
    gtk_spin_button_set_range(self->seed, 0, G_MAXUINT32);
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, SUGGESTED_SEEDS));
    tsr_accessibility_mend(GTK_WIDGET(self));
}

void tsr_worksheet_window_present(GtkWindow *parent, const char *tab)
{
    TsrWorksheetWindow *self =
        g_object_new(TSR_TYPE_WORKSHEET_WINDOW, "transient-for", parent, NULL);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    guint chosen = G_MAXUINT;

    for (guint i = 0; tsr_activity_get_exercise(i) != NULL; i++) {
        gtk_string_list_append(titles, _(tsr_activity_get_exercise(i)->title));
        if (g_str_has_prefix(tsr_activity_get_exercise(i)->id, tab))
            chosen = MIN(chosen, i);
    }
    gtk_drop_down_set_model(self->kind, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(self->kind, chosen != G_MAXUINT ? chosen : 0);
    g_signal_connect_object(self->kind, "notify::selected", G_CALLBACK(on_kind_chosen), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(self));
    on_kind_chosen(self);
}
