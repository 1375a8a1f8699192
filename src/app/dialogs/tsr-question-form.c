#include "tsr-question-form.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"
#include "core/tsr-resources.h"

struct _TsrQuestionForm {
    GtkBox parent_instance;
    GtkEditable *prompt;
    GtkEditable *reason;
    GtkGrid *choices;
    GtkEditable *labels[TSR_SCENE_MAX_CHOICES];
    GtkCheckButton *ticks[TSR_SCENE_MAX_CHOICES];
};

G_DEFINE_FINAL_TYPE(TsrQuestionForm, tsr_question_form, GTK_TYPE_BOX)

void tsr_question_form_show(TsrQuestionForm *self, const TsrScene *scene)
{
    if (scene->question == NULL)
        return;
    gtk_editable_set_text(self->prompt, scene->question->prompt);
    gtk_editable_set_text(self->reason, scene->question->reason);
    for (guint i = 0; i < scene->question->n_choices; i++) {
        gtk_editable_set_text(self->labels[i], scene->question->choices[i].label);
        gtk_check_button_set_active(self->ticks[i], scene->question->choices[i].right);
    }
}

void tsr_question_form_read(TsrQuestionForm *self, TsrScene *scene)
{
    tsr_scene_set_question(scene, gtk_editable_get_text(self->prompt),
                           gtk_editable_get_text(self->reason));
    for (guint i = 0; i < TSR_SCENE_MAX_CHOICES; i++)
        if (*gtk_editable_get_text(self->labels[i]) != '\0')
            tsr_scene_add_choice(scene, gtk_editable_get_text(self->labels[i]),
                                 gtk_check_button_get_active(self->ticks[i]));
    if (*scene->question->prompt == '\0' && *scene->question->reason == '\0' &&
        scene->question->n_choices == 0)
        g_clear_pointer(&scene->question, tsr_question_free);
}

static void emit_changed(TsrQuestionForm *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void watch_entry(TsrQuestionForm *self, GtkEditable *entry)
{
    gtk_entry_set_max_length(GTK_ENTRY(entry), TSR_MAX_PROSE_CHARACTERS);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(emit_changed), self);
}

static void add_choice(TsrQuestionForm *self, int row)
{
    char letter[] = {(char)('A' + row), '\0'};
    g_autofree char *name = g_strdup_printf(_("Answer %s"), letter);
    g_autofree char *tick_name = g_strdup_printf(_("%s is right"), letter);

    self->labels[row] =
        g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "placeholder-text", name, NULL);
    self->ticks[row] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", tick_name, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->labels[row]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
    gtk_grid_attach(self->choices, GTK_WIDGET(self->labels[row]), 0, row, 1, 1);
    gtk_grid_attach(self->choices, GTK_WIDGET(self->ticks[row]), 1, row, 1, 1);
    watch_entry(self, self->labels[row]);
    g_signal_connect_swapped(self->ticks[row], "toggled", G_CALLBACK(emit_changed), self);
}

static void tsr_question_form_class_init(TsrQuestionFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, TSR_RESOURCES "question-form.ui");
    gtk_widget_class_bind_template_child(widget_class, TsrQuestionForm, prompt);
    gtk_widget_class_bind_template_child(widget_class, TsrQuestionForm, reason);
    gtk_widget_class_bind_template_child(widget_class, TsrQuestionForm, choices);
    TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_question_form_init(TsrQuestionForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    watch_entry(self, self->prompt);
    watch_entry(self, self->reason);
    for (int row = 0; row < TSR_SCENE_MAX_CHOICES; row++)
        add_choice(self, row);
}
