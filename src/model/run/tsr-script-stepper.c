#include "tsr-script-stepper.h"

#include "base/tsr-i18n.h"

struct _TsrScriptStepper {
    TsrStepper parent_instance;
    GStrv moves;
    char *ending;
};

G_DEFINE_FINAL_TYPE(TsrScriptStepper, tsr_script_stepper, TSR_TYPE_STEPPER)

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrScriptStepper *self = TSR_SCRIPT_STEPPER(stepper);
    guint position = tsr_stepper_get_position(stepper);

    if (self->moves[position] != NULL)
        /* Translators: %s is a sentence such as "Slide tile 9 up." */
        tsr_step_explain(step, TSR_NO_CODE_LINE, _("Move %u: %s"), position + 1,
                         self->moves[position]);
    else
        tsr_step_explain(step, TSR_NO_CODE_LINE, "%s", self->ending);
}

static void tsr_script_stepper_finalize(GObject *object)
{
    g_strfreev(TSR_SCRIPT_STEPPER(object)->moves);
    g_free(TSR_SCRIPT_STEPPER(object)->ending);
    G_OBJECT_CLASS(tsr_script_stepper_parent_class)->finalize(object);
}

static void tsr_script_stepper_class_init(TsrScriptStepperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tsr_script_stepper_finalize;
    TSR_STEPPER_CLASS(klass)->describe = describe;
}

static void tsr_script_stepper_init(TsrScriptStepper *self)
{
}

TsrScriptStepper *tsr_script_stepper_new(GStrv moves, const char *ending)
{
    TsrScriptStepper *self = g_object_new(TSR_TYPE_SCRIPT_STEPPER, NULL);

    self->moves = moves;
    self->ending = g_strdup(ending);
    tsr_stepper_set_run(TSR_STEPPER(self), g_strv_length(moves), 0);
    return self;
}
