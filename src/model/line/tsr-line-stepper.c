#include "tsr-line-stepper.h"

#include "base/tsr-i18n.h"

struct _TsrLineStepper {
    TsrStepper parent_instance;
    const TsrTopic *topic;
    TsrSegment segment;
};

G_DEFINE_FINAL_TYPE(TsrLineStepper, tsr_line_stepper, TSR_TYPE_STEPPER)

static gboolean is_event(TsrStepper *stepper, guint position)
{
    return TSR_LINE_STEPPER(stepper)->topic->is_event(&TSR_LINE_STEPPER(stepper)->segment,
                                                      position);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrLineStepper *self = TSR_LINE_STEPPER(stepper);
    self->topic->describe(&self->segment, tsr_stepper_get_position(stepper), step);
}

/* A choice's place is its pixel. */
static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    const TsrLineStepper *self = TSR_LINE_STEPPER(stepper);
    TsrCandidates candidates;

    if (!self->topic->find_candidates(&self->segment, tsr_stepper_get_position(stepper),
                                      &candidates))
        return;
    if (!tsr_pixel_is_on_field(candidates.pixels[0]) ||
        !tsr_pixel_is_on_field(candidates.pixels[1]))
        return;
    for (int i = 0; i < 2; i++)
        tsr_question_offer(question, g_strdup(i == 0 ? _("straight") : _("diagonal")),
                           &(TsrCell){candidates.pixels[i].x, candidates.pixels[i].y},
                           i == candidates.chosen || candidates.tie);
}

static void tsr_line_stepper_class_init(TsrLineStepperClass *klass)
{
    TSR_STEPPER_CLASS(klass)->ask = ask;
    TSR_STEPPER_CLASS(klass)->is_event = is_event;
    TSR_STEPPER_CLASS(klass)->describe = describe;
}

static void tsr_line_stepper_init(TsrLineStepper *self)
{
}

TsrLineStepper *tsr_line_stepper_new(const TsrTopic *topic, const TsrSegment *segment)
{
    TsrLineStepper *self = g_object_new(TSR_TYPE_LINE_STEPPER, NULL);

    self->topic = topic;
    tsr_stepper_set_event_label(TSR_STEPPER(self), self->topic->event_label);
    if (self->topic->find_candidates == NULL)
        tsr_stepper_stop_asking(TSR_STEPPER(self));
    self->segment = *segment;
    tsr_stepper_set_run(TSR_STEPPER(self), topic->count_steps(segment), 0);
    return self;
}
