#include "tsr-stepper.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

typedef struct {
    guint length;
    guint position;
    guint n_answered;
    const char *event_label;
    gboolean silent;
} TsrStepperPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsrStepper, tsr_stepper, G_TYPE_OBJECT)

static guint changed_signal;

static TsrStepperPrivate *private_of(TsrStepper *self)
{
    return tsr_stepper_get_instance_private(self);
}

static void tsr_stepper_class_init(TsrStepperClass *klass)
{
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
}

static void tsr_stepper_init(TsrStepper *self)
{
}

guint tsr_stepper_get_length(TsrStepper *self)
{
    return private_of(self)->length;
}

guint tsr_stepper_get_position(TsrStepper *self)
{
    return private_of(self)->position;
}

void tsr_stepper_seek(TsrStepper *self, guint position)
{
    TsrStepperPrivate *priv = private_of(self);
    const TsrStepperClass *klass = TSR_STEPPER_GET_CLASS(self);

    position = MIN(position, priv->length);
    if (position == priv->position)
        return;
    priv->position = position;
    priv->n_answered = 0;
    if (klass->seek != NULL)
        klass->seek(self, position);
    g_signal_emit(self, changed_signal, 0);
}

guint tsr_stepper_find_event(TsrStepper *self, int direction)
{
    const TsrStepperClass *klass = TSR_STEPPER_GET_CLASS(self);
    gint64 length = tsr_stepper_get_length(self);
    gint64 position = (gint64)tsr_stepper_get_position(self) + direction;

    while (position > 0 && position < length && klass->is_event != NULL &&
           !klass->is_event(self, (guint)position))
        position += direction;
    return (guint)CLAMP(position, 0, length);
}

void tsr_stepper_previous_event(TsrStepper *self)
{
    tsr_stepper_seek(self, tsr_stepper_find_event(self, -1));
}

const char *tsr_stepper_get_event_label(TsrStepper *self)
{
    const char *label = private_of(self)->event_label;

    if (label == NULL)
        label = TSR_STEPPER_GET_CLASS(self)->event_label;
    return label != NULL ? _(label) : "";
}

void tsr_stepper_set_event_label(TsrStepper *self, const char *label)
{
    private_of(self)->event_label = label;
}

TsrStep *tsr_stepper_describe(TsrStepper *self, gboolean hide_answers)
{
    TsrStep *step = tsr_step_new(hide_answers);
    TSR_STEPPER_GET_CLASS(self)->describe(self, step);
    return step;
}

gboolean tsr_stepper_can_ask(TsrStepper *self)
{
    return TSR_STEPPER_GET_CLASS(self)->ask != NULL && !private_of(self)->silent;
}

void tsr_stepper_stop_asking(TsrStepper *self)
{
    private_of(self)->silent = TRUE;
}

static char *dup_why(TsrStepper *self, gboolean hide_answers)
{
    g_autoptr(TsrStep) step = tsr_stepper_describe(self, hide_answers);
    return g_steal_pointer(&step->why);
}

TsrQuestion *tsr_stepper_ask(TsrStepper *self, guint part)
{
    g_autoptr(TsrQuestion) question = g_new0(TsrQuestion, 1);

    question->part = part;
    if (tsr_stepper_can_ask(self))
        TSR_STEPPER_GET_CLASS(self)->ask(self, question);
    if (question->n_choices == 0)
        return NULL;
    if (question->prompt == NULL)
        question->prompt = dup_why(self, TRUE);
    if (question->reason == NULL)
        question->reason = dup_why(self, FALSE);
    return g_steal_pointer(&question);
}

guint tsr_stepper_count_answered(TsrStepper *self)
{
    return private_of(self)->n_answered;
}

void tsr_stepper_set_answered(TsrStepper *self, guint n_answered)
{
    private_of(self)->n_answered = n_answered;
}

void tsr_stepper_set_run(TsrStepper *self, guint length, guint position)
{
    private_of(self)->length = length;
    private_of(self)->position = MIN(position, length);
    g_signal_emit(self, changed_signal, 0);
}
