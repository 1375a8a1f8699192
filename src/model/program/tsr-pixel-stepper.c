#include "tsr-pixel-stepper.h"

#include "base/tsr-i18n.h"
#include "line/tsr-topic.h"

struct _TsrPixelStepper {
    TsrStepper parent_instance;
    TsrRecording *recording;
};

G_DEFINE_FINAL_TYPE(TsrPixelStepper, tsr_pixel_stepper, TSR_TYPE_STEPPER)

static gboolean is_first_wrong(TsrStepper *stepper, guint position)
{
    const TsrRecording *recording = TSR_PIXEL_STEPPER(stepper)->recording;

    return recording->has_line && recording->trial->judgement.kind != TSR_OUTPUT_RIGHT &&
           position == recording->trial->judgement.n_right + 1;
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    const TsrRecording *recording = TSR_PIXEL_STEPPER(stepper)->recording;
    const TsrTrial *trial = recording->trial;
    guint position = tsr_stepper_get_position(stepper);
    guint n_dots = MIN(position, trial->dots->len);
    g_autofree char *pixel =
        n_dots > 0 ? tsr_topic_write_pixel(g_array_index(trial->dots, TsrDot, n_dots - 1).pixel)
                   : g_strdup(TSR_NO_VALUE);
    g_autofree char *mistake = tsr_judgement_dup_report(&trial->judgement);
    g_autofree char *fault = trial->fault != NULL ? tsr_trial_dup_fault(trial) : NULL;
    g_autoptr(GString) why = g_string_new(NULL);

    if (position == 0)
        tsr_say(why, "%s", _("Each step shows one more of the pixels that the program printed."));
    else if (is_first_wrong(stepper, position) && n_dots > 0 && !step->hide_answers)
        tsr_say(why, "%s", mistake);
    else if (n_dots > 0)
        tsr_say(why, _("Pixel %u is %s."), n_dots, pixel);
    if (position == tsr_stepper_get_length(stepper))
        tsr_say(why, "%s", fault != NULL ? fault : _("The program has ended."));

    step->code = g_strdup("");
    step->listing = recording->program->source;
    step->listing_line = TSR_NO_CODE_LINE;
    tsr_step_add(step, TSR_VALUE_PLAIN, _("Pixel"), "%s", pixel);
    tsr_step_explain(step, TSR_NO_CODE_LINE, "%s", why->str);
}

static void tsr_pixel_stepper_finalize(GObject *object)
{
    tsr_recording_unref(TSR_PIXEL_STEPPER(object)->recording);
    G_OBJECT_CLASS(tsr_pixel_stepper_parent_class)->finalize(object);
}

static void tsr_pixel_stepper_class_init(TsrPixelStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_pixel_stepper_finalize;
    stepper_class->event_label = N_("First Wrong Pixel");
    stepper_class->is_event = is_first_wrong;
    stepper_class->describe = describe;
}

static void tsr_pixel_stepper_init(TsrPixelStepper *self)
{
}

TsrPixelStepper *tsr_pixel_stepper_new(TsrRecording *recording)
{
    TsrPixelStepper *self = g_object_new(TSR_TYPE_PIXEL_STEPPER, NULL);

    self->recording = tsr_recording_ref(recording);
    tsr_stepper_set_run(TSR_STEPPER(self), recording->moments->len - 1, 0);
    return self;
}
