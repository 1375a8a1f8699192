#include "tsr-program-page-private.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"
#include "tsr-resources.h"

G_DEFINE_FINAL_TYPE(TsrProgramPage, tsr_program_page, TSR_TYPE_PAGE)

static void edited(TsrPage *page)
{
    tsr_inquiry_clear(&TSR_PROGRAM_PAGE(page)->checking);
    tsr_program_page_run_soon(TSR_PROGRAM_PAGE(page));
}

static void start(TsrProgramPage *self)
{
    tsr_source_editor_set_document(self->editor,
                                   TSR_PROGRAM_DOCUMENT(tsr_page_get_document(TSR_PAGE(self))));
    tsr_program_page_run(self);
}

static void load(TsrPage *page)
{
    TsrProgramPage *self = TSR_PROGRAM_PAGE(page);

    tsr_inquiry_clear(&self->checking);
    g_clear_pointer(&self->recording, tsr_recording_unref);
    tsr_page_take_stepper(page, tsr_idle_stepper_new(_("The program has not run yet.")));
    if (self->editor != NULL)
        start(self);
}

static void reset(TsrPage *page)
{
    tsr_stepper_seek(tsr_page_get_stepper(page), 0);
}

static void complete_request(TsrPage *page, TsrSheetRequest *request)
{
    request->input = g_strdup(gtk_editable_get_text(TSR_PROGRAM_PAGE(page)->input));
}

static void complete_scene(TsrPage *page, TsrScene *scene)
{
    tsr_scene_set_input(scene, gtk_editable_get_text(TSR_PROGRAM_PAGE(page)->input));
}

static void follow_scene(TsrPage *page, const TsrScene *scene)
{
    TsrProgramPage *self = TSR_PROGRAM_PAGE(page);

    gtk_editable_set_text(self->input, scene->input != NULL ? scene->input : TSR_USUAL_INPUT);
    if (self->editor != NULL)
        tsr_program_page_run(self);
}

/* A program in the other language is another document, not an edit of this one. */
static gboolean paste_part(TsrPage *page, TsrDocument *pasted)
{
    if (G_OBJECT_TYPE(pasted) == G_OBJECT_TYPE(tsr_page_get_document(page)))
        return FALSE;
    tsr_page_offer_document(page, pasted);
    return TRUE;
}

static void on_refused(TsrPage *page)
{
    g_autofree char *text = g_strdup_printf(
        _("That would take the program past its limit of %d KiB"), TSR_PROGRAM_MAX_KIB);
    tsr_page_show_toast(page, text);
}

static void on_input_changed(TsrProgramPage *self)
{
    if (self->editor == NULL)
        return;
    if (self->checking.answer != NULL)
        tsr_inquiry_clear(&self->checking);
    tsr_program_page_run_soon(self);
    tsr_page_refresh(TSR_PAGE(self));
}

static void on_input_entered(TsrPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(tsr_page_get_view(page)));
}

static void tsr_program_page_map(GtkWidget *widget)
{
    TsrProgramPage *self = TSR_PROGRAM_PAGE(widget);

    if (self->editor == NULL) {
        self->editor = tsr_source_editor_new();
        adw_bin_set_child(self->editor_bin, GTK_WIDGET(self->editor));
        g_signal_connect_object(self->editor, "refused", G_CALLBACK(on_refused), self,
                                G_CONNECT_SWAPPED);
        start(self);
        tsr_page_refresh(TSR_PAGE(self));
    }
    GTK_WIDGET_CLASS(tsr_program_page_parent_class)->map(widget);
}

static void tsr_program_page_dispose(GObject *object)
{
    TsrProgramPage *self = TSR_PROGRAM_PAGE(object);

    g_clear_handle_id(&self->delay, g_source_remove);
    tsr_inquiry_clear(&self->running);
    tsr_inquiry_clear(&self->checking);
    g_clear_pointer(&self->program, tsr_program_unref);
    g_clear_pointer(&self->recording, tsr_recording_unref);
    G_OBJECT_CLASS(tsr_program_page_parent_class)->dispose(object);
}

static void tsr_program_page_class_init(TsrProgramPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    TsrPageClass *page_class = TSR_PAGE_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = tsr_program_page_dispose;
    widget_class->map = tsr_program_page_map;
    page_class->load = load;
    page_class->edited = edited;
    page_class->refresh = tsr_program_page_refresh;
    page_class->reset = reset;
    page_class->complete_request = complete_request;
    page_class->complete_scene = complete_scene;
    page_class->follow_scene = follow_scene;
    page_class->predict_advice =
        N_("To predict the next pixel, choose Step, and Bresenham’s line or the circle.");
    page_class->paste_part = paste_part;

    g_type_ensure(TSR_TYPE_OUTPUT_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "program-page.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, status);
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, debug_button);
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, language_button);
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, editor_bin);
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, input);
    gtk_widget_class_bind_template_child(widget_class, TsrProgramPage, output);
}

static void tsr_program_page_init(TsrProgramPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->figure = tsr_line_figure(&(TsrSegment){.ties = TSR_TIES_DIAGONAL});
    tsr_program_page_add_actions(self);
    tsr_figure_view_attach(tsr_page_get_view(TSR_PAGE(self)), &self->figure.base, NULL, self);
    g_signal_connect_object(self->input, "changed", G_CALLBACK(on_input_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->input, "activate", G_CALLBACK(on_input_entered), self,
                            G_CONNECT_SWAPPED);
}
