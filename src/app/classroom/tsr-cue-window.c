#include "tsr-cue-window.h"

#include "tsr-dialogs.h"
#include "tsr-drafting.h"
#include "tsr-i18n.h"
#include "tsr-resources.h"

enum { N_OPTIONS = 4 };

struct _TsrCueWindow {
    AdwWindow parent_instance;
    GtkEditable *name;
    GtkTextView *caption;
    GtkTextView *note;
    GtkSpinButton *step;
    GtkSpinButton *until;
    GtkLabel *length;
    GtkCheckButton *options[N_OPTIONS]; /* in the order of their bits */
    GtkLabel *advice;
    GtkLabel *problem;
    TsrCue *cue;
    TsrCueFunc done;
    gboolean typed;
};

G_DEFINE_FINAL_TYPE(TsrCueWindow, tsr_cue_window, ADW_TYPE_WINDOW)

static void read_text(GtkTextView *view, char **field)
{
    g_autofree char *text = NULL;

    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    tsr_cue_set_text(field, text);
}

/* A step past the end of the run shows as the end, and is kept unless that is changed. */
static void read_step(GtkSpinButton *field, guint *step)
{
    double most = gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(field));

    if (gtk_spin_button_get_value(field) != MIN(*step, most))
        *step = (guint)gtk_spin_button_get_value(field);
}

static TsrCue *dup_cue(TsrCueWindow *self)
{
    TsrCue *cue = tsr_cue_copy(self->cue);

    tsr_cue_set_text(&cue->title, gtk_editable_get_text(self->name));
    read_text(self->caption, &cue->caption);
    read_text(self->note, &cue->note);
    read_step(self->step, &cue->step);
    read_step(self->until, &cue->until);
    cue->until = MAX(cue->until, cue->step);
    cue->options = 0;
    for (int bit = 0; bit < N_OPTIONS; bit++)
        cue->options |= (guint)gtk_check_button_get_active(self->options[bit]) << bit;
    return cue;
}

static void on_done(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrCueWindow *self = TSR_CUE_WINDOW(widget);
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    TsrCueFunc done = self->done;

    gtk_spin_button_update(self->step);
    gtk_spin_button_update(self->until);

    g_autoptr(TsrCue) cue = dup_cue(self);
    tsr_dialogs_leave(GTK_WINDOW(self));
    done(parent, cue);
}

static gboolean is_too_long(GtkTextView *view)
{
    return gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(view)) > TSR_CUE_MOST_CHARACTERS;
}

static void on_typed(TsrCueWindow *self)
{
    gboolean too_long = is_too_long(self->caption) || is_too_long(self->note);

    self->typed = TRUE;
    gtk_widget_set_visible(GTK_WIDGET(self->problem), too_long);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "cue.done", !too_long);
    tsr_drafting_touch();
}

static gboolean tsr_cue_window_close_request(GtkWindow *window)
{
    const TsrCueWindow *self = TSR_CUE_WINDOW(window);

    if (self->typed)
        tsr_dialogs_confirm_dropping_text(
            window, gtk_widget_get_visible(GTK_WIDGET(self->problem)) ? NULL : "cue.done");
    return self->typed;
}

static void tsr_cue_window_finalize(GObject *object)
{
    tsr_cue_unref(TSR_CUE_WINDOW(object)->cue);
    G_OBJECT_CLASS(tsr_cue_window_parent_class)->finalize(object);
}

static void tsr_cue_window_class_init(TsrCueWindowClass *klass)
{
    static const char *const OPTIONS[N_OPTIONS] = {"predict", "hide_answers", "inspector", "skip"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_cue_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_cue_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "cue-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, name);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, caption);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, note);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, step);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, until);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, length);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, advice);
    gtk_widget_class_bind_template_child(widget_class, TsrCueWindow, problem);
    for (int bit = 0; bit < N_OPTIONS; bit++)
        gtk_widget_class_bind_template_child_full(widget_class, OPTIONS[bit], FALSE,
                                                  G_STRUCT_OFFSET(TsrCueWindow, options) +
                                                      bit * (gssize)sizeof(gpointer));
    gtk_widget_class_install_action(widget_class, "cue.done", NULL, on_done);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_cue_window_init(TsrCueWindow *self)
{
    g_autofree char *limit = g_strdup_printf(
        _("A caption or a note can have at most %d characters."), TSR_CUE_MOST_CHARACTERS);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_label(self->problem, limit);
    gtk_entry_set_max_length(GTK_ENTRY(self->name), TSR_CUE_MOST_CHARACTERS);
}

static void show_text(TsrCueWindow *self, GtkTextView *view, const char *text)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text != NULL ? text : "", -1);
    g_signal_connect_object(gtk_text_view_get_buffer(view), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
}

void tsr_cue_window_present(GtkWindow *parent, const char *title, const TsrCue *cue, guint length,
                            const char *advice, TsrCueFunc done)
{
    TsrCueWindow *self =
        g_object_new(TSR_TYPE_CUE_WINDOW, "transient-for", parent, "title", title, NULL);
    g_autofree char *name = tsr_cue_dup_title(cue);
    /* Translators: follows "Show from step 3 to step 9". */
    g_autofree char *of = g_strdup_printf(_("of %u"), length);

    self->cue = tsr_cue_copy(cue);
    self->done = done;
    gtk_editable_set_text(self->name, name);
    g_signal_connect_object(self->name, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    show_text(self, self->caption, cue->caption);
    show_text(self, self->note, cue->note);
    gtk_spin_button_set_range(self->step, 0, length);
    gtk_spin_button_set_range(self->until, 0, length);
    gtk_spin_button_set_value(self->step, cue->step);
    gtk_spin_button_set_value(self->until, cue->until);
    gtk_label_set_label(self->length, length != TSR_LAST_STEP ? of : "");
    for (int bit = 0; bit < N_OPTIONS; bit++)
        gtk_check_button_set_active(self->options[bit], (cue->options & 1U << bit) != 0);
    if (advice != NULL) {
        gtk_label_set_label(self->advice, advice);
        g_object_bind_property(self->options[g_bit_nth_lsf(TSR_CUE_PREDICT, -1)], "active",
                               self->advice, "visible", G_BINDING_SYNC_CREATE);
    }
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

TsrCue *tsr_cue_window_dup_typed(TsrCueWindow *self)
{
    return self->typed ? dup_cue(self) : NULL;
}
