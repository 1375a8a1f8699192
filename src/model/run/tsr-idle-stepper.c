#include "tsr-idle-stepper.h"

#include "base/tsr-i18n.h"

struct _TsrIdleStepper {
    TsrStepper parent_instance;
    char *why;
};

G_DEFINE_FINAL_TYPE(TsrIdleStepper, tsr_idle_stepper, TSR_TYPE_STEPPER)

static void describe(TsrStepper *stepper, TsrStep *step)
{
    step->code = g_strdup("");
    step->why = g_strdup(TSR_IDLE_STEPPER(stepper)->why);
}

static void tsr_idle_stepper_finalize(GObject *object)
{
    g_free(TSR_IDLE_STEPPER(object)->why);
    G_OBJECT_CLASS(tsr_idle_stepper_parent_class)->finalize(object);
}

static void tsr_idle_stepper_class_init(TsrIdleStepperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_idle_stepper_finalize;
    TSR_STEPPER_CLASS(klass)->event_label = N_("Next");
    TSR_STEPPER_CLASS(klass)->describe = describe;
}

static void tsr_idle_stepper_init(TsrIdleStepper *self)
{
}

TsrIdleStepper *tsr_idle_stepper_new(const char *why)
{
    TsrIdleStepper *self = g_object_new(TSR_TYPE_IDLE_STEPPER, NULL);

    self->why = g_strdup(why);
    return self;
}
