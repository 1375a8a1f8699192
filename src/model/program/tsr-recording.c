#include "tsr-recording.h"

#include "base/tsr-i18n.h"

enum { FIRST_INTERVAL = 20000, CHECKPOINT_BYTES = 32 << 20 };

char *tsr_program_dup_input(TsrLanguage language, const TsrSegment *segment)
{
    const int numbers[] = {segment->ends[0].x, segment->ends[0].y, segment->ends[1].x,
                           segment->ends[1].y};
    GString *input = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_string_append(input, i > 0 ? " " : "");
        if (language == TSR_LANGUAGE_BASIC)
            g_string_append_printf(input, "%d", numbers[i]);
        else
            g_string_append_printf(input, "%X %X", numbers[i] >> 4, numbers[i] & 0xF);
    }
    return g_string_free(
        g_string_append(input, language == TSR_LANGUAGE_BASIC ? "" : " 0 0 0 0 0 0 0 0"), FALSE);
}

static const TsrMachine *checkpoint_at(const TsrRecording *recording, guint index)
{
    return g_ptr_array_index(recording->checkpoints, index);
}

static void thin_out(GPtrArray *checkpoints)
{
    for (guint i = 1; i < checkpoints->len; i++)
        g_ptr_array_remove_index(checkpoints, i);
}

static gboolean record(TsrRecording *self, TsrJob *job, GError **error)
{
    TsrMachine *machine = self->end;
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

TsrRecording *tsr_recording_new(TsrProgram *program, const char *input, TsrJob *job, GError **error)
{
    g_autoptr(TsrRecording) self = g_atomic_rc_box_new0(TsrRecording);
    g_auto(GStrv) words = tsr_words_split(input);
    TsrSegment segment = {.ties = TSR_TIES_DIAGONAL};

    self->has_line = tsr_segment_read_ends(&segment, (const char *const *)words, NULL);
    self->program = tsr_program_ref(program);
    self->input =
        self->has_line && (program->language == TSR_LANGUAGE_BASIC || g_strv_length(words) == 4)
            ? tsr_program_dup_input(program->language, &segment)
            : g_strdup(input);
    self->output = g_string_new(NULL);
    self->moments = g_array_new(FALSE, FALSE, sizeof(TsrMoment));
    self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)tsr_machine_free);
    self->end = tsr_machine_new(program, self->input, strlen(self->input), self->output);
    self->dots = g_array_new(FALSE, FALSE, sizeof(TsrDot));
    self->dot_ends = g_array_new(FALSE, FALSE, sizeof(gsize));
    if (!record(self, job, error))
        return NULL;

    tsr_output_read(self->output->str, self->output->len, self->dots, self->dot_ends);
    self->judgement = tsr_judge(&segment, self->output->str, self->output->len);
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
    tsr_machine_free(self->end);
    tsr_program_unref(self->program);
    g_free(self->input);
    g_string_free(self->output, TRUE);
    g_array_unref(self->moments);
    g_array_unref(self->dots);
    g_array_unref(self->dot_ends);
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
    guint high = recording->dot_ends->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (g_array_index(recording->dot_ends, gsize, middle) <=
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

gboolean tsr_run_is_right(const TsrMachine *end, const TsrJudgement *judgement)
{
    return end->fault == NULL && judgement->kind == TSR_OUTPUT_RIGHT;
}

char *tsr_run_dup_report(const TsrMachine *end, const TsrJudgement *judgement)
{
    const TsrPixel *ends = judgement->segment.ends;
    gboolean in_task = ends[0].y <= ends[1].y && ends[1].y - ends[0].y <= ends[1].x - ends[0].x;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(3, g_free, TRUE);

    if (end->fault == NULL || judgement->kind > TSR_OUTPUT_TOO_SHORT)
        g_ptr_array_add(parts, tsr_judgement_dup_report(judgement));
    if (end->fault != NULL)
        g_ptr_array_add(parts, tsr_machine_dup_fault(end));
    if (!in_task && !tsr_run_is_right(end, judgement))
        g_ptr_array_add(parts, g_strdup(_("The task does not ask for this slope.")));
    return g_strjoinv(" ", (GStrv)parts->pdata);
}

char *tsr_recording_dup_report(const TsrRecording *recording)
{
    if (recording->has_line)
        return tsr_run_dup_report(recording->end, &recording->judgement);
    if (recording->end->fault != NULL)
        return tsr_machine_dup_fault(recording->end);
    return g_strdup(_(
        "The output is not checked, because the input is not the two ends of a line on the grid: X0 Y0 X1 Y1."));
}
