#include "tsr-layout.h"

#include "core/tsr-settings.h"

G_DEFINE_FINAL_TYPE(TsrLayout, tsr_layout, G_TYPE_OBJECT)

static void arrange(TsrLayout *self)
{
    gboolean wants_inspector = g_settings_get_boolean(tsr_settings_get(), "show-inspector");

    tsr_store_int(self, &self->blank, self->blank && self->is_presenting);
    tsr_store_int(self, &self->has_toolbox, self->is_presenting || self->show_ink);
    tsr_store_int(self, &self->has_lesson, !self->is_presenting && self->show_lesson);
    tsr_store_int(self, &self->has_assignment, !self->is_presenting && self->show_assignment);
    tsr_store_int(self, &self->show_inspector,
                  self->is_presenting
                      ? self->presents_inspector
                      : wants_inspector &&
                            (self->is_wide || !(self->show_lesson || self->show_assignment)));
    tsr_store_int(self, &self->has_speech, self->is_presenting || !self->show_inspector);
    for (guint i = 0; i < self->tabs->sessions->len; i++)
        tsr_session_set_presenting(self->tabs->sessions->pdata[i], self->is_presenting);
}

/* Whoever opens the toolbox wants to draw, and nobody can put the pen down once it is shut. */
static void on_show_ink(TsrLayout *self)
{
    g_object_set(self->tabs->inker, "ink-tool", self->show_ink ? "pen" : "pointer", NULL);
}

void tsr_layout_set_presenting(TsrLayout *self, gboolean presenting)
{
    if (presenting != self->is_presenting)
        g_object_set(self, "show-ink", FALSE, "show-notes", FALSE, NULL);
    tsr_store_int(self, &self->is_presenting, presenting);
    arrange(self);
}

void tsr_layout_set_presents_inspector(TsrLayout *self, gboolean presents)
{
    self->presents_inspector = presents;
    arrange(self);
}

void tsr_layout_set_wide(TsrLayout *self, gboolean wide)
{
    self->is_wide = wide;
    arrange(self);
}

static void on_show_inspector(TsrLayout *self)
{
    if (self->is_presenting) {
        self->presents_inspector = self->show_inspector;
        return;
    }
    if (self->show_inspector && !self->is_wide) {
        tsr_store_int(self, &self->show_lesson, FALSE);
        tsr_store_int(self, &self->show_assignment, FALSE);
    }
    g_settings_set_boolean(tsr_settings_get(), "show-inspector", self->show_inspector);
}

/* The two panels share one place. */
static void on_show_lesson(TsrLayout *self)
{
    tsr_store_int(self, &self->show_assignment, self->show_assignment && !self->show_lesson);
}

static void on_show_assignment(TsrLayout *self)
{
    tsr_store_int(self, &self->show_lesson, self->show_lesson && !self->show_assignment);
}

static void tsr_layout_class_init(TsrLayoutClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_WRITABLE(TsrLayout, blank, BOOLEAN, NULL),
        TSR_WRITABLE(TsrLayout, show_ink, BOOLEAN, on_show_ink),
        TSR_WRITABLE(TsrLayout, show_notes, BOOLEAN, NULL),
        TSR_WRITABLE(TsrLayout, show_lesson, BOOLEAN, on_show_lesson),
        TSR_WRITABLE(TsrLayout, show_assignment, BOOLEAN, on_show_assignment),
        TSR_WRITABLE(TsrLayout, show_inspector, BOOLEAN, on_show_inspector),
        TSR_READABLE(TsrLayout, is_presenting, BOOLEAN),
        TSR_READABLE(TsrLayout, has_toolbox, BOOLEAN),
        TSR_READABLE(TsrLayout, has_lesson, BOOLEAN),
        TSR_READABLE(TsrLayout, has_assignment, BOOLEAN),
        TSR_READABLE(TsrLayout, has_speech, BOOLEAN),
        {NULL},
    };

    tsr_properties_install(klass, PROPERTIES, 0, G_CALLBACK(arrange));
}

static void tsr_layout_init(TsrLayout *self)
{
}

TsrLayout *tsr_layout_new(TsrTabs *tabs)
{
    TsrLayout *self = g_object_new(TSR_TYPE_LAYOUT, NULL);

    self->tabs = tabs;
    g_object_set_data_full(G_OBJECT(self), "tabs", g_object_ref(tabs), g_object_unref);
    g_signal_connect_object(tsr_settings_get(), "changed::show-inspector", G_CALLBACK(arrange),
                            self, G_CONNECT_SWAPPED);
    arrange(self);
    return self;
}
