#include "tsr-program-stepper.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

enum { MAX_PRINTED = 40 };

struct _TsrProgramStepper {
    TsrStepper parent_instance;
    TsrRecording *recording;
    TsrMachine *machine;
    GArray *before; /* of TsrWatch, one step ago */
    GArray *after;
};

G_DEFINE_FINAL_TYPE(TsrProgramStepper, tsr_program_stepper, TSR_TYPE_STEPPER)

static void seek(TsrStepper *stepper, guint position)
{
    TsrProgramStepper *self = TSR_PROGRAM_STEPPER(stepper);
    gboolean is_next = self->machine != NULL && self->machine->steps + 1 == position;

    g_clear_pointer(&self->before, g_array_unref);
    if (!is_next) {
        g_clear_pointer(&self->after, g_array_unref);
        tsr_recording_seek(self->recording, &self->machine, MAX(position, 1) - 1);
        self->after = tsr_machine_watch(self->machine);
    }
    self->before = self->after;
    tsr_machine_run(self->machine, position);
    self->after = tsr_machine_watch(self->machine);
}

static gboolean has_changed(const TsrProgramStepper *self, const TsrWatch *watch)
{
    for (guint i = 0; i < self->before->len; i++) {
        const TsrWatch *old = &g_array_index(self->before, TsrWatch, i);

        if (g_str_equal(old->name, watch->name))
            return !g_str_equal(old->text, watch->text);
    }
    return TRUE;
}

/* Adds the trace's columns for the step that led here: its statement, changes and output. */
static void add_last_step(const TsrProgramStepper *self, guint position, const char *changes,
                          TsrStep *step, GString *why)
{
    const TsrRecording *recording = self->recording;
    const TsrMoment *now = tsr_recording_get_moment(recording, position);
    const TsrMoment *last = position > 0 ? now - 1 : &(TsrMoment){0};
    guint line = tsr_program_get_place(recording->program, last->place)->line;
    g_autofree char *number = position > 0 ? g_strdup_printf("%u", line) : g_strdup("");
    g_autofree char *statement = tsr_program_dup_statement(recording->program, last->place);
    g_autofree char *printed = tsr_text_dup_short(recording->trial->output->str + last->n_printed,
                                                  now->n_printed - last->n_printed, MAX_PRINTED);

    tsr_step_add(step, TSR_VALUE_TRACE, _("Line"), "%s", number);
    tsr_step_add(step, TSR_VALUE_TRACE | TSR_VALUE_TEXT, _("Statement"), "%s", statement);
    tsr_step_add(step, TSR_VALUE_TRACE | TSR_VALUE_TEXT, _("Changes"), "%s", changes);
    tsr_step_add(step, TSR_VALUE_TRACE | TSR_VALUE_TEXT, _("Printed"), "%s", printed);
    if (*printed != '\0')
        g_string_append_printf(why, _("Line %u has just printed “%s”. "), line, printed);
}

static void explain(const TsrMachine *machine, const TsrTrial *trial, GString *why)
{
    const TsrMachineClass *klass = machine->program->machine;
    const char *meaning = machine->state == TSR_MACHINE_RUNNING && klass->explain != NULL
                              ? klass->explain(machine)
                              : NULL;
    g_autofree char *fault = machine->fault != NULL ? tsr_trial_dup_fault(trial) : NULL;

    if (fault != NULL)
        g_string_append(why, fault);
    else if (machine->state == TSR_MACHINE_ENDED)
        g_string_append(why, _("The program has ended."));
    else
        g_string_append_printf(why, _("Line %u is next."), tsr_machine_get_line(machine));
    if (meaning != NULL)
        g_string_append_printf(why, " %s", meaning);
}

static void describe(TsrStepper *stepper, TsrStep *step)
{
    TsrProgramStepper *self = TSR_PROGRAM_STEPPER(stepper);
    g_autoptr(GString) changes = g_string_new(NULL);
    g_autoptr(GString) why = g_string_new(NULL);

    for (guint i = 0; i < self->after->len; i++) {
        const TsrWatch *watch = &g_array_index(self->after, TsrWatch, i);
        gboolean changed = has_changed(self, watch);

        tsr_step_add(step, TSR_VALUE_ASIDE | (changed ? TSR_VALUE_CHANGED : 0), watch->name, "%s",
                     watch->text);
        if (changed)
            g_string_append_printf(changes, "%s%s = %s", changes->len > 0 ? ", " : "", watch->name,
                                   watch->text);
    }
    add_last_step(self, tsr_stepper_get_position(stepper), changes->str, step, why);
    explain(self->machine, self->recording->trial, why);
    step->code = self->machine->state == TSR_MACHINE_ENDED
                     ? g_strdup(TSR_NO_VALUE)
                     : tsr_program_dup_statement(self->recording->program, self->machine->place);
    step->listing = self->recording->program->source;
    step->listing_line =
        self->machine->state == TSR_MACHINE_ENDED
            ? TSR_NO_CODE_LINE
            : (int)tsr_program_get_place(self->recording->program, self->machine->place)->line - 1;
    tsr_step_explain(step, 0, "%s", why->str);
}

static gboolean is_event(TsrStepper *stepper, guint position)
{
    const TsrRecording *recording = TSR_PROGRAM_STEPPER(stepper)->recording;
    const TsrMoment *now = tsr_recording_get_moment(recording, position);

    return now->n_printed > now[-1].n_printed &&
           tsr_recording_count_dots(recording, position) >
               tsr_recording_count_dots(recording, position - 1);
}

static void tsr_program_stepper_finalize(GObject *object)
{
    TsrProgramStepper *self = TSR_PROGRAM_STEPPER(object);

    g_array_unref(self->before);
    g_array_unref(self->after);
    tsr_machine_free(self->machine);
    tsr_recording_unref(self->recording);
    G_OBJECT_CLASS(tsr_program_stepper_parent_class)->finalize(object);
}

static void tsr_program_stepper_class_init(TsrProgramStepperClass *klass)
{
    TsrStepperClass *stepper_class = TSR_STEPPER_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = tsr_program_stepper_finalize;
    stepper_class->event_label = N_("Next Pixel");
    stepper_class->is_event = is_event;
    stepper_class->seek = seek;
    stepper_class->describe = describe;
}

static void tsr_program_stepper_init(TsrProgramStepper *self)
{
}

TsrProgramStepper *tsr_program_stepper_new(TsrRecording *recording)
{
    TsrProgramStepper *self = g_object_new(TSR_TYPE_PROGRAM_STEPPER, NULL);

    self->recording = tsr_recording_ref(recording);
    seek(TSR_STEPPER(self), 0);
    tsr_stepper_set_run(TSR_STEPPER(self), recording->moments->len - 1, 0);
    return self;
}
