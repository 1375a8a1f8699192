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

static const char *name_step(int candidate, gboolean tie)
{
    if (candidate == TSR_DIAGONAL)
        return tie ? _("diagonal (a tie)") : _("diagonal");
    return tie ? _("straight (a tie)") : _("straight");
}

static void add_decision(TsrLineStepper *self, TsrStep *step)
{
    TsrStepper *stepper = TSR_STEPPER(self);
    TsrDecision decision;
    gboolean is_open =
        self->topic->decider->decide(&self->segment, tsr_stepper_get_position(stepper), &decision);
    guint n_known = is_open ? tsr_stepper_count_answered(stepper) : TSR_N_ASKED;
    g_autofree char *value = tsr_topic_write_signed(decision.value, 0);

    tsr_step_add(step, n_known > TSR_ASK_VALUE ? TSR_VALUE_PLAIN : TSR_VALUE_ANSWER,
                 _("Decision value D"), "%s", is_open ? value : TSR_NO_VALUE);
    tsr_step_add(step, n_known > TSR_ASK_PIXEL ? TSR_VALUE_PLAIN : TSR_VALUE_ANSWER, _("Next step"),
                 "%s", is_open ? name_step(decision.chosen, decision.tie) : TSR_NO_VALUE);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrLineStepper *self = TSR_LINE_STEPPER(stepper);

    self->topic->describe(&self->segment, tsr_stepper_get_position(stepper), step);
    if (self->topic->decider != NULL)
        add_decision(self, step);
}

/* A choice's place is its pixel. */
static void offer_candidates(TsrQuestion *question, const TsrDecision *decision)
{
    for (int i = 0; i < TSR_N_CANDIDATES; i++)
        tsr_question_offer(question, g_strdup(name_step(i, FALSE)),
                           &(TsrCell){decision->candidates[i].x, decision->candidates[i].y},
                           i == decision->chosen || decision->tie);
}

static void ask(TsrStepper *stepper, TsrQuestion *question)
{
    const TsrLineStepper *self = TSR_LINE_STEPPER(stepper);
    guint position = tsr_stepper_get_position(stepper);
    TsrDecision decision;

    if (!self->topic->decider->decide(&self->segment, position, &decision) ||
        !tsr_pixel_is_on_field(decision.candidates[TSR_STRAIGHT]) ||
        !tsr_pixel_is_on_field(decision.candidates[TSR_DIAGONAL]))
        return;
    if (question->part == TSR_ASK_PIXEL) {
        offer_candidates(question, &decision);
        question->reason = self->topic->decider->dup_pixel_reason(&self->segment, position);
        question->has_next = TRUE;
    } else if (question->part == TSR_ASK_VALUE && position == 0) {
        self->topic->decider->ask_first_value(&self->segment, question);
    } else if (question->part == TSR_ASK_VALUE) {
        self->topic->decider->ask_next_value(&self->segment, position, question);
    }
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
    if (self->topic->decider == NULL)
        tsr_stepper_stop_asking(TSR_STEPPER(self));
    self->segment = *segment;
    tsr_stepper_set_run(TSR_STEPPER(self), topic->count_steps(segment), 0);
    return self;
}
