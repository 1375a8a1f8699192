#include "tsr-narration.h"

void tsr_narration_set(TsrNarration *self, const char *speech, const TsrStep *step)
{
    GString *figures = g_string_new(NULL);

    for (guint i = 0; i < step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(step, i);

        if (!(value->flags & TSR_VALUE_TRACE))
            tsr_figure_say(figures, "%s: %s.", value->name, value->text);
    }
    g_free(self->speech);
    g_free(self->figures);
    self->speech = g_strdup(speech);
    self->figures = g_string_free(figures, FALSE);
}

void tsr_narration_describe(TsrNarration *self, const TsrFigure *figure, GtkWidget *canvas)
{
    g_autoptr(GString) state = g_string_new(figure->klass->describe == NULL ? self->figures : NULL);
    gboolean stepped = g_strcmp0(self->speech, self->told_speech) != 0;

    if (figure->klass->describe != NULL)
        figure->klass->describe(figure, state);
    if (self->speech == NULL || (!stepped && g_strcmp0(state->str, self->told_state) == 0))
        return;

    g_autofree char *text = g_strjoin(" ", stepped ? self->speech : state->str,
                                      stepped ? state->str : self->speech, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
    g_free(self->told_speech);
    g_free(self->told_state);
    self->told_speech = g_strdup(self->speech);
    self->told_state = g_strdup(state->str);
}

void tsr_narration_clear(TsrNarration *self)
{
    g_free(self->speech);
    g_free(self->figures);
    g_free(self->told_speech);
    g_free(self->told_state);
    *self = (TsrNarration){NULL};
}
