#include "tsr-run.h"

#include "text/tsr-csv.h"

struct _TsrRun {
    GObject parent_instance;
    TsrStepper *stepper;
    TsrFigure *figures[2];
    const char *labels[2];
    int main; /* which of those is the main one */
    TsrDrawFunc *draw;
    gboolean hide_answers;
    gboolean is_secret;
    TsrRun *steps; /* what it is an overview of, or NULL */
};

G_DEFINE_FINAL_TYPE(TsrRun, tsr_run, G_TYPE_OBJECT)

static void tsr_run_finalize(GObject *object)
{
    g_object_unref(TSR_RUN(object)->stepper);
    g_clear_object(&TSR_RUN(object)->steps);
    g_free(TSR_RUN(object)->figures[0]);
    g_free(TSR_RUN(object)->figures[1]);
    G_OBJECT_CLASS(tsr_run_parent_class)->finalize(object);
}

static void tsr_run_class_init(TsrRunClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_run_finalize;
}

static void tsr_run_init(TsrRun *self)
{
}

TsrRun *tsr_run_new(gpointer stepper, const TsrFigure *figure, const char *label, TsrDrawFunc *draw)
{
    TsrRun *self = g_object_new(TSR_TYPE_RUN, NULL);

    self->stepper = TSR_STEPPER(stepper);
    self->figures[0] = g_memdup2(figure, figure->klass->size);
    self->labels[0] = label;
    self->draw = draw;
    return self;
}

gpointer tsr_run_keep(TsrRun *self, const char *name, gpointer data, GDestroyNotify free_data)
{
    g_object_set_data_full(G_OBJECT(self), name, data, free_data);
    return data;
}

gpointer tsr_run_get_kept(TsrRun *self, const char *name)
{
    return self != NULL ? g_object_get_data(G_OBJECT(self), name) : NULL;
}

TsrStepper *tsr_run_get_stepper(TsrRun *self)
{
    return self->stepper;
}

const char *tsr_run_get_label(TsrRun *self)
{
    return self->labels[self->main];
}

void tsr_run_set_hide_answers(TsrRun *self, gboolean hide_answers)
{
    self->hide_answers = hide_answers;
}

static TsrRun *get_shown(TsrRun *self)
{
    return self->hide_answers && self->steps != NULL ? self->steps : self;
}

TsrFigure *tsr_run_draw(TsrRun *self)
{
    TsrRun *shown = get_shown(self);

    if (shown->draw != NULL)
        shown->draw(shown, shown->stepper, shown->figures[0], self->hide_answers);
    return shown->figures[shown->main];
}

void tsr_run_set_second(TsrRun *self, const TsrFigure *figure, const char *label)
{
    self->figures[1] = g_memdup2(figure, figure->klass->size);
    self->labels[1] = label;
    tsr_run_set_swapped(self, FALSE);
}

TsrFigure *tsr_run_get_second(TsrRun *self)
{
    return self->figures[1];
}

void tsr_run_set_swapped(TsrRun *self, gboolean swapped)
{
    self->main = swapped && self->figures[1] != NULL ? 1 : 0;
    for (int i = 0; i < 2 && self->figures[1] != NULL; i++) {
        self->figures[i]->is_side = i != self->main;
        self->figures[i]->background = i != self->main ? TSR_COLOUR_PANEL : TSR_COLOUR_BACKGROUND;
    }
}

TsrFigure *tsr_run_get_side(TsrRun *self)
{
    return get_shown(self)->figures[1 - get_shown(self)->main];
}

const char *tsr_run_get_side_label(TsrRun *self)
{
    return get_shown(self)->labels[1 - get_shown(self)->main];
}

TsrStep *tsr_run_describe(TsrRun *self)
{
    return tsr_stepper_describe(self->stepper, tsr_run_hides_outcome(self));
}

void tsr_run_append_trace(TsrRun *self, gboolean as_headings, GString *csv)
{
    g_autoptr(TsrStep) step = tsr_run_describe(self);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *number = g_strdup_printf("%u", tsr_stepper_get_position(self->stepper));

    g_strv_builder_add(builder, as_headings ? "Step" : number);
    for (guint i = 0; i < step->values->len; i++) {
        const TsrValue *value = tsr_step_get_value(step, i);

        if (!(value->flags & TSR_VALUE_ASIDE))
            g_strv_builder_add(builder, as_headings ? value->name : value->text);
    }
    g_strv_builder_add(builder, as_headings ? "Explanation" : step->why);

    g_auto(GStrv) cells = g_strv_builder_end(builder);
    tsr_csv_append_row(csv, (const char *const *)cells);
}

gboolean tsr_run_hides_outcome(TsrRun *self)
{
    return self->hide_answers || self->is_secret;
}

void tsr_run_keep_outcome_secret(TsrRun *self, gboolean secret)
{
    self->is_secret = secret;
}

void tsr_run_set_overview(TsrRun *self, TsrRun *steps)
{
    g_set_object(&self->steps, steps);
}

gboolean tsr_run_shows_overview(TsrRun *self)
{
    return self->steps != NULL && !self->hide_answers;
}

const char *tsr_run_get_stop_reason(TsrRun *self)
{
    return tsr_run_get_kept(self, "stop-reason");
}

void tsr_run_take_stop_reason(TsrRun *self, char *reason)
{
    tsr_run_keep(self, "stop-reason", reason, g_free);
}
