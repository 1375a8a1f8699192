#include "tsr-recording.h"

#include "base/tsr-i18n.h"
#include "native/tsr-native.h"
#include "tsr-runner.h"

enum { FIRST_INTERVAL = 20000, CHECKPOINT_BYTES = 32 << 20 };

static const TsrMachine *checkpoint_at(const TsrRecording *recording, guint index)
{
    return g_ptr_array_index(recording->checkpoints, index);
}

static void thin_out(GPtrArray *checkpoints)
{
    for (guint i = 1; i < checkpoints->len; i++)
        g_ptr_array_remove_index(checkpoints, i);
}

static gboolean record_steps(TsrRecording *self, TsrMachine *machine, TsrJob *job, GError **error)
{
    guint64 interval = FIRST_INTERVAL;
    guint64 due = 0;
    gsize largest = 0;

    for (;; tsr_machine_run(machine, machine->steps + 1)) {
        TsrMoment moment = {machine->place, (guint32)machine->n_printed, machine->depth};
        gsize size = 0;

        g_array_append_val(self->moments, moment);
        if (machine->steps + machine->work >= due) {
            g_ptr_array_add(self->checkpoints, tsr_machine_copy(machine, &size));
            due = machine->steps + machine->work + interval;
            largest = MAX(largest, size);
            if (!tsr_job_report(job, (double)machine->steps / (double)machine->max_steps, error))
                return FALSE;
        }
        for (; self->checkpoints->len * largest > CHECKPOINT_BYTES && self->checkpoints->len > 1;
             interval *= 2)
            thin_out(self->checkpoints);
        if (machine->state != TSR_MACHINE_RUNNING)
            return TRUE;
    }
}

static gboolean record_machine(TsrRecording *self, const TsrSegment *segment, TsrJob *job,
                               GError **error)
{
    self->trial = tsr_trial_new();

    g_autoptr(TsrMachine) machine =
        tsr_machine_new(self->program, self->input, strlen(self->input), self->trial->output);
    if (!record_steps(self, machine, job, error))
        return FALSE;
    tsr_trial_take_end(self->trial, machine);
    tsr_trial_judge(self->trial, self->program->language, segment);
    return TRUE;
}

/* What it prints after its last pixel belongs to that one, and with no pixel there is one step. */
static gboolean record_native(TsrRecording *self, const TsrSegment *segment, TsrJob *job,
                              GError **error)
{
    g_autoptr(GPtrArray) trials =
        tsr_native_run(self->program, (const char *[]){self->input, NULL}, job, error);

    if (trials == NULL)
        return FALSE;
    self->trial = g_ptr_array_steal_index(trials, 0);
    tsr_trial_judge(self->trial, self->program->language, segment);
    g_array_append_vals(self->moments, &(TsrMoment){0}, 1);
    for (guint i = 0; i + 1 < self->trial->dot_ends->len; i++)
        g_array_append_vals(
            self->moments,
            &(TsrMoment){.n_printed = (guint32)g_array_index(self->trial->dot_ends, gsize, i)}, 1);
    g_array_append_vals(self->moments, &(TsrMoment){.n_printed = (guint32)self->trial->output->len},
                        1);
    return TRUE;
}

TsrRecording *tsr_recording_new(TsrProgram *program, const char *input, TsrJob *job, GError **error)
{
    g_autoptr(TsrRecording) self = g_atomic_rc_box_new0(TsrRecording);
    g_auto(GStrv) words = tsr_words_split(input);
    TsrSegment segment = {.ties = TSR_TIES_DIAGONAL};

    self->has_line = tsr_segment_read_ends(&segment, (const char *const *)words, NULL);
    self->program = tsr_program_ref(program);
    self->input =
        self->has_line && (program->language != TSR_LANGUAGE_4004 || g_strv_length(words) == 4)
            ? tsr_program_dup_input(program, &segment)
            : g_strdup(input);
    self->moments = g_array_new(FALSE, FALSE, sizeof(TsrMoment));
    self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_machine_free);
    if (!(tsr_language_is_native(program->language) ? record_native
                                                    : record_machine)(self, &segment, job, error))
        return NULL;
    return g_steal_pointer(&self);
}

TsrRecording *tsr_recording_ref(TsrRecording *recording)
{
    return g_atomic_rc_box_acquire(recording);
}

static void recording_clear(gpointer data)
{
    TsrRecording *self = data;

    g_ptr_array_unref(self->checkpoints);
    g_clear_pointer(&self->trial, tsr_trial_free);
    tsr_program_unref(self->program);
    g_free(self->input);
    g_array_unref(self->moments);
}

void tsr_recording_unref(TsrRecording *recording)
{
    g_atomic_rc_box_release_full(recording, recording_clear);
}

void tsr_recording_seek(const TsrRecording *recording, TsrMachine **machine, guint step)
{
    guint index = recording->checkpoints->len - 1;

    while (checkpoint_at(recording, index)->steps > step)
        index--;
    if (*machine == NULL || (*machine)->steps > step ||
        (*machine)->steps + 1 < checkpoint_at(recording, index)->steps) {
        g_clear_pointer(machine, tsr_machine_free);
        *machine = tsr_machine_copy(checkpoint_at(recording, index), NULL);
    }
    tsr_machine_run(*machine, step);
}

guint tsr_recording_count_dots(const TsrRecording *recording, guint step)
{
    guint low = 0;
    guint high = recording->trial->dot_ends->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (g_array_index(recording->trial->dot_ends, gsize, middle) <=
            tsr_recording_get_moment(recording, step)->n_printed)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gboolean is_inside(const TsrRecording *recording, int step)
{
    return step >= 0 && (guint)step < recording->moments->len;
}

static guint clamp_step(const TsrRecording *recording, int step)
{
    return (guint)CLAMP(step, 0, (int)recording->moments->len - 1);
}

/* Of the statements on one line, only the one that is reached first stops the run. */
static gboolean breaks_at(const TsrRecording *recording, guint step, GHashTable *lines)
{
    const TsrMoment *moment = tsr_recording_get_moment(recording, step);
    guint line = tsr_program_get_place(recording->program, moment->place)->line;

    return g_hash_table_contains(lines, GUINT_TO_POINTER(line)) &&
           (step == 0 || moment[-1].place >= moment->place ||
            tsr_program_get_place(recording->program, moment[-1].place)->line != line);
}

guint tsr_recording_find_breakpoint(const TsrRecording *recording, int step, int direction,
                                    GHashTable *lines)
{
    do
        step += direction;
    while (is_inside(recording, step) && !breaks_at(recording, (guint)step, lines));
    return clamp_step(recording, step);
}

guint tsr_recording_step_over(const TsrRecording *recording, guint step, int direction)
{
    guint depth = tsr_recording_get_moment(recording, step)->depth;
    int next = (int)step + direction;

    while (is_inside(recording, next) &&
           tsr_recording_get_moment(recording, (guint)next)->depth > depth)
        next += direction;
    return clamp_step(recording, next);
}

char *tsr_recording_dup_report(const TsrRecording *recording)
{
    if (recording->has_line)
        return tsr_trial_dup_report(recording->trial);
    if (recording->trial->fault != NULL)
        return tsr_trial_dup_fault(recording->trial);
    return g_strdup(_(
        "The output is not checked, because the input is not the two ends of a line on the grid: X0 Y0 X1 Y1."));
}
