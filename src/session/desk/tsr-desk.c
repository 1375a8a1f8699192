#include "tsr-desk.h"

#include "base/tsr-i18n.h"
#include "base/tsr-macros.h"

G_DEFINE_FINAL_TYPE(TsrDesk, tsr_desk, G_TYPE_OBJECT)

static guint changed_signal;
static guint worked_signal;

static const TsrAssignmentTask *task_of(TsrDesk *self)
{
    return tsr_assignment_get_task(self->assignment, (guint)self->index);
}

static gboolean shows_marks(TsrDesk *self)
{
    return self->purpose == TSR_DESK_REVIEW ||
           tsr_assignment_has(self->assignment, TSR_WITH_FEEDBACK);
}

/* Words */

/* Without feedback, a tick says only that the task is finished. */
char *tsr_desk_dup_row(TsrDesk *self, guint index)
{
    const TsrMark *mark = tsr_task_set_get_mark(self->tasks, index);
    const char *title =
        tsr_assignment_task_get_title(tsr_assignment_get_task(self->assignment, index));
    const char *sign = mark->is_finished ? "✓" : mark->result == TSR_RESULT_MISSING ? "○" : "◐";

    if (shows_marks(self) && (mark->is_finished || self->purpose == TSR_DESK_REVIEW))
        return g_strdup_printf("%s %u. %s (%u)", sign, index + 1, title, mark->score);
    return g_strdup_printf("%s %u. %s", sign, index + 1, title);
}

static char *dup_task_text(TsrDesk *self)
{
    GString *text = g_string_new(task_of(self)->instructions);
    const TsrExercise *exercise = self->shown;

    tsr_say(text, "%s", _(exercise->skill->instructions));
    if (exercise->is_generated && exercise->par > 0)
        tsr_say(text, ngettext("It takes %u move.", "It takes %u moves.", (gulong)exercise->par),
                (guint)exercise->par);
    return g_string_free(text, FALSE);
}

static char *dup_verdict(TsrDesk *self)
{
    const TsrMark *mark = tsr_task_set_get_mark(self->tasks, (guint)self->index);
    const TsrWorkDone *work = &tsr_task_set_get_answers(self->tasks)->tasks[self->index];

    if (self->purpose != TSR_DESK_REVIEW && !mark->is_finished)
        return NULL;
    if (!shows_marks(self))
        return g_strdup(_("You have finished this task."));

    g_autofree char *verdict = tsr_mark_dup_verdict(mark);
    GString *text = g_string_new(verdict);

    if (self->purpose == TSR_DESK_REVIEW && work->n_hints > 0)
        tsr_say(text, _("Hints used: %u."), work->n_hints);
    if (self->purpose == TSR_DESK_REVIEW && work->saw_solution)
        tsr_say(text, "%s", _("The pupil looked at the solution."));
    return g_string_free(text, FALSE);
}

static char *dup_progress(TsrDesk *self)
{
    guint count = tsr_assignment_count(self->assignment);
    guint n_done = 0;

    for (guint i = 0; i < count; i++)
        n_done += (guint)tsr_task_set_get_mark(self->tasks, i)->is_finished;
    return self->is_practice ? NULL : g_strdup_printf(_("Finished: %u of %u"), n_done, count);
}

/* The task on the bench */

/* Such as "Moves: 8". */
static char *dup_level(TsrDesk *self)
{
    const TsrGenerator *generator = task_of(self)->generator;

    return self->is_practice && !tsr_generator_has_one_puzzle(generator)
               ? g_strdup_printf("%s: %u", _(generator->measure), task_of(self)->difficulty)
               : NULL;
}

static void put_on_bench(TsrDesk *self, TsrExercise *exercise)
{
    if (exercise == self->shown)
        return;
    self->shown = exercise;
    tsr_workbench_set(self->bench, exercise,
                      exercise != NULL ? &tsr_task_set_get_answers(self->tasks)->tasks[self->index]
                                       : NULL);
    if (exercise != NULL && self->purpose == TSR_DESK_REVIEW && exercise->skill->replay != NULL)
        tsr_session_seek(self->workspace->tabs->front,
                         tsr_task_set_get_mark(self->tasks, (guint)self->index)->step);
}

static void update(TsrDesk *self)
{
    const char *pupil = self->tasks != NULL ? tsr_task_set_get_answers(self->tasks)->pupil : NULL;

    put_on_bench(self, self->tasks != NULL
                           ? tsr_task_set_get_exercise(self->tasks, (guint)self->index)
                           : NULL);
    tsr_store_string(self, &self->subtitle, pupil != NULL ? pupil : "");
    tsr_store_int(self, &self->has_pupil, pupil != NULL && self->purpose == TSR_DESK_HOMEWORK);
    tsr_store_int(self, &self->has_next,
                  self->shown != NULL &&
                      (guint)self->index + 1 < tsr_assignment_count(self->assignment));
    if (self->shown != NULL) {
        tsr_take_string(self, &self->task_title,
                        g_strdup_printf("%d. %s", self->index + 1,
                                        tsr_assignment_task_get_title(task_of(self))));
        tsr_take_string(self, &self->task_text, dup_task_text(self));
        tsr_take_string(self, &self->verdict, dup_verdict(self));
        tsr_take_string(self, &self->level, dup_level(self));
        tsr_store_int(self, &self->has_others, self->level != NULL && *self->level != '\0');
        tsr_take_string(self, &self->progress, dup_progress(self));
        tsr_store_int(self, &self->is_done,
                      tsr_task_set_get_mark(self->tasks, (guint)self->index)->is_finished);
    }
    if (self->tasks == NULL)
        tsr_store_string(self, &self->page, "name");
    else if (self->shown != NULL || !self->is_practice || self->task_title == NULL)
        tsr_store_string(self, &self->page, self->shown != NULL ? "task" : "waiting");
    g_signal_emit(self, changed_signal, 0);
}

static void on_prepared(TsrDesk *self)
{
    const GError *error = tsr_task_set_get_error(self->tasks);

    if (error != NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        tsr_prompter_alert(self->workspace->prompter, _("Could Not Open"), error->message);
    if (error != NULL && self->purpose == TSR_DESK_HOMEWORK)
        tsr_desk_seat(self, NULL);
    else
        update(self);
}

static void on_worked(TsrDesk *self)
{
    tsr_task_set_update(self->tasks);
    g_signal_emit(self, worked_signal, 0);
}

static void on_run_asked(TsrDesk *self)
{
    if (self->tasks != NULL)
        tsr_task_set_allow_running(self->tasks);
}

static void seat(TsrDesk *self, TsrAnswers *answers, const TsrWorksheetOrder *worksheet)
{
    put_on_bench(self, NULL);
    g_clear_object(&self->tasks);
    if (answers != NULL) {
        self->tasks = tsr_task_set_new(self->assignment, answers, worksheet);
        g_signal_connect_object(self->tasks, "changed", G_CALLBACK(on_prepared), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(self->tasks, "job-started", G_CALLBACK(tsr_job_list_add),
                                tsr_prompter_get_jobs(self->workspace->prompter),
                                G_CONNECT_SWAPPED);
        if (self->purpose == TSR_DESK_REVIEW) /* the teacher has asked for it to be marked */
            tsr_task_set_allow_running(self->tasks);
        else
            tsr_task_set_update(self->tasks);
    }
    update(self);
}

void tsr_desk_seat(TsrDesk *self, TsrAnswers *answers)
{
    tsr_store_int(self, &self->index, 0);
    seat(self, answers, NULL);
}

/* Actions */

static void go_to(TsrDesk *self, guint index)
{
    if (self->tasks == NULL || index >= tsr_assignment_count(self->assignment))
        return;
    tsr_store_int(self, &self->index, (int)index);
    update(self);
}

static void on_task(TsrDesk *self, GVariant *index)
{
    go_to(self, g_variant_get_uint32(index));
}

static void on_next(TsrDesk *self)
{
    go_to(self, (guint)self->index + 1);
}

static void draw_another(TsrDesk *self, guint difficulty)
{
    g_autoptr(TsrAssignmentTask) task = tsr_draw_task(task_of(self)->generator, difficulty);
    const TsrAssignmentTask *added = task;

    task->title = g_strdup(task_of(self)->title);
    put_on_bench(self, NULL);
    tsr_task_set_forget(self->tasks, (guint)self->index);
    tsr_document_apply(
        TSR_DOCUMENT(self->assignment),
        tsr_assignment_move_splice(self->assignment, (guint)self->index, 1, &added, 1, NULL));
    tsr_task_set_update(self->tasks);
}

static void on_another(TsrDesk *self, GVariant *harder)
{
    draw_another(
        self, (guint)((int)task_of(self)->difficulty + CLAMP(g_variant_get_int32(harder), -1, 1)));
}

void tsr_desk_add_actions(TsrDesk *self, GActionMap *map)
{
    static const TsrAction ACTIONS[] = {
        {"task", G_CALLBACK(on_task), "u"},
        {"next-task", G_CALLBACK(on_next), .enabled = "has-next"},
        {"another", G_CALLBACK(on_another), "i", "has-others"},
        {NULL},
    };

    tsr_actions_add(map, ACTIONS, self);
    tsr_workbench_add_actions(self->bench, map);
}

/* The object */

void tsr_desk_close(TsrDesk *self)
{
    tsr_desk_seat(self, NULL);
    tsr_workspace_close(self->workspace);
}

static void tsr_desk_finalize(GObject *object)
{
    TsrDesk *self = TSR_DESK(object);

    tsr_workbench_set(self->bench, NULL, NULL);
    g_object_unref(self->bench);
    g_clear_object(&self->tasks);
    g_object_unref(self->assignment);
    g_object_unref(self->workspace);
    tsr_properties_clear(object);
    G_OBJECT_CLASS(tsr_desk_parent_class)->finalize(object);
}

static void tsr_desk_class_init(TsrDeskClass *klass)
{
    static const TsrProperty PROPERTIES[] = {
        TSR_READABLE(TsrDesk, page, STRING),         TSR_READABLE(TsrDesk, title, STRING),
        TSR_READABLE(TsrDesk, subtitle, STRING),     TSR_READABLE(TsrDesk, instructions, STRING),
        TSR_READABLE(TsrDesk, index, INT),           TSR_READABLE(TsrDesk, task_title, STRING),
        TSR_READABLE(TsrDesk, task_text, STRING),    TSR_READABLE(TsrDesk, verdict, STRING),
        TSR_READABLE(TsrDesk, progress, STRING),     TSR_READABLE(TsrDesk, has_pupil, BOOLEAN),
        TSR_READABLE(TsrDesk, is_practice, BOOLEAN), TSR_READABLE(TsrDesk, has_others, BOOLEAN),
        TSR_READABLE(TsrDesk, has_next, BOOLEAN),    TSR_READABLE(TsrDesk, is_done, BOOLEAN),
        TSR_READABLE(TsrDesk, level, STRING),        {NULL},
    };

    G_OBJECT_CLASS(klass)->finalize = tsr_desk_finalize;
    tsr_properties_install(klass, PROPERTIES, 0, NULL);
    changed_signal = TSR_SIGNAL_NEW("changed", klass);
    worked_signal = TSR_SIGNAL_NEW("worked", klass);
}

static void tsr_desk_init(TsrDesk *self)
{
}

TsrDesk *tsr_desk_new(TsrPrompter *prompter, const TsrDeskOrder *order)
{
    TsrDesk *self = g_object_new(TSR_TYPE_DESK, NULL);
    gboolean is_review = order->purpose == TSR_DESK_REVIEW;

    self->purpose = order->purpose;
    self->is_practice = order->purpose == TSR_DESK_PRACTICE;
    self->assignment = tsr_desk_order_dup_assignment(order);
    self->title = tsr_document_dup_title(TSR_DOCUMENT(self->assignment));
    self->instructions = g_strdup(tsr_assignment_get_instructions(self->assignment));
    self->index = (int)order->first_task;
    self->workspace = tsr_workspace_new(prompter);
    self->bench = tsr_workbench_new(
        self->workspace,
        (TsrBenchRules){is_review ? TSR_WITH_SOLVE : tsr_assignment_get_options(self->assignment),
                        is_review, order->assignment == NULL});
    g_signal_connect_object(self->bench, "changed", G_CALLBACK(on_worked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->bench, "run-asked", G_CALLBACK(on_run_asked), self,
                            G_CONNECT_SWAPPED);
    if (order->purpose == TSR_DESK_HOMEWORK)
        update(self);
    else
        seat(self,
             is_review ? tsr_answers_copy(order->answers) : tsr_answers_new(self->assignment, ""),
             order->purpose == TSR_DESK_SHEET ? &order->worksheet : NULL);
    return self;
}
