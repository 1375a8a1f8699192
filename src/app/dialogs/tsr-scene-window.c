#include "tsr-scene-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "tsr-dialogs.h"
#include "workspace/tsr-scene-editing.h"

enum { N_OPTIONS = 4 };

struct _TsrSceneWindow {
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
    TsrScene *scene;
    TsrWorkspace *workspace;
    gboolean replaces;
};

G_DEFINE_FINAL_TYPE(TsrSceneWindow, tsr_scene_window, ADW_TYPE_WINDOW)

static void read_text(GtkTextView *view, char **field)
{
    g_autofree char *text = NULL;

    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    tsr_scene_set_text(field, text);
}

/* A step past the end of the run shows as the end, and is kept unless that is changed. */
static void read_step(GtkSpinButton *field, guint *step)
{
    double max = gtk_adjustment_get_upper(gtk_spin_button_get_adjustment(field));

    if (gtk_spin_button_get_value(field) != MIN(*step, max))
        *step = (guint)gtk_spin_button_get_value(field);
}

static TsrScene *dup_scene(TsrSceneWindow *self)
{
    TsrScene *scene = tsr_scene_copy(self->scene);

    tsr_scene_set_text(&scene->title, gtk_editable_get_text(self->name));
    read_text(self->caption, &scene->caption);
    read_text(self->note, &scene->note);
    read_step(self->step, &scene->step);
    read_step(self->until, &scene->until);
    scene->until = MAX(scene->until, scene->step);
    scene->options = 0;
    for (int bit = 0; bit < N_OPTIONS; bit++)
        scene->options |= (guint)gtk_check_button_get_active(self->options[bit]) << bit;
    return scene;
}

static void on_done(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsrSceneWindow *self = TSR_SCENE_WINDOW(widget);

    gtk_spin_button_update(self->step);
    gtk_spin_button_update(self->until);

    g_autoptr(TsrScene) scene = dup_scene(self);
    TsrWorkspace *workspace = self->workspace;
    gboolean replaces = self->replaces;

    tsr_dialogs_leave(GTK_WINDOW(self)); /* first, since applying may ask a question */
    tsr_scene_form_apply(workspace, scene, replaces);
}

static gboolean is_too_long(GtkTextView *view)
{
    return gtk_text_buffer_get_char_count(gtk_text_view_get_buffer(view)) >
           TSR_SCENE_MAX_CHARACTERS;
}

static void on_typed(TsrSceneWindow *self)
{
    gboolean too_long = is_too_long(self->caption) || is_too_long(self->note);
    g_autoptr(TsrScene) scene = dup_scene(self);
    g_autofree char *text =
        tsr_lesson_player_dup_text_with(self->workspace->player, scene, self->replaces);

    gtk_widget_set_visible(GTK_WIDGET(self->problem), too_long);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "scene.done", !too_long);
    tsr_workspace_set_typed(self->workspace, tsr_workspace_get_lesson(self->workspace), text);
}

static gboolean tsr_scene_window_close_request(GtkWindow *window)
{
    const TsrSceneWindow *self = TSR_SCENE_WINDOW(window);

    if (self->workspace->typed != NULL)
        tsr_dialogs_confirm_dropping_text(
            window, gtk_widget_get_visible(GTK_WIDGET(self->problem)) ? NULL : "scene.done");
    return self->workspace->typed != NULL;
}

static void tsr_scene_window_finalize(GObject *object)
{
    g_object_unref(TSR_SCENE_WINDOW(object)->scene);
    G_OBJECT_CLASS(tsr_scene_window_parent_class)->finalize(object);
}

static void tsr_scene_window_class_init(TsrSceneWindowClass *klass)
{
    static const char *const OPTIONS[N_OPTIONS] = {"predict", "hide_answers", "inspector", "skip"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_scene_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_scene_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "scene-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, name);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, caption);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, note);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, step);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, until);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, length);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, advice);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, problem);
    for (int bit = 0; bit < N_OPTIONS; bit++)
        gtk_widget_class_bind_template_child_full(widget_class, OPTIONS[bit], FALSE,
                                                  G_STRUCT_OFFSET(TsrSceneWindow, options) +
                                                      bit * (gssize)sizeof(gpointer));
    gtk_widget_class_install_action(widget_class, "scene.done", NULL, on_done);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_scene_window_init(TsrSceneWindow *self)
{
    g_autofree char *limit = g_strdup_printf(
        _("A caption or a note can have at most %d characters."), TSR_SCENE_MAX_CHARACTERS);

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_label_set_label(self->problem, limit);
    gtk_entry_set_max_length(GTK_ENTRY(self->name), TSR_SCENE_MAX_CHARACTERS);
}

static void show_text(TsrSceneWindow *self, GtkTextView *view, const char *text)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text != NULL ? text : "", -1);
    g_signal_connect_object(gtk_text_view_get_buffer(view), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
}

void tsr_scene_window_present(GtkWindow *parent, TsrWorkspace *workspace, gboolean replaces)
{
    TsrSceneWindow *self = g_object_new(TSR_TYPE_SCENE_WINDOW, "transient-for", parent, "title",
                                        replaces ? _("Edit Scene") : _("Add Scene"), NULL);
    TsrSceneForm form = tsr_scene_form_begin(workspace, replaces);
    const TsrScene *scene = form.scene;
    g_autofree char *name = tsr_scene_dup_title(scene);
    /* Translators: follows "Show from step 3 to step 9". */
    g_autofree char *of = g_strdup_printf(_("of %u"), form.length);

    self->scene = form.scene;
    self->workspace = workspace;
    self->replaces = replaces;
    g_signal_connect_object(self, "unrealize", G_CALLBACK(tsr_workspace_forget_typed), workspace,
                            G_CONNECT_SWAPPED);
    gtk_editable_set_text(self->name, name);
    g_signal_connect_object(self->name, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    show_text(self, self->caption, scene->caption);
    show_text(self, self->note, scene->note);
    gtk_spin_button_set_range(self->step, 0, form.length);
    gtk_spin_button_set_range(self->until, 0, form.length);
    gtk_spin_button_set_value(self->step, scene->step);
    gtk_spin_button_set_value(self->until, scene->until);
    gtk_label_set_label(self->length, form.length != TSR_LAST_STEP ? of : "");
    for (int bit = 0; bit < N_OPTIONS; bit++)
        gtk_check_button_set_active(self->options[bit], (scene->options & 1U << bit) != 0);
    if (form.advice != NULL) {
        gtk_label_set_label(self->advice, form.advice);
        g_object_bind_property(self->options[g_bit_nth_lsf(TSR_SCENE_PREDICT, -1)], "active",
                               self->advice, "visible", G_BINDING_SYNC_CREATE);
    }
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
