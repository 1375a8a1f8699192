#include "tsr-sketcher.h"

#include "base/tsr-i18n.h"
#include "run/tsr-idle-stepper.h"

G_DEFINE_ABSTRACT_TYPE(TsrSketcher, tsr_sketcher, TSR_TYPE_MODE)

#define CLASS(self) G_TYPE_INSTANCE_GET_CLASS(self, TSR_TYPE_SKETCHER, TsrSketcherClass)

void tsr_sketcher_take(gpointer self, TsrSketch *sketch)
{
    g_clear_pointer(&TSR_SKETCHER(self)->sketch, tsr_sketch_free);
    TSR_SKETCHER(self)->sketch = sketch;
}

void tsr_sketcher_commit(gpointer mode)
{
    TsrSketcher *self = mode;

    self->is_committing = TRUE;
    if (self->sketch->silhouette != NULL)
        tsr_sphinx_commit(self, self->sketch->silhouette);
    self->is_committing = FALSE;
}

void tsr_sketcher_frame(gpointer mode)
{
    TsrSketcher *self = mode;
    TsrSketchFigure figure = tsr_sketch_figure(self->sketch, CLASS(self)->has_handles);

    g_clear_object(&self->run);
    self->run = tsr_run_new(tsr_idle_stepper_new(_(CLASS(self)->advice)), &figure.base,
                            _("Outline of the Figure"), NULL);
    self->figure = (TsrSketchFigure *)tsr_run_draw(self->run);
}

gboolean tsr_sketcher_is_unfinished(gpointer self)
{
    return TSR_SKETCHER(self)->sketch->silhouette == NULL &&
           TSR_SKETCHER(self)->sketch->rings->len > 0;
}

void tsr_sketcher_show(gpointer self, const TsrSketch *sketch, TsrDisplay *display)
{
    TSR_SKETCHER(self)->figure->sketch = sketch;

    /* A remark is worded as part of an error message. */
    if (sketch->remark != NULL) {
        g_string_append_unichar(display->note, g_unichar_totitle(g_utf8_get_char(sketch->remark)));
        g_string_append_printf(display->note, "%s. ", g_utf8_next_char(sketch->remark));
    }
    if (sketch->silhouette != NULL) {
        tsr_sphinx_write_design(self, TSR_SKETCHER(self)->counting, sketch->silhouette, display);
    } else if (sketch->rings->len == 0) {
        g_string_append(display->headline, _("A blank sheet"));
        g_string_append(display->note, _(CLASS(self)->blank_advice));
    } else if (sketch->open && CLASS(self)->has_handles) {
        g_string_append(display->headline, _("The outline is not closed"));
        g_string_append(display->note,
                        _("Click the next corner, or the ringed one to close it. Esc cancels it."));
    } else {
        g_string_append(display->headline, _("This is not a figure yet"));
    }
}

static TsrRun *get_run(TsrMode *mode)
{
    return TSR_SKETCHER(mode)->run;
}

static void enter(TsrMode *mode)
{
    tsr_sketcher_frame(mode);
}

/* A subclass's `load` begins again from the document's silhouette. */
static void edited(TsrMode *mode)
{
    if (tsr_sphinx_hold(&TSR_SKETCHER(mode)->silhouette, tsr_sphinx_silhouette_of(mode)))
        TSR_MODE_GET_CLASS(mode)->load(mode);
}

static void load(TsrMode *mode)
{
    TsrSketcher *self = TSR_SKETCHER(mode);

    tsr_sphinx_hold(&self->silhouette, tsr_sphinx_silhouette_of(mode));
    tsr_sketcher_take(self, tsr_sketch_new(self->silhouette));
    if (!self->is_committing)
        tsr_sketcher_frame(self);
}

static void tsr_sketcher_finalize(GObject *object)
{
    tsr_sketcher_take(object, NULL);
    g_clear_pointer(&TSR_SKETCHER(object)->silhouette, tsr_silhouette_unref);
    g_clear_object(&TSR_SKETCHER(object)->run);
    G_OBJECT_CLASS(tsr_sketcher_parent_class)->finalize(object);
}

static void tsr_sketcher_class_init(TsrSketcherClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_sketcher_finalize;
    klass->parent_class.load = load;
    klass->parent_class.edited = edited;
    klass->parent_class.enter = enter;
    klass->parent_class.get_run = get_run;
}

static void tsr_sketcher_init(TsrSketcher *self)
{
    self->counting = tsr_mode_new_task(self);
}
