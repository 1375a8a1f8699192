#include "tsr-export-window.h"

#include "base/tsr-i18n.h"
#include "tsr-dialogs.h"
#include "tsr-slides.h"
#include "widgets/tsr-accessibility.h"
#include "widgets/tsr-builder.h"
#include "workspace/tsr-export-form.h"

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer form)
{
    double scale = MIN((double)width / TSR_SLIDE_WIDTH, (double)height / TSR_SLIDE_HEIGHT);

    cairo_translate(cr, (width - scale * TSR_SLIDE_WIDTH) / 2,
                    (height - scale * TSR_SLIDE_HEIGHT) / 2);
    cairo_scale(cr, scale, scale);
    tsr_export_form_draw_preview(form, cr);
}

void tsr_export_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrDocument *subject)
{
    GtkWindow *window = g_object_new(
        ADW_TYPE_WINDOW, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
        "title", TSR_IS_ASSIGNMENT(subject) ? _("Web Page") : _("Web Page, Slides or Animation"),
        NULL);
    g_autoptr(TsrPrompter) prompter = tsr_dialogs_new_prompter(window);
    TsrExportForm *form = tsr_export_form_new(workspace, subject, prompter);
    g_autoptr(GtkBuilder) builder =
        tsr_builder_new("form", form, "jobs", tsr_prompter_get_jobs(prompter), NULL);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    tsr_export_form_add_actions(form, G_ACTION_MAP(actions));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "export", G_ACTION_GROUP(actions));
    tsr_builder_add(builder, "job-bar");
    tsr_builder_add(builder, "export-window");
    adw_window_set_content(ADW_WINDOW(window), tsr_builder_get(builder, "content"));
    tsr_dialogs_set_toast_area(prompter, tsr_builder_get(builder, "toasts"));
    gtk_drawing_area_set_draw_func(tsr_builder_get(builder, "preview"), draw_preview, form, NULL);
    g_object_set_data_full(G_OBJECT(window), "form", form, g_object_unref);
    g_signal_connect_object(form, "changed", G_CALLBACK(gtk_widget_queue_draw),
                            tsr_builder_get(builder, "preview"), G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "unmap", G_CALLBACK(tsr_prompter_close), prompter,
                            G_CONNECT_SWAPPED);
    tsr_accessibility_mend(GTK_WIDGET(window));
    gtk_window_present(window);
}
