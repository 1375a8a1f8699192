#include "tsr-scene-window.h"

#include "base/tsr-i18n.h"
#include "core/tsr-resources.h"
#include "slide/tsr-slide-document.h"
#include "tsr-dialogs.h"
#include "tsr-picture-chooser.h"
#include "tsr-question-form.h"
#include "widgets/tsr-accessibility.h"

enum { N_OPTIONS = 4 };

struct _TsrSceneWindow {
    AdwWindow parent_instance;
    GtkEditable *name;
    GtkTextView *text;
    GtkLabel *image_state;
    GtkTextView *caption;
    GtkTextView *note;
    GtkSpinButton *step;
    GtkSpinButton *until;
    GtkLabel *length;
    GtkCheckButton *options[N_OPTIONS]; /* in the order of their bits */
    GtkLabel *advice;
    TsrQuestionForm *question;
    GtkLabel *problem;
    GBytes *image; /* of a slide, or NULL */
    TsrScene *scene;
    TsrWorkspace *workspace;
    gboolean replaces;
};

G_DEFINE_FINAL_TYPE(TsrSceneWindow, tsr_scene_window, ADW_TYPE_WINDOW)

static char *dup_text(GtkTextView *view)
{
    char *text = NULL;

    g_object_get(gtk_text_view_get_buffer(view), "text", &text, NULL);
    return text;
}

static void read_text(GtkTextView *view, char **field)
{
    g_autofree char *text = dup_text(view);

    tsr_prose_set(field, text);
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

    tsr_prose_set(&scene->title, gtk_editable_get_text(self->name));
    read_text(self->caption, &scene->caption);
    read_text(self->note, &scene->note);
    read_step(self->step, &scene->step);
    read_step(self->until, &scene->until);
    scene->until = MAX(scene->until, scene->step);
    tsr_question_form_read(self->question, scene);
    if (TSR_IS_SLIDE_DOCUMENT(scene->document)) {
        g_autofree char *text = dup_text(self->text);
        g_autoptr(TsrDocument) slide =
            tsr_slide_document_edit(TSR_SLIDE_DOCUMENT(scene->document), text, self->image);

        g_set_object(&scene->document, slide);
    }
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
           TSR_MAX_PROSE_CHARACTERS;
}

static void on_typed(TsrSceneWindow *self)
{
    gboolean too_long =
        is_too_long(self->text) || is_too_long(self->caption) || is_too_long(self->note);
    g_autofree char *limit = g_strdup_printf(
        _("A text, a caption or a note can have at most %d characters."), TSR_MAX_PROSE_CHARACTERS);
    g_autoptr(GError) error = NULL;
    g_autoptr(TsrScene) scene = dup_scene(self);
    g_autofree char *text =
        tsr_lesson_player_dup_text_with(self->workspace->player, scene, self->replaces, &error);
    const char *problem = too_long        ? limit
                          : error != NULL ? error->message
                                          : tsr_scene_check_question(scene);

    gtk_label_set_label(self->problem, problem != NULL ? problem : "");
    gtk_widget_set_visible(GTK_WIDGET(self->problem), problem != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "scene.done", problem == NULL);
    tsr_workspace_set_typed(self->workspace, tsr_workspace_get_lesson(self->workspace), text);
}

/* A slide's image */

static void show_image(TsrSceneWindow *self, GBytes *image)
{
    g_autofree char *size = image != NULL ? g_format_size(g_bytes_get_size(image)) : NULL;
    g_autofree char *state = image != NULL ? g_strdup_printf(_("An image of %s"), size) : NULL;

    g_clear_pointer(&self->image, g_bytes_unref);
    self->image = image != NULL ? g_bytes_ref(image) : NULL;
    gtk_label_set_label(self->image_state, state != NULL ? state : _("No image"));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "scene.remove-image", image != NULL);
}

static void on_image_chosen(gpointer self, gpointer image)
{
    if (!gtk_widget_get_realized(self))
        return;
    show_image(self, image);
    on_typed(self);
}

static void on_choose_image(GtkWidget *widget, const char *action, GVariant *parameter)
{
    tsr_picture_chooser_choose_image(
        GTK_WINDOW(widget), TSR_SCENE_WINDOW(widget)->workspace->prompter, on_image_chosen);
}

static void on_remove_image(GtkWidget *widget, const char *action, GVariant *parameter)
{
    on_image_chosen(widget, NULL);
}

/* The window */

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
    g_clear_pointer(&TSR_SCENE_WINDOW(object)->image, g_bytes_unref);
    G_OBJECT_CLASS(tsr_scene_window_parent_class)->finalize(object);
}

static void tsr_scene_window_class_init(TsrSceneWindowClass *klass)
{
    static const char *const OPTIONS[N_OPTIONS] = {"predict", "hide_answers", "inspector", "skip"};
    static const char *const PARTS[] = {"text_box", "image_box", "caption_box", "steps_box"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_scene_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = tsr_scene_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "scene-window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, name);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, text);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, image_state);
    gtk_widget_class_bind_template_child(widget_class, TsrSceneWindow, question);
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
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
        gtk_widget_class_bind_template_child_full(widget_class, PARTS[i], FALSE, 0);
    gtk_widget_class_install_action(widget_class, "scene.choose-image", NULL, on_choose_image);
    gtk_widget_class_install_action(widget_class, "scene.remove-image", NULL, on_remove_image);
    gtk_widget_class_install_action(widget_class, "scene.done", NULL, on_done);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void tsr_scene_window_init(TsrSceneWindow *self)
{
    g_type_ensure(TSR_TYPE_QUESTION_FORM);
    gtk_widget_init_template(GTK_WIDGET(self));
    tsr_accessibility_mend(GTK_WIDGET(self));
    gtk_entry_set_max_length(GTK_ENTRY(self->name), TSR_MAX_PROSE_CHARACTERS);
}

static void show_text(TsrSceneWindow *self, GtkTextView *view, const char *text)
{
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(view), text != NULL ? text : "", -1);
    g_signal_connect_object(gtk_text_view_get_buffer(view), "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
}

static void show_part(TsrSceneWindow *self, const char *id, gboolean is_shown)
{
    g_object_set(gtk_widget_get_template_child(GTK_WIDGET(self), TSR_TYPE_SCENE_WINDOW, id),
                 "visible", is_shown, NULL);
}

/* A slide has its own text in place of steps, and needs no caption. */
static void show_slide(TsrSceneWindow *self, TsrSlideDocument *slide)
{
    show_text(self, self->text, slide != NULL ? tsr_slide_document_get_text(slide) : NULL);
    show_image(self, slide != NULL ? tsr_slide_document_get_image(slide) : NULL);
    show_part(self, "text_box", slide != NULL);
    show_part(self, "image_box", slide != NULL);
    show_part(self, "caption_box", slide == NULL || self->scene->caption != NULL);
    show_part(self, "steps_box", slide == NULL);
}

static void show_steps(TsrSceneWindow *self, const TsrSceneForm *form)
{
    /* Translators: follows "Show from step 3 to step 9". */
    g_autofree char *of = g_strdup_printf(_("of %u"), form->length);

    gtk_spin_button_set_range(self->step, 0, form->length);
    gtk_spin_button_set_range(self->until, 0, form->length);
    gtk_spin_button_set_value(self->step, form->scene->step);
    gtk_spin_button_set_value(self->until, form->scene->until);
    gtk_label_set_label(self->length, form->length != TSR_LAST_STEP ? of : "");
    for (int bit = 0; bit < N_OPTIONS; bit++)
        gtk_check_button_set_active(self->options[bit], (form->scene->options & 1U << bit) != 0);
    if (form->advice != NULL) {
        gtk_label_set_label(self->advice, form->advice);
        g_object_bind_property(self->options[g_bit_nth_lsf(TSR_SCENE_PREDICT, -1)], "active",
                               self->advice, "visible", G_BINDING_SYNC_CREATE);
    }
}

void tsr_scene_window_present(GtkWindow *parent, TsrWorkspace *workspace, TsrSceneForm form,
                              gboolean replaces)
{
    TsrSceneWindow *self = g_object_new(TSR_TYPE_SCENE_WINDOW, "transient-for", parent, "title",
                                        replaces ? _("Edit Scene") : _("Add Scene"), NULL);
    const TsrScene *scene = form.scene;
    g_autofree char *name = tsr_scene_dup_title(scene);

    self->scene = form.scene;
    self->workspace = workspace;
    self->replaces = replaces;
    g_signal_connect_object(self, "unrealize", G_CALLBACK(tsr_workspace_forget_typed), workspace,
                            G_CONNECT_SWAPPED);
    gtk_editable_set_text(self->name, name);
    tsr_question_form_show(self->question, scene);
    g_signal_connect_object(self->name, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->question, "changed", G_CALLBACK(on_typed), self,
                            G_CONNECT_SWAPPED);
    show_text(self, self->caption, scene->caption);
    show_text(self, self->note, scene->note);
    show_slide(self,
               TSR_IS_SLIDE_DOCUMENT(scene->document) ? TSR_SLIDE_DOCUMENT(scene->document) : NULL);
    show_steps(self, &form);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
